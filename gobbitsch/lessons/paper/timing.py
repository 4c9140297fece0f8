"""The table that shows the teacher how an hour's minutes are shared out."""

from collections.abc import Iterable

from gobbitsch.base.translator import Translator
from gobbitsch.printing.flow import Block, Say, Stack, table


def timed_plan(steps: Iterable[tuple[int, str, str]], _: Translator) -> Stack:
    """Each step has its minutes, its name and what to do."""
    rows: list[tuple[str, Block, str]] = []
    start = 0
    for minutes, name, doing in steps:
        rows.append((f"{start}–{start + minutes}", Say(name, bold=True), doing))
        start += minutes
    return table((_("Minutes"), _("Step"), _("What to do")), rows, [21, 33])
