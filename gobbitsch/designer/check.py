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


def check_as_data(edition: Edition, _: Translator, *, balance: bool) -> dict[str, object]:
    data: dict[str, object] = {"fields": edition.board.rows, "warnings": _warnings(edition, _)}
    data |= edition.board.special.by_key()
    if balance:
        report = FairnessReport(edition, last_reading(edition), _)
        data["balance"] = {key: getattr(report, key) for key in _FIGURES}
    return data


def check_as_text(edition: Edition, _: Translator, *, balance: bool) -> str:
    board = edition.board
    names = Names(edition, _)
    cells = {field: names.face(board[field]) for field in board.walkable_fields}
    rows = [
        [f"{row + 1} |", *(cells.get(field_at(c, row), _ROCK) for c in range(board.width))]
        for row in reversed(range(board.height))
    ]
    rules = changed_rules(edition.rules)
    blocks = [
        edition.title,
        text_table([*rows, ["", *COLUMNS[: board.width]]]),
        "\n".join(write_lines(board.special)),
        "\n".join(f"{name} = {str(value).lower()}" for name, value in rules.items()),
        "\n".join(_warnings(edition, _)) or _("Nothing odd."),
    ]
    if balance:
        blocks.append(repr(FairnessReport(edition, last_reading(edition), _)))
    return "\n\n".join(filter(None, blocks))


def _warnings(edition: Edition, _: Translator) -> list[str]:
    return [
        f"{remark.text} ({', '.join(remark.fields)})" if remark.fields else remark.text
        for remark in remarks(edition, _)
    ]
