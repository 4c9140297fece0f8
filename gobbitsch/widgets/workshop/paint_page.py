"""Pick a face, tap fields, and see what that does to the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from string import ascii_uppercase

from ipywidgets import Box, Dropdown

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, Figure, figures
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die_of
from gobbitsch.designer.fair_boards import changes
from gobbitsch.designer.remarks import Remark, remarks
from gobbitsch.game.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, SIZES
from gobbitsch.table.offers import Control
from gobbitsch.widgets.parts import Choice, box, html
from gobbitsch.widgets.table.board_view import BoardView
from gobbitsch.widgets.workshop.bench import Bench
from gobbitsch.widgets.workshop.finder import Finder
from gobbitsch.widgets.workshop.gauge import Gauge


class PaintPage(Box):  # type: ignore[misc]
    def __init__(self, bench: Bench) -> None:
        self._bench, self._showing = bench, False
        _, wrap = bench.words, bench.guard.wrap
        self.board = BoardView(_, self._painter)
        self.palette = Choice(
            dict.fromkeys(FACES, ("", None)), FACES[0], lambda: None, "gob-palette"
        )
        self.width, self.height = (
            Dropdown(options=SIZES, description=label) for label in (_("Columns"), _("Rows"))
        )
        for size in (self.width, self.height):
            size.observe(wrap(self._resize), "value")
        self._gauge, self.finder, self._remarks = (
            Gauge(bench),
            Finder(bench, self._draw),
            html("gob-remarks"),
        )
        brushes = box("gob-row gob-brushes", self.palette, self.width, self.height)
        side = box("gob-stack gob-easel", brushes, self._gauge, self.finder, self._remarks)
        super().__init__([box("gob-layout", self.board, side)])
        self.add_class("gob-table").add_class("gob")  # the board takes the table's style

    def refresh(self) -> None:
        edition, self._showing = self._bench.draft.edition, True
        self.width.value, self.height.value = edition.board.width, edition.board.height
        self._showing = False
        for face, brush in self.palette.buttons.items():
            brush.dress(Names(edition, self._bench.words).face(face), die_of(edition, face))
        self.finder.forget()
        self._draw()
        self._gauge.follow(edition)

    def _painter(self, control: Control) -> Callable[..., None]:
        return self._bench.guard.wrap(partial(self._paint, control))

    def _paint(self, field: Control) -> None:
        design = self._bench.draft.design
        if (
            isinstance(field, str)
            and field in design.edition.board.fields
            and not self.finder.proposal
        ):
            self._bench.change(
                design.with_board(design.edition.board.painted({field: self.palette.chosen}))
            )

    def _resize(self) -> None:
        if not self._showing:
            self._bench.change(
                self._bench.draft.design.resized(self.width.value, self.height.value)
            )

    def _draw(self) -> None:
        own = self._bench.draft.edition
        edition = replace(own, board=self.finder.proposal or own.board)
        self.board.set_up(edition)
        pitch, said = self.board.pitch, remarks(edition, self._bench.words)
        placed = figures(pitch, Lineup.of(State.start(edition.board, edition.rules)))
        changed = changes(own.board, edition.board)
        rings = (Figure(marks.ring(), *pitch.field(field).centre, layer=AIR) for field in changed)
        self.board.draw([*placed.values(), *rings])
        self.board.allow(
            () if changed else edition.board.fields, {"target": changed}, _badges(pitch, said)
        )
        self._remarks.value = "".join(
            f"<p>{_badge(index) if remark.fields else ''}<span>{escape(remark.text)}</span></p>"
            for index, remark in _lettered(said)
        )


def _lettered(said: list[Remark]) -> list[tuple[int, Remark]]:
    """Only remarks that point at fields take a letter."""
    return [
        (sum(bool(earlier.fields) for earlier in said[:n]), remark) for n, remark in enumerate(said)
    ]


def _badge(index: int) -> str:
    return f'<i class="gob-badge gob-badge-{index}">{ascii_uppercase[index]}</i>'


def _badges(pitch: Pitch, said: list[Remark]) -> str:
    whole, labels = pitch.box, []
    for field in pitch.edition.board.fields:
        if letters := [
            _badge(index) for index, remark in _lettered(said) if field in remark.fields
        ]:
            area = pitch.field(field)
            left, top = (area.x - whole.x) / whole.width, (area.y - whole.y) / whole.height
            labels.append(f'<span style="left:{left:.2%};top:{top:.2%}">{"".join(letters)}</span>')
    return "".join(labels)
