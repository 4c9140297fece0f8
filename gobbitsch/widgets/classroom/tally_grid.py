"""The grid into which each pair's counts are typed."""

from collections.abc import Callable, Sequence
from html import escape

from ipywidgets import Box, Text

from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Experiment
from gobbitsch.lessons.tally import Row, remark
from gobbitsch.widgets.parts import html, image, show, styled, switch_class


class _Line(Box):  # type: ignore[misc]
    def __init__(self, name: str, labels: Sequence[str], on_change: Callable[..., None]) -> None:
        self.name = styled(Text(placeholder=name, description=name), "gob-who")
        self.cells = [Text(description=f"{name}: {label}") for label in labels]
        self.remark = html("gob-remark")
        for cell in (self.name, *self.cells):
            cell.observe(on_change, "value")
        super().__init__([self.name, *self.cells, self.remark])
        self.add_class("gob-line")


class TallyGrid(Box):  # type: ignore[misc]
    def __init__(
        self, experiments: Sequence[Experiment], _: Translator, on_change: Callable[..., None]
    ) -> None:
        self._experiments, self._, self._on_change = experiments, _, on_change
        self._labels = [
            outcome.label for experiment in experiments for outcome in experiment.outcomes
        ]
        self.lines: list[_Line] = []
        self._shown, self._filling = 0, False
        heads = (
            f"<span>{image(outcome.picture, outcome.label)}"
            + ("" if outcome.label.isdecimal() else escape(outcome.label))
            + f"<small>{escape(experiment.title)}</small>" * (len(experiments) > 1)
            + "</span>"
            for experiment in experiments
            for outcome in experiment.outcomes
        )
        self._head = html("gob-heads", '<span class="gob-who"></span>' + "".join(heads))
        super().__init__()
        self.add_class("gob-grid")

    def rows(self) -> list[Row]:
        return [
            Row(line.name.value, tuple(c.value for c in line.cells))
            for line in self.lines[: self._shown]
        ]

    def fill(self, rows: Sequence[Row], at_least: int) -> None:
        _, self._shown, self._filling = self._, max(len(rows), at_least), True
        while len(self.lines) < self._shown:
            name = _("Pair {number}").format(number=len(self.lines) + 1)
            self.lines.append(_Line(name, self._labels, self._changed))
        self.children = [self._head, *self.lines]
        for index, line in enumerate(self.lines):
            row = rows[index] if index < len(rows) else Row("", ("",) * len(self._labels))
            for cell, text in zip((line.name, *line.cells), (row.name, *row.cells), strict=True):
                cell.value = text
            show(line, index < self._shown)
        self._filling = False
        self._mark()

    def _changed(self, *_: object) -> None:
        if not self._filling:
            self._mark()
            self._on_change()

    def _mark(self) -> None:
        for line, row in zip(self.lines, self.rows(), strict=False):
            fault = remark(row, self._experiments, self._)
            line.remark.value = escape(fault)
            switch_class(line, "gob-faulty", bool(fault))
