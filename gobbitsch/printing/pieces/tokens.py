"""The pieces to cut out. All are equally wide, so that they pack into columns."""

from typing import NamedTuple

from gobbitsch.art.figures import icons, marks, scenery
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, FUR_DARK, GOLD, GOLD_LIGHT, WHITE, legible_on
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, flat, group, inked, put
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.game.match import WINS_FOR_A_MATCH
from gobbitsch.game.terms import FACES, TEAMS, Face, Team
from gobbitsch.printing.options import Tokens
from gobbitsch.printing.sheet import LINE, TOKEN, PrintContext, cut, fold

HEIGHT = 35  # A standee is this high when it stands.
_FOOT = 12.5
LENGTH = 2 * (HEIGHT + _FOOT)  # A standee is this long before it is folded.
_STRIP = Box(-TOKEN / 2, -LENGTH / 2, TOKEN, LENGTH)
_SQUARE = Box(-TOKEN / 2, -TOKEN / 2, TOKEN, TOKEN)
_DISC = TOKEN / 2 - 0.4
_SMALL_DISC = 9
_PRONGS = 19  # So much of the Göffel's strip is glued together.


class _Token(NamedTuple):
    picture: Picture | None  # A blank token has none.
    paint: str
    name: str
    black_in_outline: bool = False  # It tells the teams apart on a black and white copy.
    has_own_name: bool = False


class _Chip(NamedTuple):
    """A flat piece, which is cut out as a disc or as a square."""

    radius: float
    paint: str
    inside: Node
    black_in_outline: bool = False


def pieces(context: PrintContext, style: Tokens, *, square: bool) -> list[Picture]:
    """The pieces that one pair of players needs. Each has its origin in its middle."""
    rules = context.edition.rules
    figures = _tokens(context)
    strips = [*map(_standee, figures), _goeffel_pegs(context)] if style != "discs" else []
    chips = [*map(_disc, figures), _goeffel_disc()] if style != "standees" else []
    chips += [_score_marker(context, team) for team in TEAMS]
    if rules.the_die.is_coloured:
        chips += [_avoid_marker(context, face) for face in FACES]
    if rules.names_the_wall:
        chips += [_wall_marker(context, face) for face in FACES]
    return [*strips, _score_track(context), *map(_square if square else _round, chips)]


def blank_pieces(context: PrintContext, style: Tokens, *, square: bool) -> list[Picture]:
    """Blank pieces to draw on: one for each goblin, in its team's colour, and the Squig's."""
    figures = [_Token(None, each.paint, "", each.black_in_outline) for each in _tokens(context)]
    strips = [*map(_standee, figures)] if style != "discs" else []
    chips = [*map(_disc, figures)] if style != "standees" else []
    return [*strips, *map(_square if square else _round, chips)]


def _tokens(context: PrintContext) -> list[_Token]:
    """The goblins of both teams, and the Squig."""
    look = context.edition.look
    names = context.names
    tokens = []
    for team in TEAMS:
        paint = look.team_paint(team)
        is_dark = team == "north"
        for number in range(context.edition.rules.team_size(team)):
            own = names.goblin(team, number)
            name = own or names.team(team)
            tokens.append(_Token(goblin(team, look, number), paint, name, is_dark, bool(own)))
    return [*tokens, _Token(squig(), FUR_DARK, context.squig_name, has_own_name=bool(names.squig))]


def _piece(box: Box, *nodes: Node) -> Picture:
    return Picture(group(*nodes), box.inset(-LINE))  # The cut line needs room.


def length_of(piece: Picture) -> float:
    return round(piece.box.height - 2 * LINE, 3)


def _folded(half: Node, *folds: float) -> Picture:
    """A strip that is folded in the middle, so that its halves stand back to back."""
    creases = (fold(line((_STRIP.x, y), (_STRIP.right, y))) for y in folds)
    return _piece(_STRIP, half, put(half, turn=180), *creases, cut(rect(*_STRIP)))


def _standee(figure: _Token) -> Picture:
    picture, paint, name, black, _has_own_name = figure
    foot = Box(_STRIP.x + 1, HEIGHT + 1, TOKEN - 2, _FOOT - 2)
    room = Box(_STRIP.x + 1.8, HEIGHT + 1.3, TOKEN - 3.6, _FOOT - 2.6)
    half = group(
        flat(rect(_STRIP.x, 0, TOKEN, HEIGHT + _FOOT), CREAM if picture else WHITE),
        inked(rect(foot.x, HEIGHT - 5, foot.width, 4, 1.5), paint, LINE, solid=black),
        inked(rect(*foot, 1.5), paint if picture else WHITE, LINE),
        fit(picture, Box(_STRIP.x + 0.5, 4.5, TOKEN - 1, HEIGHT - 7.5)) if picture else group(),
        paragraph_to_fit(name, room, 4.2, bold=True, anchor="middle", fill=legible_on(paint)),
    )
    return _folded(half, -HEIGHT, 0, HEIGHT)


