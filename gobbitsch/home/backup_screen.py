"""The screen that backs up all work, and restores it."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.store import Key
from gobbitsch.saves import backup
from gobbitsch.saves.backup import GAMES, LARGEST_BACKUP, SUFFIX, Entry, Restored
from gobbitsch.ui.actions import Action, UploadBytes
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Button, Buttons, Opener
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.screen import Screen, Services, View

_FILES_A_SLICE = 20


@dataclass(frozen=True)
class BackUp(Action):
    pass


@dataclass(frozen=True)
class Restore(UploadBytes):
    limit: ClassVar[int] = LARGEST_BACKUP


@dataclass(frozen=True)
class Settle(Action):
    takes_the_backups: bool


@dataclass(frozen=True)
class BackupView(View):
    template: ClassVar = "home/templates/backup.html"
    stock: tuple[tuple[Picture, str], ...]
    back_up: Button
    restore: Opener
    report: tuple[str, ...]
    question: str
    answers: Buttons


class BackupScreen(Screen):
    def __init__(self, services: Services, choices: UrlState) -> None:
        super().__init__(services, choices)
        self._report: tuple[str, ...] = ()
        self._different: list[Entry] = []

    @property
    def title(self) -> str:
        return self._("Back up and restore")

    def shows(self, key: Key) -> bool:
        return True

    def handle(self, action: Action) -> None:
        _ = self._
        match action:
            case BackUp():
                self._download("")
                self._report = (_("The backup is with your downloads. Keep it in a safe place."),)
            case Restore():
                self._report = ()
                self._different = []
                try:
                    entries = backup.read_backup(action.data)
                except GobbitschError as error:
                    raise error.at(file=action.file_name) from None
                self._restore(entries, Counter())
            case Settle(takes_the_backups):
                if takes_the_backups:
                    self._replace()
                self._different = []

    def view(self) -> BackupView:
        _ = self._
        store = self.services.store
        games = sum(len(store.names(folder)) for folder in GAMES)
        stock = (
            (
                icons.trophy(),
                _.ngettext("{count} game", "{count} games", games).format(count=games),
            ),
            (icons.blank_board(), self._boards(len(store.names("designs")))),
            (icons.pie(), self._tallies(len(store.names("tallies")))),
        )
        is_asking = self._different and not self.services.tasks.is_busy("restoring")
        return BackupView(
            stock=stock,
            back_up=Button(_("Back up"), BackUp(), tool_icons.chest()),
            restore=Opener(_("Restore"), Restore()),
            report=self._report,
            question=self._question() if is_asking else "",
            answers=(
                Button(_("Take those from the backup"), Settle(True)),
                Button(_("Keep those that are here"), Settle(False)),
            ),
        )

    def _boards(self, count: int) -> str:
        return self._.ngettext("{count} board", "{count} boards", count).format(count=count)

    def _tallies(self, count: int) -> str:
        _ = self._
        return _.ngettext("{count} class tally", "{count} class tallies", count).format(count=count)

    def _classes(self, count: int) -> str:
        return self._.ngettext("{count} class", "{count} classes", count).format(count=count)

    def _question(self) -> str:
        _ = self._
        counts = Counter(entry.key.folder for entry in self._different)
        words = {"designs": self._boards, "tallies": self._tallies, "classes": self._classes}
        things = [words[folder](count) for folder, count in counts.items()]
        return _("Different here and in the backup: {things}.").format(things=_.all_of(things))

    def _download(self, remark: str) -> None:
        data = backup.write_backup(self.services.store)
        name = file_name(f"{self.services.clock.now():%Y%m%d %H%M} {remark}", SUFFIX)
        self.services.effects.append(Download(name, "application/octet-stream", data))
        if len(data) > LARGEST_BACKUP:
            text = self._("This backup is too large for Restore. The limit is {limit} kB.")
            self.services.notice = text.format(limit=LARGEST_BACKUP // 1000)

    def _restore(self, entries: list[Entry], counts: Counter[Restored]) -> None:
        """In slices, so that other pages get their turn."""
        _ = self._
        for entry in entries[:_FILES_A_SLICE]:
            result = backup.restore(self.services.store, entry)
            counts[result] += 1
            if result is Restored.DIFFERENT:
                self._different.append(entry)
        if rest := entries[_FILES_A_SLICE:]:
            self._report = (_("Restoring. Still to come: {count}.").format(count=len(rest)),)
            self.services.tasks.later("restoring", 0, partial(self._restore, rest, counts))
        else:
            text = _("Restored: {added}. Already here: {known}.")
            told = text.format(added=counts[Restored.ADDED], known=counts[Restored.KNOWN])
            self._report = (told,)

    def _replace(self) -> None:
        _ = self._
        self._download(_("before"))
        for entry in self._different:
            self.services.store.replace(entry.key, entry.data)
        self._report = (_("Done. What was here before is with your downloads, as a backup."),)
