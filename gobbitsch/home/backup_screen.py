"""The screen that backs up all work, and restores it."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.stickers import goeffel_cup
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.game.editions.look import CLASSIC_LOOK
from gobbitsch.lessons.classes.school_class import Classes
from gobbitsch.saves.backup import LARGEST_BACKUP, read_backup
from gobbitsch.saves.merging import Merged, MergeResult, merge
from gobbitsch.saves.things import DESIGNS, PAST_GAMES, TALLIES, TRAILS, UNFINISHED_GAMES, ThingKind
from gobbitsch.ui.actions import Action, UploadBytes
from gobbitsch.ui.controls import Button, Opener
from gobbitsch.ui.parts.backing_up import BackUp, back_up_button, what_was_missed
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class Restore(UploadBytes):
    limit: ClassVar[int] = LARGEST_BACKUP


@dataclass(frozen=True)
class BackupView(View):
    template: ClassVar = "home/templates/backup.html"
    stock: tuple[tuple[Picture, str], ...]
    back_up: Button
    restore: Opener
    report: tuple[str, ...]


class BackupScreen(Screen):
    def __init__(self, services: Services, url: UrlPart) -> None:
        super().__init__(services, url)
        self._report: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return self._("Back up and restore")

    def shows(self, key: Key) -> bool:
        return True

    def handle(self, action: Action) -> None:
        self._report = ()
        match action:
            case BackUp() if not self.services.notice:  # The page has made the backup.
                self._report = (self._("The backup is ready. Keep it in a safe place."),)
            case Restore():
                self._restore(action)

    def view(self) -> BackupView:
        _ = self._
        store = self.services.store
        games = len(store.names(UNFINISHED_GAMES)) + len(store.names(PAST_GAMES))
        tallies = len(store.names(TALLIES))
        counted = _.ngettext("{count} class tally", "{count} class tallies", tallies)
        stock = (
            (icons.trophy(), self._counted(ThingKind.GAME, games)),
            (icons.blank_board(), self._counted(ThingKind.BOARD, len(store.names(DESIGNS)))),
            (
                goblin_head("south", CLASSIC_LOOK),
                self._counted(ThingKind.CLASS, Classes(store).count()),
            ),
            (icons.pie(), counted.format(count=tallies)),
            (goeffel_cup(), self._counted(ThingKind.TRAIL, len(store.names(TRAILS)))),
        )
        return BackupView(stock, back_up_button(_), Opener(_("Restore"), Restore()), self._report)

    def _restore(self, upload: Restore) -> None:
        """Restore a backup in one go, so that leaving the page can't cut it short."""
        _ = self._
        try:
            entries = read_backup(upload.data)
        except GobbitschError as error:
            raise error.at(file=upload.file_name) from None
        merged = merge(self.services.store, entries)
        sentences = {
            MergeResult.ADDED: _("Added: {things}."),
            MergeResult.UPDATED: _("Brought up to date: {things}."),
            MergeResult.KNOWN: _("Already here: {things}."),
        }
        self._report = tuple(
            sentence.format(things=things)
            for outcome, sentence in sentences.items()
            if (things := self._things(merged, outcome))
        )
        if merged.missed:
            sorry = _("Not everything could be restored.")
            self.services.notice = f"{sorry} {what_was_missed(merged.missed, _)}"
        elif not self._report:
            self._report = (_("This backup is empty."),)

    def _things(self, merged: Merged, outcome: MergeResult) -> str:
        counts = {kind: merged.counts[outcome, kind] for kind in ThingKind}
        return self._.all_of([self._counted(kind, n) for kind, n in counts.items() if n])

    def _counted(self, kind: ThingKind, count: int) -> str:
        _ = self._
        words = {
            ThingKind.GAME: _.ngettext("{count} game", "{count} games", count),
            ThingKind.BOARD: _.ngettext("{count} board", "{count} boards", count),
            ThingKind.CLASS: _.ngettext("{count} class", "{count} classes", count),
            ThingKind.TRAIL: _.ngettext("{count} Cup team", "{count} Cup teams", count),
            ThingKind.UNKNOWN: _.ngettext("{count} other file", "{count} other files", count),
        }
        return words[kind].format(count=count)