def _goeffel_pegs(context: PrintContext) -> Picture:
    """Two tall Göffels, one a spare. Only the head is glued, so the legs slide over a standee."""
    hint = context._("no glue")
    peg = group(
        flat(rect(-TOKEN / 4, 0, TOKEN / 2, LENGTH / 2), GOLD_LIGHT),
        flat(rect(-TOKEN / 4, _PRONGS, TOKEN / 2, LENGTH / 2 - _PRONGS), GOLD),
        put(goeffel(gleaming=False), 0, 23.5, 0.365),
        paragraph_to_fit(hint, Box(-5.5, HEIGHT + 1, 11, _FOOT - 2), 2.6, anchor="middle"),
    )
    both = put(peg, -TOKEN / 4), put(peg, TOKEN / 4), cut(line((0, 0), (0, LENGTH / 2)))
    return _folded(group(*both), 0)


def _round(chip: _Chip) -> Picture:
    edge = oval(0, 0, chip.radius)
    ground = Shape(edge, chip.paint, solid=chip.black_in_outline)
    return _piece(_SQUARE, ground, group(chip.inside, clip=edge), cut(edge))


def _square(chip: _Chip) -> Picture:
    """All squares have one size, so that a guillotine cuts a whole row at once."""
    edge = rect(*_SQUARE)
    ground = flat(rect(*_SQUARE.inset(0.6), 1.5), chip.paint)  # The cut line shows on white.
    ring = Shape(oval(0, 0, _DISC - 0.4), chip.paint, solid=chip.black_in_outline)
    inside = group(put(chip.inside, scale=_DISC / chip.radius), clip=edge)
    return _piece(_SQUARE, ground, ring, inside, cut(edge))


def _disc(figure: _Token) -> _Chip:
    parts: list[Node] = [inked(oval(0, 0, _DISC - 2), CREAM if figure.picture else WHITE, 0.2)]
    if figure.picture:
        room = Box(-10, -10.4, 20, 16.5) if figure.has_own_name else Box(-10, -10, 20, 19)
        parts.append(fit(figure.picture, room))
    if figure.has_own_name:
        parts += [
            inked(rect(-10.2, 2.4, 20.4, 4.4, 2.2), WHITE, 0.2),
            label(figure.name, 0, 4.6, 3.4, 19),
        ]
    return _Chip(_DISC, figure.paint, group(*parts), figure.black_in_outline)


def _goeffel_disc() -> _Chip:
    """The disc is small, so that the team's colour still shows when it lies on its carrier."""
    return _Chip(_SMALL_DISC, GOLD_LIGHT, fit(goeffel(), Box(-8.5, -8.5, 17, 17), 35))


def _score_track(context: PrintContext) -> Picture:
    """The track for a match, on which each team walks towards the trophy in the middle."""
    step = LENGTH / (2 * WINS_FOR_A_MATCH + 1)
    spot = Box(-step / 2, -step / 2, step, step).inset(0.6)
    ring = inked(oval(0, 0, spot.width / 2), WHITE, LINE)
    parts: list[Node] = [fit(icons.trophy(), spot)]
    for side, team in zip((-1, 1), TEAMS, strict=True):
        for wins in range(WINS_FOR_A_MATCH):
            shown = marks.gold_star() if wins else goblin_head(team, context.edition.look)
            place = group(ring, fit(shown, spot.inset(2.2)))
            parts.append(put(place, side * step * (WINS_FOR_A_MATCH - wins)))
    caption = label(context._("Match: two wins"), 0, TOKEN / 2 - 2.8, 3, LENGTH - 4)
    track = group(put(group(*parts), 0, -2.2), caption)
    return _piece(_STRIP, flat(rect(*_STRIP), CREAM), put(track, turn=90), cut(rect(*_STRIP)))


def _score_marker(context: PrintContext, team: Team) -> _Chip:
    head = fit(goblin_head(team, context.edition.look), Box(-7.5, -8, 15, 13))
    star = fit(marks.gold_star(), Box(-2.8, 3, 5.6, 5.6))
    return _Chip(_SMALL_DISC, GOLD_LIGHT, group(head, star))


def _avoid_marker(context: PrintContext, face: Face) -> _Chip:
    shown = fit(die_of(context.edition, face), Box(-7, -5.5, 14, 14))
    caption = label(context._("avoid"), 0, -8.2, 3, 12)
    cross = fit(marks.cross(), Box(1.5, 1.5, 7.5, 7.5))
    return _Chip(_DISC, WHITE, group(shown, caption, cross))


def _wall_marker(context: PrintContext, face: Face) -> _Chip:
    wall = put(scenery.bricks(Box(-40, -40, 80, 80)), scale=0.36)
    shown = fit(die_of(context.edition, face), Box(-7.5, -7.5, 15, 15))
    return _Chip(_DISC, WHITE, group(wall, shown))
