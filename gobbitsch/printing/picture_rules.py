"""The rules on one page of pictures, for children who can't read yet."""

from collections.abc import Callable
from functools import partial

from gobbitsch.art import icons, marks
from gobbitsch.art.dice import cube_of, unnamed_die
from gobbitsch.art.goblin import goblin, goblin_head
from gobbitsch.art.palette import CREAM
from gobbitsch.art.paths import rect
from gobbitsch.art.previews import state_picture
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put
from gobbitsch.art.scenery import bench
from gobbitsch.art.squig import squig
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.printing import diagrams
from gobbitsch.printing.examples import Example, Examples
from gobbitsch.printing.headings import MASTHEAD, masthead, step_heading
from gobbitsch.printing.sheet import SAFE, Job, sheet

_GAP = 3
_NUMBERS = (1, 2, None, 3, 4, 5, 6, 7)  # as on the rule sheet
CARD = Box(0, 0, (SAFE.width - _GAP - 0.6) / 2, (SAFE.height - MASTHEAD - 3 * _GAP - 0.3) / 4)
_LEFT = Box(2.5, 13, 39, CARD.height - 15.5)
_RIGHT = _LEFT._replace(x=CARD.right - 2.5 - _LEFT.width)


def picture_cards(job: Job) -> dict[str, Callable[[], Node]]:
    """What each card shows. The rule book at the table has them too."""
    examples, story = Examples(job.edition), partial(partial, _story, job)
    return {
        "set up": partial(_set_up, job),
        "move": story(examples.move()),
        "dice": story(examples.quick()) if job.edition.rules.quick else partial(_tries, job),
        "attack": story(examples.attack()),
        "squig": story(examples.squig()),
        "goeffel": story(examples.goeffel()),
        "jump": story(examples.jump()),
        "win": partial(_last_goblin, job),
    }


def picture_sheet(job: Job) -> Picture:
    _ = job.words
    headings = (
        _("Set up"),
        _("Move"),
        _("Three dice") if job.edition.rules.quick else _("No field fits?"),
        _("Attack"),
        _("The Squig"),
        _("The Göffel"),
        _("Jump and win"),
        _("The last team left wins"),
    )
    cards, laid = list(zip(headings, picture_cards(job).values(), strict=True)), []
    for index, (heading, draw) in enumerate(cards):
        card = group(
            inked(rect(*CARD, 4), CREAM, 0.4),
            step_heading(_NUMBERS[index], heading, 2.5, 6.5, 80 if index == len(cards) - 1 else 42),
            draw(),
        )
        row, column = divmod(index, 2)
        at = 0.3 + column * (CARD.width + _GAP), MASTHEAD + row * (CARD.height + _GAP)
        laid.append(put(card, *at))
    return sheet(masthead(job), *laid)


def _then(x: float, y: float, turn: float = 90, size: float = 9) -> Node:
    return put(marks.arrow(marks.GO), x, y, size / 100, turn)


def _story(job: Job, example: Example) -> Node:
    """The roll, and the pitch before and after."""
    edition, left, right = job.edition, _LEFT, _RIGHT
    tray = Box(_RIGHT.x, 1.3, 1 + 9.6 * len(example.dice), 10.6)
    parts = [diagrams.tray(edition, example.dice, tray)]
    for team in TEAMS:
        if len(example.after.goblins(team)) < len(example.before.goblins(team)):
            parts.append(put(_on_the_bench(job, team, 0), _RIGHT.right - 6, 10.3, 0.09))
    if example.hits:
        left, right = (box._replace(height=box.height - 9) for box in (left, right))
        parts.append(fit(cube_of(edition), Box(21, left.bottom + 1, 9, 9)))
        if edition.rules.die == "colours":  # the attacker picks the colours that miss
            parts.append(fit(unnamed_die(edition.look), Box(4, left.bottom + 1.3, 7, 7)))
            parts.append(fit(marks.cross(), Box(8.5, left.bottom + 5.5, 4.2, 4.2)))
            parts.append(fit(marks.finger(), Box(12.5, left.bottom + 1.5, 7, 7), -70))
        parts.append(diagrams.hit_row(edition, example.hits, Box(32, left.bottom + 1.3, 54, 8.6)))
    if example.after.won_by == "goeffel":
        parts.append(fit(icons.trophy(), Box(_RIGHT.right - 11, 1.2, 11, 11)))
    return group(
        diagrams.before(edition, example, left),
        diagrams.after(edition, example, right),
        _then(CARD.centre[0], left.centre[1]),
        *parts,
    )


def _set_up(job: Job) -> Node:
    """The pitch, and whose turn follows whose."""
    south, north = (goblin_head(team, job.edition.look.team_paint(team)) for team in TEAMS)
    x, y = _RIGHT.centre
    return group(
        fit(state_picture(job.edition), _LEFT),
        fit(south, Box(x - 10, y - 27, 20, 16)),
        fit(north, Box(x + 2, y + 2, 18, 16)),
        fit(squig(), Box(x - 21, y + 1, 18, 18)),
        _then(x + 9, y - 5, 155, 8),
        _then(x - 0.5, y + 14, 270, 7),
        _then(x - 9, y - 5, 25, 8),
    )


def _tries(job: Job) -> Node:
    """So many rolls that don't fit, and then a break."""
    edition, parts = job.edition, []
    tries, y = edition.rules.tries, _LEFT.centre[1]
    step = min(20, 56 / tries)
    for number in range(tries):
        x = 31 + (number - tries / 2) * step
        parts.append(fit(cube_of(edition), Box(x, y - step / 2, step, step).inset(0.6)))
        parts.append(fit(marks.cross(), Box(x + step / 2, y + step / 6, step / 2.2, step / 2.2)))
    nap = fit(icons.pass_turn(edition.look, "south"), Box(63, y - 14, 25.5, 26))
    return group(*parts, _then(63, y, size=7), nap)


def _on_the_bench(job: Job, team: Team, number: int) -> Node:
    sitter = goblin(team, job.edition.look.team_paint(team), number, "benched")
    return group(bench(), put(sitter, 0, 8))


def _last_goblin(job: Job) -> Node:
    look, goblins = job.edition.look, job.edition.rules.goblins
    columns = 1 if goblins == 1 else 2 if goblins <= 4 else 3
    rows, size = -(-goblins // columns), min(28, _LEFT.width / columns)
    benched = []
    for number in range(goblins):
        row, column = divmod(number, columns)
        x = _LEFT.centre[0] + (column - (columns - 1) / 2) * size
        y = _LEFT.centre[1] + (row - (rows - 1) / 2 + 0.3) * size
        benched.append(put(_on_the_bench(job, "north", number), x, y, size / 122))
    winner = goblin("south", look.team_paint("south"), 0, "cheering")
    return group(
        *benched,
        _then(CARD.centre[0], _LEFT.centre[1]),
        fit(winner, _RIGHT._replace(width=26)),
        fit(icons.trophy(), Box(_RIGHT.right - 15, _LEFT.centre[1] - 3, 16, 16)),
    )
