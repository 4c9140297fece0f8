"""Which screen an address means. Each is imported when it is first opened, for a quick start."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from gobbitsch.base.files import FileError
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.lessons.curriculum import lesson_for, lesson_screens
from gobbitsch.lessons.plain_game import set_aside
from gobbitsch.saves.merging import take_in_copies
from gobbitsch.table.options import TableOptions
from gobbitsch.ui.address import HOME
from gobbitsch.ui.media import Medium
from gobbitsch.ui.parts.boards import Boards
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.url_state import UrlPart

SCREENS = "|".join(
    ["play", "cup", "puzzles", "print", "design", "shared", "backup", *lesson_screens()]
)


@dataclass(frozen=True)
class Routes:
    """`shared` are the links for other devices, and `invite` gives those for pupils.

    `invite` takes a board's name, a class's ID, a lesson's number and a language.
    `notebooks` has their address for each language, in a site that has them.
    """

    edition: Edition
    table: TableOptions = field(default_factory=TableOptions)
    pairs: int = USUAL_PAIRS
    lesson_seed: int | None = None
    puzzle_seed: int | None = None
    shared: tuple[str, ...] = ()
    invite: Callable[[str, str, int, str], Mapping[str, Medium]] | None = None
    site_url: str = ""
    notebooks: Mapping[str, str] = field(default_factory=dict)

    def open(self, services: Services) -> Screen:
        address = services.address
        url = UrlPart(address)
        _take_in_copies(services)
        if address.screen == "play":
            from gobbitsch.table.screen import TableScreen

            return TableScreen(services, url, self.edition, self.table)
        if address.screen == "cup":
            from gobbitsch.goeffel_cup.screens.cup import CupScreen

            return CupScreen(services, url, self.edition, self.table.seed)
        if address.screen == "puzzles":
            from gobbitsch.goeffel_cup.screens.puzzle_book import PuzzleBookScreen

            return PuzzleBookScreen(services, url, self.edition, self.puzzle_seed)
        if address.screen == "print":
            from gobbitsch.printing.screen import PrintScreen
            from gobbitsch.ui.parts.edition_form import EditionForm

            return PrintScreen(services, url, EditionForm(services, url, self.edition))
        if address.screen == "backup":
            from gobbitsch.home.backup_screen import BackupScreen

            return BackupScreen(services, url)
        if address.screen == "design":
            from gobbitsch.designer.screen import DesignScreen

            return DesignScreen(services, url, self.edition, self.site_url)
        if address.screen == "shared":
            from gobbitsch.designer.shared import SharedScreen

            return SharedScreen(services, url)
        if number := lesson_screens().get(address.screen):
            return self._lesson(services, number)
        from gobbitsch.home.screen import HomeScreen

        address.screen = HOME
        notebooks = self.notebooks.get(services.translator.lang, "")
        return HomeScreen(services, url, self.edition, self.shared, notebooks)

    def _lesson(self, services: Services, number: int) -> Screen:
        from gobbitsch.lessons.screen import LessonScreen

        _ = services.translator
        board = services.lasting.now.lesson_board
        boards = Boards(services.store, self.edition, _)
        edition = boards.edition(board)
        lesson = lesson_for(number, edition, _, self.pairs)
        if left_out := set_aside(edition, _):
            services.notice = left_out
        invite = partial(self.invite, board) if self.invite else None
        menu = boards.lesson_menu(services.lasting)
        return LessonScreen(
            services, UrlPart(services.address), lesson, menu, self.lesson_seed, invite
        )


def _take_in_copies(services: Services) -> None:
    _ = services.translator
    with suppress(FileError):  # The copies stay where they are, and the next screen tries again.
        if take_in_copies(services.store):
            services.notice = _("A class or board was changed on two computers. Both are kept.")
