"""Which screen an address means. Each is imported when it is first opened, for a quick start."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gobbitsch.game.edition import Edition
from gobbitsch.lessons import OWN_DIE_SET_ASIDE, USUAL_PAIRS
from gobbitsch.table.screen import TableOptions, TableScreen
from gobbitsch.ui.address import HOME
from gobbitsch.ui.screen import Screen, Services

if TYPE_CHECKING:
    from gobbitsch.lessons.pages.tablets import Invite

SCREENS = "play|print|design|backup|lesson-[1-6]"


@dataclass(frozen=True)
class Routes:
    """`shared` are the links for other devices, and `invite` gives those for pupils."""

    edition: Edition
    table: TableOptions = field(default_factory=TableOptions)
    pairs: int = USUAL_PAIRS
    lesson_seed: int | None = None
    shared: tuple[str, ...] = ()
    invite: "Invite | None" = None

    def open(self, services: Services) -> Screen:
        address = services.address
        choices = services.choices
        if not re.fullmatch(SCREENS, address.screen):
            from gobbitsch.hosts.home import HomeScreen

            address.screen = HOME
            return HomeScreen(services, choices, self.edition, self.shared)
        if address.screen == "play":
            return TableScreen(services, choices, self.edition, self.table)
        if address.screen == "print":
            from gobbitsch.printing.screen import PrintScreen

            return PrintScreen(services, choices, self.edition)
        if address.screen == "backup":
            from gobbitsch.hosts.backup_screen import BackupScreen

            return BackupScreen(services, choices)
        if address.screen == "design":
            from gobbitsch.designer.screen import DesignScreen

            return DesignScreen(services, choices, self.edition)
        from gobbitsch.lessons.curriculum import lesson_for
        from gobbitsch.lessons.screen import LessonScreen

        number = int(address.screen.removeprefix("lesson-"))
        lesson = lesson_for(number, self.edition, services.translator, self.pairs)
        if self.edition.rules.has_own_die:
            services.notice = services.translator(OWN_DIE_SET_ASIDE)
        return LessonScreen(services, choices, lesson, self.lesson_seed, self.invite)
