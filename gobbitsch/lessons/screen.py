"""A lesson's screen, with its question, its school class and its tabs."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.base.errors import N_
from gobbitsch.base.keys import Key
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.classes.school_class import Classes
from gobbitsch.lessons.lesson import ACTIVITIES, Lesson
from gobbitsch.lessons.tabs.classes import ChooseClass, ClassesTab, DeleteClass, NewClass, SetPairs
from gobbitsch.lessons.tabs.computer import ComputerTab
from gobbitsch.lessons.tabs.counts import CountsTab
from gobbitsch.lessons.tabs.game import GameTab
from gobbitsch.lessons.tabs.guess import GuessTab
from gobbitsch.lessons.tabs.quizzes import CheckTab, SortTab
from gobbitsch.lessons.tabs.real_dice import RealDiceTab
from gobbitsch.lessons.tabs.sheets import SheetsTab
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.lessons.tabs.tablets import Invite, TabletsTab
from gobbitsch.lessons.tabs.why import WhyTab
from gobbitsch.ui.actions import Action, Go, TextAction
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.tabs import TabbedScreen, TabEntry
from gobbitsch.ui.url_state import UrlPart

_CLASSES = "classes"  # This tab's button is in the heading, and not among the others.
_TABS: dict[str, Callable[..., LessonTab]] = {
    "guess": GuessTab,
    "dice": RealDiceTab,
    "tablets": TabletsTab,
    "class": CountsTab,
    "computer": ComputerTab,
    "sort": SortTab,
    "why": WhyTab,
    "game": GameTab,
    "check": CheckTab,
    "paper": SheetsTab,
    _CLASSES: ClassesTab,
}
_OTHER_LABELS = {"tablets": N_("Tablets"), "paper": N_("Sheets")}


@dataclass(frozen=True)
class LessonChoices:
    """`back` is the address of the game from which the user came to this lesson, if any."""

    seed: int | None = None
    back: str = ""


@dataclass(frozen=True)
class LessonView(View):
    template: ClassVar = "lessons/templates/lesson.html"
    heading: str
    board: str
    school_class: Button
    tools: Buttons
    tabs: Buttons
    tab: str
    inner: View


class LessonScreen(TabbedScreen):
    follows_after = 0.2  # Taps that a whole class makes at once are drawn in one go.

    def __init__(
        self,
        services: Services,
        url: UrlPart,
        lesson: Lesson,
        given: Edition,
        seed: int | None = None,
        invite: Invite | None = None,
    ) -> None:
        _ = services.translator
        self._choices = url.state(LessonChoices())
        if seed is None:
            known = self._choices.now.seed
            seed = secrets.randbelow(10**9) if known is None else known
            self._choices.set(seed=seed)
        classes = Classes(services.store)
        class_id = services.lasting.value("class_", classes.in_use()) or classes.last_used()
        services.lasting.set(class_=class_id)  # Another browser tab may choose another class.
        self.room = Classroom(services.store, given, lesson, class_id)
        services.notice = self.room.board_notice() or services.notice
        self._shown_lesson = self.room.lesson
        self._shown_board = self.room.board
        names: list[str] = [*lesson.hour.core, *lesson.extras, "paper", _CLASSES]
        openers = {name: partial(_TABS[name], room=self.room, seed=seed) for name in _TABS}
        if invite:
            names.insert(names.index("dice") + 1, "tablets")
            openers["tablets"] = partial(openers["tablets"], invite=invite)
        labels = {name: _(label) for name, label in (ACTIVITIES | _OTHER_LABELS).items()}
        tabs = {name: TabEntry(labels.get(name, ""), openers[name]) for name in names}
        super().__init__(services, url, tabs)

    @property
    def title(self) -> str:
        lesson = self.room.lesson
        return f"{lesson.number} · {lesson.question()}"

    def shows(self, key: Key) -> bool:
        return self.room.shows(key) or super().shows(key)

    def handle(self, action: Action) -> None:
        room = self.room
        match action:
            case NewClass():
                self.tab_choice.set(page=_CLASSES)
                if not room.is_blank():  # A double tap must not start two classes.
                    self._enter(room.classes.start(room.usual_pairs))
                self.open_inner()
            case ChooseClass(class_id):
                self._enter(class_id)
                room.change_class()  # Saving takes it out of the bin.
            case DeleteClass():
                self._delete_class()
            case SetPairs(pairs):
                room.change_class(lambda known: replace(known, pairs=pairs))
            case _:
                super().handle(action)
        if not isinstance(action, TextAction):  # Typing can't change another class.
            room.forget_other_classes()
        self._refresh()

    def follow(self) -> None:
        self.room.forget_other_classes()
        self._refresh()

    def _refresh(self) -> None:
        """Read the class again, and set the tab up anew if its board or its size has changed."""
        room = self.room
        room.refresh()
        before = self._shown_lesson
        self._shown_lesson = room.lesson
        if self._shown_board != room.board:
            self._shown_board = room.board
            self.services.notice = room.board_notice()
            self._clear_tabs()
            self.open_inner()
        elif room.lesson is not before and isinstance(self.inner, LessonTab):
            self.inner.begin()

    def view(self) -> LessonView:
        _ = self._
        room = self.room
        pairs = _.ngettext("{count} pair", "{count} pairs", room.lesson.pairs)
        school_class = Button(
            f"{room.listed().label} · {pairs.format(count=room.lesson.pairs)}",
            self.tab_choice.choose(page=_CLASSES),
            marks=("golden",) if self.inner_name == _CLASSES else (),
        )
        tools = [Button(_("New class"), NewClass()), self._next()]
        if game := self._choices.now.back:
            tools.insert(1, Button(_("Back to the game"), Go("game", address=game), icons.undo()))
        named = zip(self.tabs, self.tab_buttons(), strict=True)
        tabs = tuple(replace(tab, marks=self._marks(name)) for name, tab in named if tab.label)
        return LessonView(
            heading=self.title,
            board=room.board_title(),
            school_class=school_class,
            tools=tuple(tools),
            tabs=tabs,
            tab=self.inner_name,
            inner=self.inner.view(),
        )

    def _marks(self, tab: str) -> tuple[str, ...]:
        lesson = self.room.lesson
        if tab in lesson.hour.core:
            return ("core",)
        return ("extra",) if tab in lesson.extras else ()

    def _next(self) -> Button:
        """The button to the next tab. It says "Extras" where the lesson's core has ended."""
        _ = self._
        names = [name for name in self.tabs if name != _CLASSES]
        following = dict(zip([_CLASSES, *names], names, strict=False)).get(self.inner_name)
        on = self.tab_choice.choose(page=following or self.inner_name)
        leaves_core = following == self.room.lesson.extras[0]
        label = _("Extras") if leaves_core else _("Next")
        return Button(label, on, icons.turn_page(1), name="on", enabled=bool(following))

    def _delete_class(self) -> None:
        room = self.room
        room.change_class(lambda known: replace(known, is_deleted=True))
        if not room.classes.in_use():
            room.classes.start(room.usual_pairs)
        self._enter(room.classes.last_used())

    def _enter(self, class_id: str) -> None:
        self.services.lasting.set(class_=class_id)
        self._clear_tabs()
        self.room.enter(class_id)

    def _clear_tabs(self) -> None:
        """Forget what was chosen in the tabs, so that the next class or board starts afresh."""
        for tab in _TABS.keys() - {"paper"}:
            self.url.within(tab).clear()
