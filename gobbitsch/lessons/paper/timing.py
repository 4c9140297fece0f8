"""How a lesson's minutes are shared out, and the table that shows this to the teacher."""

from collections.abc import Iterable
from typing import NamedTuple

from gobbitsch.base.translator import Translator
from gobbitsch.printing.flow import Block, Say, Stack, table


def timed_plan(steps: Iterable[tuple[int, str, str]], _: Translator) -> Stack:
    """Each step has its minutes, its name and what to do. One without minutes is left out."""
    rows: list[tuple[str, Block, str]] = []
    start = 0
    for minutes, name, doing in steps:
        if minutes:
            rows.append((f"{start}–{start + minutes}", Say(name, bold=True), doing))
        start += minutes
    return table((_("Minutes"), _("Step"), _("What to do")), rows, [21, 34])


class Minutes(NamedTuple):
    guess: int = 5
    dice: int = 12
    pooling: int = 6
    computer: int = 5
    why: int = 10
    game: int = 4
    ticket: int = 3
