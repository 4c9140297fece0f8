"""The rules on one page of pictures, for children who can't read yet."""

import math

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.dice import cube_of, unnamed_die
from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.figures.scenery import bench
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put
from gobbitsch.game.terms import FACES, TEAMS, Team
from gobbitsch.printing.rules import diagrams
from gobbitsch.printing.rules.examples import RuleExample, RuleExamples
from gobbitsch.printing.rules.field_pictures import field_pictures
from gobbitsch.printing.rules.headings import MASTHEAD, masthead, step_heading
from gobbitsch.printing.rules.rule_texts import RuleTexts
from gobbitsch.printing.sheet import PAGE_NUMBER, SAFE, PrintContext, sheet

_GAP = 3
_STRIP = 30  # The special fields take this height below the cards.
_NUMBERS = (1, 2, None, 3, 4, 5, 6, 7)  # The rule sheet numbers its sections alike.
CARD = Box(0, 0, (SAFE.width - _GAP - 0.6) / 2, (PAGE_NUMBER.y - MASTHEAD - 3 * _GAP - 0.3) / 4)
_LEFT = Box(2.5, 13, 39, CARD.height - 15.5)
_RIGHT = _LEFT._replace(x=CARD.right - 2.5 - _LEFT.width)


def picture_card(context: PrintContext, name: str) -> Node:
    """Draws the card with this name, without its heading. The table's rule book uses them too."""
    examples = RuleExamples(context.edition)
    match name:
        case "set up":
            return _set_up(context)
        case "fields":
            return field_pictures(context.edition, CARD.inset(2.5))
        case "win":
            return _last_goblin(context)
        case "dice" if not context.edition.rules.quick:
            return _tries(context)
    example = {
        "move": examples.move,
        "dice": examples.quick,
        "attack": examples.attack,
        "squig": examples.squig,
        "goeffel": examples.goeffel,
        "jump": examples.jump,
    }[name]
    return _before_and_after(context, example())


def picture_sheet(context: PrintContext) -> Picture:
    _ = context._
    headings = {
        "set up": _("Set up"),
        "move": _("Move"),
        "dice": _("Three dice") if context.edition.rules.quick else _("No field matches?"),
        "attack": _("Attack"),
        "squig": RuleTexts(context).squig_heading(),
        "goeffel": _("The Göffel"),
        "jump": _("Jump and win"),
        "win": _("The last team left wins"),
    }
    laid: list[Node] = []
    for index, (name, heading) in enumerate(headings.items()):
        card = group(
            inked(rect(*CARD, 4), CREAM, 0.4),
            step_heading(_NUMBERS[index], heading, 2.5, 6.5, 80 if name == "win" else 42),
            picture_card(context, name),
        )
        row, column = divmod(index, 2)
        at = 0.3 + column * (CARD.width + _GAP), row * (CARD.height + _GAP)
        laid.append(put(card, *at))
    scale = 1.0
    if context.edition.board.special:
        height = PAGE_NUMBER.y - MASTHEAD
        laid.append(_fields_strip(context, Box(0.3, height + _GAP - 0.3, SAFE.width - 0.6, _STRIP)))
        scale = height / (height + _GAP + _STRIP)
    grid = put(group(*laid), SAFE.width * (1 - scale) / 2, MASTHEAD, scale)
    return sheet(masthead(context), grid)


def _fields_strip(context: PrintContext, box: Box) -> Node:
    heading = RuleTexts(context).fields().heading
    room = Box(box.x + 1.5, box.y + 8.8, box.width - 3, box.height - 10.3)
    return group(
        inked(rect(*box, 4), CREAM, 0.4),
        step_heading(None, heading, box.x + 2.5, box.y + 6, 80),
        field_pictures(context.edition, room, side_by_side=True),
    )


def _arrow(x: float, y: float, turn: float = 90, size: float = 9) -> Node:
    """An arrow to what happens next."""
    return put(marks.arrow(marks.GO), x, y, size / 100, turn)


