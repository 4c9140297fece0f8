"""The home screen: a door to each of the others."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.previews import edition_picture
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.logo import logo
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.home.sharing import how_to_join, what_it_shares
from gobbitsch.lessons.curriculum import LESSONS, how_many_lessons, lesson_for, lesson_screens
from gobbitsch.ui.actions import Go
from gobbitsch.ui.controls import Button
from gobbitsch.ui.media import Medium
from gobbitsch.ui.parts.qr import qr_code
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart

_FIRST_GLANCE = 0.8  # seconds
_BREATH = 0.02


class Door(NamedTuple):
    picture: Picture
    title: str
    text: str
    go: Go | None = None


class Invitation(NamedTuple):
    how: str
    codes: dict[str, Medium]
    warning: str


@dataclass(frozen=True)
class HomeView(View):
    template: ClassVar = "home/templates/home.html"
    backup: Go
    languages: dict[str, Button]
    poster: Picture
    crest: tuple[Picture, Picture, Picture]
    motto: str
    doors: tuple[Door, ...]
    story: tuple[tuple[Picture, str], ...]
    invitation: Invitation | None
    lessons: tuple[Door, ...]


class HomeScreen(Screen):
    def __init__(
        self, services: Services, url: UrlPart, edition: Edition, shared: tuple[str, ...]
    ) -> None:
        super().__init__(services, url)
        self._edition = edition
        self._shared = shared
        self._lessons: list[Door] = []
        # Their pictures take a moment, and lie below what is seen first.
        services.tasks.later("lessons", _FIRST_GLANCE, self._draw_lessons)

    def _draw_lessons(self) -> None:
        """One at a time, so that no tap waits for them all."""
        self._lessons.append(_lesson_door(len(self._lessons) + 1, self._edition, self._))
        if len(self._lessons) < len(LESSONS):
            self.services.tasks.later("lessons", _BREATH, self._draw_lessons)

    def view(self) -> HomeView:
        _ = self._
        go = self.services.go
        lasting = self.services.lasting
        edition = self._edition
        look = edition.look
        codes = {url: qr_code(url) for url in self._shared}
        lessons = zip(lesson_screens(), self._lessons, strict=False)
        learn = _("{count} lessons about chance, for school.")
        return HomeView(
            backup=go("backup"),
            languages={
                code: Button(
                    name, replace(lasting.choose(lang=code), reopens=True), pressed=code == _.lang
                )
                for code, name in LANGUAGES.items()
            },
            poster=edition_picture(edition),
            crest=(
                goblin("north", look),
                logo(),
                goblin("south", look, 1, "carrying"),
            ),
            motto=edition.title or _("The hunt for the golden Göffel"),
            doors=(
                Door(
                    icons.go(), _("Play"), _("With a friend, or against the computer."), go("play")
                ),
                Door(
                    icons.printer(),
                    _("Print"),
                    _("Board, tokens and rules for the kitchen table."),
                    go("print"),
                ),
                Door(icons.pie(), _("Learn"), learn.format(count=how_many_lessons(_).capitalize())),
                Door(
                    icons.blank_board(), _("Design"), _("Invent a board of your own."), go("design")
                ),
            ),
            story=(
                (
                    icons.advance(look, "south"),
                    _("Roll, and hop onto a field that shows your roll."),
                ),
                (icons.attack(look, "north"), _("Bop the other team’s goblins onto the bench.")),
                (squig(), _("Watch out! The Squig is always hungry.")),
                (
                    icons.jump(look, "south"),
                    _("Grab the Göffel and jump onto the other wall to win."),
                ),
            ),
            invitation=Invitation(how_to_join(_), codes, what_it_shares(_)) if codes else None,
            lessons=tuple(door._replace(go=go(screen)) for screen, door in lessons),
        )


@lru_cache(maxsize=24)
def _lesson_door(number: int, edition: Edition, _: Translator) -> Door:
    from gobbitsch.lessons.lesson import MINUTES

    lesson = lesson_for(number, edition, _)
    low, high = lesson.ages
    facts = _("Ages {low}–{high} · {minutes} minutes").format(low=low, high=high, minutes=MINUTES)
    return Door(lesson.opening.cover(), f"{number} · {lesson.question()}", facts)
