"""What `gobbitsch check` says about an edition."""

from gobbitsch.base.translator import Translator
from gobbitsch.computer.fairness import last_reading
from gobbitsch.computer.simulation.report import text_table
from gobbitsch.designer.fairness_report import FairnessReport
from gobbitsch.designer.remarks import remarks
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.rules import changed_rules
from gobbitsch.game.special.reading import write_lines
from gobbitsch.game.terms import COLUMNS, field_at

_FIGURES = (
    "games",
    "south",
    "north",
    "unfinished",
    "starter",
    "doubt",
    "mean_rounds",
    "real_shares",
)
_ROCK = "#"


class Check:
    def __init__(self, edition: Edition, _: Translator, *, balance: bool) -> None:
        self._edition = edition
        self._ = _
        self._report = FairnessReport(edition, last_reading(edition), _) if balance else None
        self._warnings = [
            f"{remark.text} ({', '.join(remark.fields)})" if remark.fields else remark.text
            for remark in remarks(edition, _)
        ]

    def as_data(self) -> dict[str, object]:
        board = self._edition.board
        data: dict[str, object] = {"fields": board.rows, "warnings": self._warnings}
        data |= board.special.by_key()
        if self._report:
            data["balance"] = {key: getattr(self._report, key) for key in _FIGURES}
        return data

    def as_text(self) -> str:
        _ = self._
        edition = self._edition
        board = self._edition.board
        names = Names(edition, _)
        cells = {field: names.face(board[field]) for field in board.walkable_fields}
        rows = [
            [f"{row + 1} |", *(cells.get(field_at(c, row), _ROCK) for c in range(board.width))]
            for row in reversed(range(board.height))
        ]
        changed = changed_rules(edition.rules)
        rules = [f"{name} = {str(value).lower()}" for name, value in changed.items()]
        blocks = [
            [edition.title] if edition.title else [],
            [text_table([*rows, ["", *COLUMNS[: board.width]]])],
            write_lines(board.special),
            rules,
            self._warnings or [_("Nothing odd.")],
            [repr(self._report)] if self._report else [],
        ]
        return "\n\n".join("\n".join(lines) for lines in blocks if lines)
