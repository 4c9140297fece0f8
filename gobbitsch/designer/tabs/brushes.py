"""The brushes, and what a tap on a field does with each. A refused tap is explained."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import AIR, GROUND, Figure, Figures
from gobbitsch.art.figures import marks, tool_icons
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.figures.special_fields import bush, rock, tunnel_mouth
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.designer.draft import Draft
from gobbitsch.game.board import Board
from gobbitsch.game.editions.names import Names
from gobbitsch.game.errors import SpecialFieldError
from gobbitsch.game.special.fields import MOST_TUNNELS, SpecialFields, SpecialKind
from gobbitsch.game.terms import FACES, Field, column_and_row
from gobbitsch.saves.designs import Design
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons, options
from gobbitsch.ui.url_state import UrlPart


class _Brush(NamedTuple):
    label: str
    picture: Callable[[], Picture]
    hint: str


_SPECIAL_BRUSHES = {
    "rock": _Brush(N_("Rock"), rock, N_("Nobody can stand on a rock.")),
    "bush": _Brush(N_("Bush"), bush, N_("The Squig never goes into a bush.")),
    "tunnel": _Brush(N_("Tunnel"), tunnel_mouth, N_("A tunnel has two ends. Tap the first one.")),
    "away": _Brush(
        N_("Remove"), tool_icons.waste_bin, N_("Tap a rock, a bush or a tunnel to remove it.")
    ),
}


@dataclass(frozen=True)
class BrushChoices:
    brush: Literal["face", SpecialKind, "away"] = "face"
    face: Annotated[int, FACES] = FACES[0]


@dataclass(frozen=True)
class Paint(Action):
    field: Field


class Bubble(NamedTuple):
    """Words on the board. Each of its `marks` becomes a CSS class."""

    text: str
    marks: tuple[str, ...] = ()


class _Refusal(NamedTuple):
    tapped: Field
    error: SpecialFieldError
    ringed: tuple[Field, ...]


class Brushes:
    """While a tunnel has only its entrance, `exits` are the fields where it may come out."""

    def __init__(self, url: UrlPart, draft: Draft, _: Translator) -> None:
        self.exits: tuple[Field, ...] = ()
        self._choices = url.state(BrushChoices())
        self._draft = draft
        self._ = _
        self._seen = draft.edition.board
        self._entrance: Field | None = None
        self._refusal: _Refusal | None = None

    def handle(self, action: Action) -> None:
        self._refusal = None
        if not isinstance(action, Paint) or action.field == self._entrance:
            self._forget()
        elif self._choices.now.brush == "tunnel" and not self._entrance:
            self._begin_tunnel(action.field)
        else:
            self._draft.change(lambda design: self._painted(design, action.field))

    def follow(self) -> None:
        if self._draft.edition.board != self._seen:
            self._seen = self._draft.edition.board
            self._forget()

    def tap(self, field: Field) -> Paint:
        """A tap on a new tunnel's entrance removes it. `when` keeps a double tap from that."""
        return Paint(field, when=int(field == self._entrance))

    def faces(self) -> Buttons:
        edition = self._draft.edition
        now = self._choices.now
        return tuple(
            Button(
                Names(edition, self._).face(face),
                self._choices.choose(face=face, brush="face"),
                die_of(edition, face),
                pressed=now == BrushChoices("face", face),
            )
            for face in FACES
        )

    def special(self) -> Buttons:
        looks = {
            name: (self._(kind.label), kind.picture()) for name, kind in _SPECIAL_BRUSHES.items()
        }
        return options(self._choices, "brush", looks)

    def bubble(self) -> Bubble | None:
        """Why the last tap was refused, or else what the brush does."""
        _ = self._
        if self._refusal:
            side = self._away_from(self._refusal.tapped)
            return Bubble(self._refusal.error.reason(_), ("refused", side))
        if self._entrance:
            return Bubble(_("Now tap where the tunnel comes out."))
        kind = _SPECIAL_BRUSHES.get(self._choices.now.brush)
        return Bubble(_(kind.hint)) if kind else None

    def figures(self, pitch: Pitch) -> Figures:
        """A tunnel's entrance while it waits for its exit, and the marks of a refusal."""
        placed: Figures = {}
        if self._entrance:
            centre = pitch.field(self._entrance).centre
            number = min(len(pitch.edition.board.tunnels), MOST_TUNNELS - 1)
            placed["ring", self._entrance] = Figure(marks.ring(), *centre, layer=GROUND)
            placed["entrance"] = Figure(tunnel_mouth(number), *centre, 0.85, layer=AIR)
        if self._refusal:
            for field in self._refusal.ringed:
                ring = marks.ring(attack=True)
                placed["ring", field] = Figure(ring, *pitch.field(field).centre, layer=GROUND)
            centre = pitch.field(self._refusal.tapped).centre
            placed["refused"] = Figure(marks.cross(), *centre, 0.6, layer=AIR)
        return placed

    def _forget(self) -> None:
        self.exits = ()
        self._entrance = None
        self._refusal = None

    def _away_from(self, field: Field) -> str:
        """The side of the board on which a bubble doesn't cover this field."""
        _column, row = column_and_row(field)
        return "below" if 2 * row >= self._draft.edition.board.height else "above"

    def _begin_tunnel(self, entrance: Field) -> None:
        board = self._draft.edition.board
        ends = entrance, board.special.other_end(entrance)
        others = [field for field in board.fields if field not in ends]
        errors = {end: board.refusal(_with_tunnel(board.special, entrance, end)) for end in others}
        self.exits = tuple(end for end in others if not errors[end])
        # The refusal of a plain exit tells what is wrong with the entrance itself.
        plain = min(others, key=lambda end: end in (*board.middle_fields, *board.special.fields))
        if self.exits:
            self._entrance = entrance
        elif error := errors[plain]:
            ringed = (field for field in error.fields if field in others and field != plain)
            self._refusal = _Refusal(entrance, error, tuple(ringed))

    def _painted(self, design: Design, field: Field) -> Design:
        board = design.edition.board
        if field not in board.fields:  # Another page has just made the board smaller.
            return design
        special = self._special_after(board, field)
        if error := board.refusal(special):
            self._refusal = _Refusal(field, error, error.fields)
            return design
        self._forget()
        now = self._choices.now
        faces = {field: now.face} if now.brush == "face" else {}
        return design.with_board(board.with_special(special).painted(faces))

    def _special_after(self, board: Board, field: Field) -> SpecialFields:
        special = board.special
        brush = self._choices.now.brush
        match brush:
            case "tunnel" if self._entrance:
                return _with_tunnel(special, self._entrance, field)
            case "face" if field not in board.rocks:  # A rock would hide the new face.
                return special
            case "face" | "away":
                return special.without(field)
        return special.with_kind(brush, field)


def _with_tunnel(special: SpecialFields, entrance: Field, end: Field) -> SpecialFields:
    """A new tunnel replaces a rock or a bush. Another tunnel stays, so the board refuses both."""
    replaced = {entrance, end} - {*special.tunnel_ends}
    return special.without(*replaced).joined(SpecialFields.of_kind("tunnel", entrance, end))
