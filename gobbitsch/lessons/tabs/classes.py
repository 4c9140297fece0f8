"""The tab on which the teacher names and sizes the class, or chooses another."""

from dataclasses import dataclass, replace
from typing import ClassVar

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.classes.school_class import LONGEST_NAME, PAIRS
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, Menu, TextBox
from gobbitsch.ui.parts.waste_bin import AnswerBin, BinView, WasteBin
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class NewClass(Action):
    pass


@dataclass(frozen=True)
class ChooseClass(Action):
    class_id: str


@dataclass(frozen=True)
class DeleteClass(Action):
    class_id: str  # Naming the class keeps a second tap from deleting the next one.


@dataclass(frozen=True)
class SetPairs(Action):
    pairs: int


@dataclass(frozen=True)
class SetBoard(Action):
    name: str


@dataclass(frozen=True)
class NameClass(TextAction):
    limit: ClassVar[int] = 2 * LONGEST_NAME


@dataclass(frozen=True)
class ClassesView(View):
    template: ClassVar = "lessons/templates/classes.html"
    name: TextBox
    pairs: Menu
    board: Menu
    delete: Button
    classes: Buttons
    deleted: Buttons
    bin: BinView


def pairs_menu(room: Classroom) -> Menu:
    """The menu for the class's size. It offers no size that would cut off a pair's counts."""
    _ = room.lesson.translator
    fewest = room.tally.load().pairs_counted
    sizes = (size for size in PAIRS if size >= min(fewest, PAIRS[-1]))
    options = (Button(str(n), SetPairs(n), pressed=n == room.lesson.pairs) for n in sizes)
    return Menu("pairs", _("Pairs of players"), tuple(options))


class ClassesTab(LessonTab):
    def begin(self) -> None:
        self._bin = WasteBin(self.services, self.room.classes.files_in_bin)

    def handle(self, action: Action) -> None:
        room = self.room
        match action:
            case NameClass():
                room.change_class(lambda known: replace(known, name=action.text))
            case SetBoard(name):
                room.choose_board(name)
            case AnswerBin(True):
                room.classes.keep_letters(room.usual_pairs)
        self._bin.handle(action)

    def view(self) -> ClassesView:
        _ = self._
        room = self.room
        stand_in = room.listed().stand_in
        name = TextBox(_("Name"), NameClass(), room.school_class.name, LONGEST_NAME, stand_in)
        listed = room.all_listed().items()
        classes = tuple(
            Button(each.label, ChooseClass(class_id), pressed=class_id == room.class_id)
            for class_id, each in listed
            if not each.is_deleted
        )
        delete = Button(
            _("Delete this class"),
            DeleteClass(room.class_id),
            tool_icons.waste_bin(),
            enabled=len(classes) > 1 or not room.is_blank(),
        )
        bring_back = _("Bring back: {name}")
        deleted = tuple(
            Button(bring_back.format(name=each.label), ChooseClass(class_id), icons.undo())
            for class_id, each in listed
            if each.is_deleted
        )
        board = room.boards.menu(room.board, SetBoard)
        return ClassesView(
            name, pairs_menu(room), board, delete, classes, deleted, self._bin.view()
        )