def _before_and_after(context: PrintContext, example: RuleExample) -> Node:
    """Draws an example's roll, and the pitch before and after its step."""
    edition = context.edition
    left = _LEFT
    right = _RIGHT
    tray = Box(_RIGHT.x, 1.3, 1 + 9.6 * len(example.dice), 10.6)
    parts = [diagrams.tray(edition, example.dice, tray)]
    for team in TEAMS:
        if len(example.after.goblins(team)) < len(example.before.goblins(team)):
            parts.append(put(_on_the_bench(context, team, 0), _RIGHT.right - 6, 10.3, 0.09))
    if example.hits:
        left, right = (box._replace(height=box.height - 9) for box in (left, right))
        parts.append(fit(cube_of(edition), Box(21, left.bottom + 1, 9, 9)))
        can_miss = example.hits != FACES
        if edition.rules.the_die.is_coloured and can_miss:  # The attacker picks what misses.
            parts.append(fit(unnamed_die(edition.look), Box(4, left.bottom + 1.3, 7, 7)))
            parts.append(fit(marks.cross(), Box(8.5, left.bottom + 5.5, 4.2, 4.2)))
            parts.append(fit(marks.finger(), Box(12.5, left.bottom + 1.5, 7, 7), -70))
        parts.append(diagrams.hit_row(edition, example.hits, Box(32, left.bottom + 1.3, 54, 8.6)))
    if example.after.won_by == "goeffel":
        parts.append(fit(icons.trophy(), Box(_RIGHT.right - 11, 1.2, 11, 11)))
    return group(
        diagrams.before(edition, example, left),
        diagrams.after(edition, example, right),
        _arrow(CARD.centre[0], left.centre[1]),
        *parts,
    )


def _set_up(context: PrintContext) -> Node:
    """Draws the pitch at the start, and the order of the turns."""
    south, north = (goblin_head(team, context.edition.look) for team in TEAMS)
    x, y = _RIGHT.centre
    return group(
        fit(state_picture(context.edition), _LEFT),
        fit(south, Box(x - 10, y - 27, 20, 16)),
        fit(north, Box(x + 2, y + 2, 18, 16)),
        fit(squig(), Box(x - 21, y + 1, 18, 18)),
        _arrow(x + 9, y - 5, 155, 8),
        _arrow(x - 0.5, y + 14, 270, 7),
        _arrow(x - 9, y - 5, 25, 8),
    )


def _tries(context: PrintContext) -> Node:
    """Draws a crossed die for each try, and then a goblin that takes a break."""
    edition = context.edition
    parts = []
    tries = edition.rules.tries
    y = _LEFT.centre[1]
    step = min(20, 56 / tries)
    for number in range(tries):
        x = 31 + (number - tries / 2) * step
        parts.append(fit(cube_of(edition), Box(x, y - step / 2, step, step).inset(0.6)))
        parts.append(fit(marks.cross(), Box(x + step / 2, y + step / 6, step / 2.2, step / 2.2)))
    nap = fit(icons.pass_turn(edition.look, "south"), Box(63, y - 14, 25.5, 26))
    return group(*parts, _arrow(63, y, size=7), nap)


def _on_the_bench(context: PrintContext, team: Team, number: int) -> Node:
    sitter = goblin(team, context.edition.look, number, "benched")
    return group(bench(), put(sitter, 0, 8))


def _last_goblin(context: PrintContext) -> Node:
    look = context.edition.look
    goblins = context.edition.rules.team_size("north")
    columns = 1 if goblins == 1 else 2 if goblins <= 4 else 3
    rows = math.ceil(goblins / columns)
    size = min(28, _LEFT.width / columns)
    benched = []
    for number in range(goblins):
        row, column = divmod(number, columns)
        x = _LEFT.centre[0] + (column - (columns - 1) / 2) * size
        y = _LEFT.centre[1] + (row - (rows - 1) / 2 + 0.3) * size
        benched.append(put(_on_the_bench(context, "north", number), x, y, size / 122))
    winner = goblin("south", look, 0, "cheering")
    return group(
        *benched,
        _arrow(CARD.centre[0], _LEFT.centre[1]),
        fit(winner, _RIGHT._replace(width=26)),
        fit(icons.trophy(), Box(_RIGHT.right - 15, _LEFT.centre[1] - 3, 16, 16)),
    )
