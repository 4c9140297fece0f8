"""Puts a lineup's figures on the pitch."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias

from gobbitsch.art.board.lineup import BENCH, GOAL, Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.figures.dice import die_of, face_paint, unnamed_die
from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.scenery import perch
from gobbitsch.art.figures.special_fields import ladder, special_field
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import INK, STONE
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import Box, Node, Picture, flat, group, put
from gobbitsch.game.state import State
from gobbitsch.game.terms import MIDDLE, TEAMS, WALL, WALL_FACE, Face, Field, Spot, Team, enemy_of

STONES, GROUND, STANDING, AIR = range(4)  # The layers are drawn in this order.


@dataclass(frozen=True)
class Figure:
    """A picture with its origin at (x, y) on the pitch, or `lift` above that."""

    picture: Picture
    x: float
    y: float
    scale: float = 1.0
    turn: float = 0.0
    lift: float = 0.0
    opacity: float = 1.0
    layer: int = STANDING
    shadow: bool = False

    def drawn(self) -> Node:
        return put(self.picture, self.x, self.y - self.lift, self.scale, self.turn)


Figures: TypeAlias = dict[Hashable, Figure]
"""The figures on a pitch. A key is a `Goblin`, "squig", "goeffel", or a tuple for anything else."""


def figures(pitch: Pitch, lineup: Lineup, named: tuple[Team, Face] | None = None) -> Figures:
    """Place a lineup's figures. `named` is a wall and the colour named for it in this turn."""
    placed: Figures = {("wall", team): _wall_face(pitch, team, named) for team in TEAMS}
    if isinstance(lineup.goeffel, str):
        placed["goeffel"] = _goeffel(pitch, lineup.goeffel, guarded=lineup.goeffel == lineup.squig)
    placed["squig"] = _squig(pitch, lineup.squig)
    placed |= {who: _goblin(pitch, lineup, who) for who in lineup.places}

    covered = {*lineup.places.values(), lineup.squig, lineup.goeffel}
    if pitch.has_perch and lineup.goeffel == MIDDLE:
        covered |= {*pitch.edition.board.middle_fields}
        placed["perch"] = Figure(perch(), *pitch.fields.centre)
    for field in filter(covered.__contains__, pitch.edition.board.fields):
        placed["blank", field], placed["face", field] = _face_in_corner(pitch, field)
    if lineup.goeffel == MIDDLE:  # It comes last, so that no face in a corner hides it.
        placed["goeffel"] = placed.pop("goeffel")
    return placed


def named_wall(state: State) -> tuple[Team, Face] | None:
    """The wall whose colour has been named in this turn, and that colour."""
    return (enemy_of(state.team), state.wall_face) if state.wall_face else None


def drawing_order(placed: Figures) -> Figures:
    """Sort the figures from back to front, and add a shadow under each one that casts one."""
    shadows: Figures = {
        ("shadow", key): Figure(_shadow(), f.x, f.y, f.scale, opacity=f.opacity, layer=GROUND)
        for key, f in placed.items()
        if f.shadow
    }
    return dict(sorted((placed | shadows).items(), key=lambda item: _depth(item[1])))


def still(pitch: Pitch, placed: Figures) -> Picture:
    """The pitch with figures on it, as one picture."""
    drawn = (figure.drawn() for figure in drawing_order(placed).values())
    return Picture(group(backdrop(pitch), *drawn), pitch.box)


def _depth(figure: Figure) -> tuple[int, float]:
    return figure.layer, figure.y if figure.layer == STANDING else 0


def _goblin(pitch: Pitch, lineup: Lineup, who: Goblin) -> Figure:
    place = lineup.places[who]
    carries = lineup.goeffel == who
    cheers = lineup.winner == who.team
    pose: Pose = "carrying" if carries else "standing"
    if cheers:
        pose = "triumphant" if carries else "cheering"
    if place == BENCH:
        (x, y), scale = pitch.bench_place(who)
        pose = "benched"
        y += 8 * scale
    elif place == WALL:
        (x, y), scale = pitch.wall_place(who)
    elif place == GOAL:
        plaque = pitch.plaque(enemy_of(who.team))
        x = plaque.centre[0]
        y = plaque.y + 4
        scale = 0.66
    else:
        box = pitch.field(place)
        middle = pitch.edition.board.middle_fields
        # With few middle fields, a goblin on one is drawn smaller to leave room for the Göffel.
        ducks = lineup.goeffel == MIDDLE and place in middle and len(middle) < 4
        x = box.centre[0] + (0 if carries else 5)
        y = box.bottom - 13
        scale = 0.56 if ducks else 0.8
    picture = goblin(who.team, pitch.edition.look, who.number, pose)
    return Figure(picture, x, y, scale, shadow=place not in (BENCH, WALL, GOAL))


def _squig(pitch: Pitch, spot: Spot) -> Figure:
    if spot != MIDDLE:
        box = pitch.field(spot)
        return Figure(squig(), box.centre[0] + 4, box.bottom - 14, 0.8, shadow=True)
    x, y = pitch.fields.centre
    if pitch.has_perch:
        return Figure(squig(), x, y - 21, 0.48, layer=AIR)
    return Figure(squig(), x, y + 11, 0.6 if len(pitch.edition.board.middle_fields) == 4 else 0.46)


def _goeffel(pitch: Pitch, spot: Spot, *, guarded: bool) -> Figure:
    """Place the Göffel. Where the Squig is, it lies flat at its feet, in full view."""
    x, y = pitch.centre(spot)
    if spot == MIDDLE and pitch.has_perch:
        return Figure(goeffel(), x - 14, y - 22, 0.85, 90, layer=AIR)
    if not guarded:
        return Figure(goeffel(), x - 8, y + 13, 0.9, 30, layer=AIR if spot == MIDDLE else STANDING)
    right, down, size = (-18, 22, 1.0) if spot == MIDDLE else (4, 36, 0.76)
    return Figure(goeffel(), x + right, y + down, size, 88, layer=AIR)


def _face_in_corner(pitch: Pitch, field: Field) -> tuple[Figure, Figure]:
    """Cover an occupied field's face and repeat it in a corner, as half-hidden pips mislead."""
    box = pitch.field(field)
    face = pitch.edition.board[field]
    special = special_field(pitch.edition, field, shows_face=False)
    cover = special or _blank(face_paint(pitch.edition, face) or STONE)
    blank = Figure(cover, *box.centre, layer=STONES)
    return blank, Figure(die_of(pitch.edition, face), box.x + 19, box.bottom - 20, 0.32, layer=AIR)


def _wall_face(pitch: Pitch, team: Team, named: tuple[Team, Face] | None) -> Figure:
    if pitch.edition.rules.easy_jump:
        picture = ladder()
    elif not pitch.edition.rules.the_die.is_coloured:
        picture = die_of(pitch.edition, WALL_FACE)
    elif named and named[0] == team:
        picture = die_of(pitch.edition, named[1])
    else:
        picture = unnamed_die(pitch.edition.look)
    plaque = pitch.plaque(team)
    return Figure(picture, *plaque.centre, plaque.width / picture.box.width, layer=GROUND)


@cache
def _shadow() -> Picture:
    return Picture(flat(oval(0, -1, 30, 7), INK, 0.25), Box(-31, -9, 62, 16))


@lru_cache(maxsize=64)
def _blank(paint: str) -> Picture:
    return Picture(flat(rect(-37, -39, 74, 75, 13), paint), Box(-38, -40, 76, 77))
