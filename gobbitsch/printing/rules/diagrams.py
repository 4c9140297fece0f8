"""Draws the examples: cut-outs of the pitch as the screen shows it."""

from collections.abc import Sequence
from dataclasses import replace

from gobbitsch.art.board.lights import lights
from gobbitsch.art.board.lineup import GOAL, Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import figures, named_wall, still
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.palette import INK, LEAF
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put, stroke
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import FACES, MIDDLE, WALL, Face
from gobbitsch.printing.rules.examples import RuleExample

_MARGIN = 16  # So much of the pitch shows around an example's fields.


def before(edition: Edition, example: RuleExample, box: Box) -> Node:
    """Draws the position before an example's step, with the possible moves lit up."""
    pitch = Pitch(edition)
    state = example.before
    lineup = Lineup.of(state)
    placed = figures(pitch, lineup, named_wall(state))
    occupied = {*state.south, *state.north} - {WALL}
    ways = {
        (o, GOAL if target == WALL else target): target in occupied for o, target in example.ways
    }
    lit = lights(pitch, "south", ways, set(), placed)
    return _cut_out(still(pitch, placed | lit), _focus(pitch, example), box)


def after(edition: Edition, example: RuleExample, box: Box) -> Node:
    pitch = Pitch(edition)
    lineup = Lineup.of(example.after)
    if example.after.won_by != "goeffel":
        lineup = replace(lineup, winner=None)  # With teams of one, a hit would show a victory.
    placed = figures(pitch, lineup, named_wall(example.before))
    return _cut_out(still(pitch, placed), _focus(pitch, example), box)


def tray(edition: Edition, faces: Sequence[Face], box: Box) -> Node:
    """The dice that were rolled, on green felt, so that none is taken for a field."""
    if not faces:
        return group()
    size = min(box.width, box.height)
    dice = []
    for index, face in enumerate(faces):
        along = (index - (len(faces) - 1) / 2) * size * 0.9
        x, y = (along, 0.0) if box.width > box.height else (0.0, along)
        dice.append(put(die_of(edition, face), x, y, size / 135, 8 if index % 2 else -8))
    return group(inked(rect(*box, 2.5), LEAF, 0.45), put(group(*dice), *box.centre))


def hit_row(edition: Edition, hits: Sequence[Face], box: Box) -> Node:
    """Draws the die's six sides, each with a tick if it hits, or else a cross."""
    step = box.width / len(FACES)
    size = min(step * 0.82, box.height * 0.82)
    parts = []
    for index, face in enumerate(edition.rules.the_die.sides):
        side = Box(box.x + index * step, box.y, size, size)
        verdict = Box(side.x + size * 0.62, side.y + size * 0.62, size * 0.6, size * 0.6)
        parts.append(fit(die_of(edition, face), side))
        parts.append(fit(marks.tick() if face in hits else marks.cross(), verdict))
    return group(*parts)


def _focus(pitch: Pitch, example: RuleExample) -> Box:
    boxes = [pitch.field(spot) for spot in example.focus if spot not in (WALL, MIDDLE)]
    left = min(box.x for box in boxes)
    right = max(box.right for box in boxes)
    top = min(box.y for box in boxes)
    bottom = max(box.bottom for box in boxes)
    if WALL in example.focus:
        bottom = pitch.box.bottom - _MARGIN
    if MIDDLE in example.focus:
        top = min(top, pitch.fields.centre[1] - 35)
        right = max(right, pitch.fields.centre[0] + 35)
    if example.after.won_by == "goeffel":
        top = pitch.box.y + _MARGIN
        left = min(left, pitch.plaque("north").x - 10)
        right = max(right, pitch.plaque("north").right + 30)
    return Box(left, top, right - left, bottom - top).inset(-_MARGIN)


def _cut_out(picture: Picture, focus: Box, box: Box) -> Node:
    """Cuts out the focus, and as much of the pitch around it as fills the box."""
    whole = picture.box.inset(4)
    scale = min(box.width / focus.width, box.height / focus.height)
    scale = max(scale, box.width / whole.width, box.height / whole.height)
    width = box.width / scale
    height = box.height / scale
    x = min(max(focus.centre[0] - width / 2, whole.x), whole.right - width)
    y = min(max(focus.centre[1] - height / 2, whole.y), whole.bottom - height)
    frame = rect(*box, 2.5)
    shown = put(picture, box.x - x * scale, box.y - y * scale, scale)
    return group(group(shown, clip=frame), stroke(frame, INK, 0.45))
