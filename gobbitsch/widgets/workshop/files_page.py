"""Save, Open, paste a grid, or start from an example."""

from collections.abc import Callable
from functools import partial
from html import escape

from ipywidgets import Box, Textarea

from gobbitsch.art.board.previews import state_picture
from gobbitsch.game.edition import Edition, read_edition, write_edition
from gobbitsch.game.examples import EXAMPLES
from gobbitsch.widgets.download import download_link, file_name
from gobbitsch.widgets.opener import Opener
from gobbitsch.widgets.parts import box, html
from gobbitsch.widgets.workshop.bench import Bench


class FilesPage(Box):  # type: ignore[misc]
    def __init__(self, bench: Bench, on_open: Callable[[], None]) -> None:
        self._bench, self._on_open = bench, on_open
        _ = bench.words
        self._save = html("gob-small-link")
        self.opener = Opener(_("Open a file"), ".toml,.csv,.tsv,.txt", bench.guard, self._read)
        self.pasted = Textarea(
            placeholder=_("Or paste a board here, such as") + f"\n{Edition().board}"
        )
        self.take = bench.button(
            "gob-tool gob-use", _("Use this board"), lambda: self._read(self.pasted.value)
        )
        editions = {_("The classic board"): Edition()} | {
            e.label(_): e.edition(_) for e in EXAMPLES
        }
        self.examples = [
            bench.button(
                "gob-tile gob-example", label, partial(self._open, edition), state_picture(edition)
            )
            for label, edition in editions.items()
        ]
        own = box("gob-stack", box("gob-row", self._save, self.opener), self.pasted, self.take)
        heading = html("", "<b>{}</b>".format(escape(_("Or start from one of ours:"))))
        super().__init__(
            [
                box(
                    "gob-columns",
                    own,
                    box("gob-stack", heading, box("gob-examples", *self.examples)),
                )
            ]
        )

    def refresh(self) -> None:
        _, edition = self._bench.words, self._bench.draft.edition
        name, data = file_name(edition.title, ".toml"), write_edition(edition).encode()
        self._save.value = download_link(_("Save my board"), name, data, "application/toml")

    def _read(self, text: str, name: str = "") -> None:
        self._open(read_edition(text, name, onto=self._bench.draft.edition))

    def _open(self, edition: Edition) -> None:
        self._on_open()
        self._bench.edit(edition)
