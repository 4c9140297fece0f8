"""The list of names on the rule sheet, with each figure's head beside its name."""

import math

from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, FUR_LIGHT
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put
from gobbitsch.art.text import label
from gobbitsch.game.terms import TEAMS
from gobbitsch.printing.sheet import LINE, PrintContext

_COLUMNS = 4
_ROW = 7


def name_list(context: PrintContext, width: float) -> Picture | None:
    """Draws a name tag for each figure, team by team. Without any own name, it gives None."""
    names = context.names
    edition = context.edition
    teams = {team: range(edition.rules.team_size(team)) for team in TEAMS}
    if not any(names.goblin(team, n) for team in TEAMS for n in teams[team]) and not names.squig:
        return None
    step = width / _COLUMNS
    tags = [
        _tag(goblin_head(team, edition.look, n), names.goblin(team, n) or names.team(team), step)
        for team in TEAMS
        for n in teams[team]
    ]
    tags.append(_tag(squig(), context.squig_name, step, FUR_LIGHT))
    laid = (put(tag, n % _COLUMNS * step, n // _COLUMNS * _ROW) for n, tag in enumerate(tags))
    return Picture(group(*laid), Box(0, 0, width, math.ceil(len(tags) / _COLUMNS) * _ROW))


def _tag(head: Picture, name: str, width: float, paint: str = CREAM) -> Node:
    return group(
        inked(rect(4, 1.4, width - 4.6, _ROW - 2, 2), paint, LINE),
        fit(head, Box(0, 0, 8.6, _ROW - 0.2)),
        label(name, 8.8, _ROW / 2 + 0.4, 3.2, width - 10.2, anchor="start"),
    )
