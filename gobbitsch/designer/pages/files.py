"""Save, open, paste a grid, or start from an example."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import ClassVar

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons
from gobbitsch.designer.draft import Draft
from gobbitsch.game.edition import Edition, read_edition, write_edition
from gobbitsch.game.examples import EXAMPLES
from gobbitsch.ui.actions import Action, Typed
from gobbitsch.ui.address import Choices
from gobbitsch.ui.controls import Button, Buttons, Opener
from gobbitsch.ui.effects import Download, file_name
from gobbitsch.ui.opening import UploadTable, open_table
from gobbitsch.ui.screen import Screen, Services, View


@dataclass(frozen=True)
class DownloadBoard(Action):
    pass


@dataclass(frozen=True)
class OpenBoard(UploadTable):
    pass


@dataclass(frozen=True)
class PasteBoard(Typed):
    pass


@dataclass(frozen=True)
class UseExample(Action):
    number: int


@dataclass(frozen=True)
class FilesView(View):
    template: ClassVar = "designer/templates/files.html"
    download: Button
    opener: Opener
    paste: Button
    sample: str
    examples: Buttons


class FilesPage(Screen):
    def __init__(
        self, services: Services, choices: Choices, draft: Draft, on_open: Callable[[], None]
    ) -> None:
        super().__init__(services, choices)
        _ = self._
        self._draft = draft
        self._on_open = on_open
        self._examples = [(_("The classic board"), Edition())]
        self._examples += [(example.label(_), example.edition(_)) for example in EXAMPLES]
        if draft.start != Edition():
            self._examples.insert(0, (draft.start.title or _("Your board"), draft.start))

    def handle(self, action: Action) -> None:
        match action:
            case DownloadBoard():
                edition = self._draft.edition
                name = file_name(edition.title, ".toml")
                data = write_edition(edition).encode()
                self.services.effects.append(Download(name, "application/toml", data))
            case OpenBoard():
                parse = partial(read_edition, file_name=action.file_name, onto=self._draft.edition)
                open_table(self.services.tasks, action, parse, self._open)
            case PasteBoard():
                self._open(read_edition(action.text, onto=self._draft.edition))
            case UseExample(number):
                self._open(self._examples[number][1])

    def view(self) -> FilesView:
        _ = self._
        return FilesView(
            Button(_("Save my board"), DownloadBoard(), icons.download()),
            Opener(_("Open a file"), OpenBoard()),
            Button(_("Use this board"), PasteBoard()),
            str(Edition().board),
            tuple(
                Button(label, UseExample(number), _picture(edition))
                for number, (label, edition) in enumerate(self._examples)
            ),
        )

    def _open(self, edition: Edition) -> None:
        self._draft.edit(lambda _now: edition)
        self._on_open()


_picture = lru_cache(maxsize=16)(state_picture)
