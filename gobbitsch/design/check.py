"""What `gobbitsch check` says about an edition."""

import sys
from collections import deque

from gobbitsch.design import verdict
from gobbitsch.design.balance import readings, warm_up
from gobbitsch.design.remarks import remarks
from gobbitsch.edition.edition import Edition
from gobbitsch.edition.names import Names
from gobbitsch.game.rules import RULE_NAMES, Rules
from gobbitsch.game.terms import COLUMNS
from gobbitsch.simulation.report import text_table
from gobbitsch.words.translator import Words


class Check:
    def __init__(self, edition: Edition, _: Words, *, balance: bool) -> None:
        self._edition, self._, self._balance = edition, _, None
        self._warnings = [
            f"{remark.text} ({', '.join(remark.fields)})" if remark.fields else remark.text
            for remark in remarks(edition, _)
        ]
        if balance:
            text = _("Compiling the fast player. That takes a few seconds, the first time only.")
            warm_up(lambda: print(text, file=sys.stderr, flush=True))
            [self._balance] = deque(readings(edition), maxlen=1)

    def as_data(self) -> dict[str, object]:
        data: dict[str, object] = {"fields": self._edition.board.rows, "warnings": self._warnings}
        if balance := self._balance:
            data["balance"] = {
                "games": balance.games,
                "south": 0.5 + balance.south.size,
                "starter": 0.5 + balance.starter.size,
                "doubt": balance.south.doubt,
                "mean_rounds": balance.rounds,
            }
        return data

    def as_text(self) -> str:
        _, edition, board = self._, self._edition, self._edition.board
        names = Names(edition, _)
        rows = [
            [f"{board.height - n} |", *map(names.face, row)] for n, row in enumerate(board.rows)
        ]
        rules = [
            f"{name} = {str(value).lower()}"
            for name in RULE_NAMES
            if (value := getattr(edition.rules, name)) != getattr(Rules(), name)
        ]
        blocks = [
            [edition.title] if edition.title else [],
            [text_table([*rows, ["", *COLUMNS[: board.width]]])],
            rules,
            self._warnings or [_("Nothing odd.")],
        ]
        if balance := self._balance:
            headline, source = verdict.headline(edition, balance, _), verdict.source(balance, _)
            blocks.append([headline, *verdict.facts(edition, balance, _), source])
        return "\n\n".join("\n".join(lines) for lines in blocks if lines)
