"""Which screen an address means. Each is imported when it is first opened, for a quick start."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from gobbitsch.base.files import FileError
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.lessons.curriculum import lesson_for, lesson_screens
from gobbitsch.saves.merging import take_in_copies
from gobbitsch.table.options import TableOptions
from gobbitsch.ui.address import HOME
from gobbitsch.ui.media import Medium
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.url_state import UrlPart

SCREENS = "|".join(
    ["play", "cup", "puzzles", "print", "design", "shared", "backup", *lesson_screens()]
)


@dataclass(frozen=True)
class Routes:
    """`shared` are the links for other devices, and `invite` gives those for pupils.

    `invite` takes a class's ID, a lesson's number, the code's stamp and a language.
    `notebooks` has the address of a site's notebooks, for each language.
    """

    edition: Edition
    table: TableOptions = field(default_factory=TableOptions)
    pairs: int = USUAL_PAIRS
    lesson_seed: int | None = None
    puzzle_seed: int | None = None
    shared: tuple[str, ...] = ()
    invite: Callable[[str, int, str, str], Mapping[str, Medium]] | None = None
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

        lesson = lesson_for(number, self.edition, services.translator, self.pairs)
        url = UrlPart(services.address)
        return LessonScreen(services, url, lesson, self.edition, self.lesson_seed, self.invite)


def _take_in_copies(services: Services) -> None:
    _ = services.translator
    with suppress(FileError):  # The copies stay where they are, and the next screen tries again.
        if take_in_copies(services.store):
            services.notice = _("A class or board was changed on two computers. Both are kept.")
