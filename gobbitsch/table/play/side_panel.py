"""Beside the board: the teams, the tray, and the buttons to play with."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import cube_of, die_of
from gobbitsch.art.figures.goblin import Pose, goblin_head
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import FACES, Face, Team
from gobbitsch.table.actions import AnswerUndo, Tap
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.moods import moods
from gobbitsch.table.session.moments import Beat
from gobbitsch.table.session.offers import Control
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.session.tray import Tray
from gobbitsch.ui.controls import Button

_CHOICES = {
    "jump": (N_("Jump"), icons.jump),
    "attack": (N_("Attack"), icons.attack),
    "advance": (N_("Advance"), icons.advance),
    "stay": (N_("Stay"), icons.stay),
    "pass": (N_("Pass"), icons.pass_turn),
}


class TeamCard(NamedTuple):
    team: Team
    name: str
    head: Picture
    pose: Pose
    stars: tuple[bool, ...]  # A match has a star for each win needed, true once it is earned.

    @property
    def name_sizes(self) -> tuple[str, ...]:
        """A long name is set smaller, so that it fits its card."""
        longest_word = max(map(len, self.name.split()))
        sizes = {"long": len(self.name) > 8, "long-word": longest_word > 12}
        return tuple(size for size, applies in sizes.items() if applies)


class Side(NamedTuple):
    """One side of the die, as the tray shows it."""

    picture: Picture
    name: str
    is_wanted: bool


@dataclass(frozen=True)
class TrayView:
    """The dice `tumble` for so many seconds, and show no result until then."""

    tray: Tray
    sides: Mapping[Face, Side]
    die: tuple[Side, ...]  # It has all six sides, even if two are alike.
    cube: Picture
    tumble: float


class SidePanel:
    def __init__(
        self, referee: Referee, narrator: Narrator, portraits: Mapping[Team, Portrait]
    ) -> None:
        """The `portraits` of computer players take the place of their goblins' heads."""
        self._referee = referee
        self._narrator = narrator
        self._ = narrator.translator
        self._edition = referee.edition
        self._portraits = portraits

    def cards(self, match: Match, beats: Iterable[Beat]) -> tuple[TeamCard, ...]:
        stars = range(match.wins_needed if match.wins_needed > 1 else 0)
        return tuple(
            TeamCard(
                team,
                self._narrator.names.team(team),
                self._head(team, pose),
                pose,
                tuple(star < match.wins(team) for star in stars),
            )
            for team, pose in moods(beats).items()
        )

    def _head(self, team: Team, pose: Pose) -> Picture:
        if portrait := self._portraits.get(team):
            return portrait(pose)
        return goblin_head(team, self._edition.look, 0, pose)

    def tray(self, tray: Tray, tumble: float = 0) -> TrayView:
        sides = {
            face: Side(
                die_of(self._edition, face), self._narrator.names.face(face), face in tray.wanted
            )
            for face in FACES
        }
        return TrayView(
            tray,
            sides,
            tuple(sides[face] for face in self._edition.rules.the_die.sides),
            cube_of(self._edition),
            tumble,
        )

    def undo_answers(self, when: int) -> tuple[Button, ...]:
        _ = self._
        own = ("next", "tile")
        return (
            Button(_("No, play on"), AnswerUndo(False, when=when), icons.go(), marks=own),
            Button(_("Yes, take it back"), AnswerUndo(True, when=when), icons.undo(), marks=own),
        )

    def choices(
        self, offer: Collection[Control], hinted: Collection[Control], when: int
    ) -> tuple[Button, ...]:
        controls: tuple[Control, ...] = (*_CHOICES, *FACES, "again")
        return tuple(
            self._choice(
                Tap(control, when=when), ("next", "hinted") if control in hinted else ("next",)
            )
            for control in controls
            if control in offer
        )

    def _choice(self, tap: Tap, own: tuple[str, ...]) -> Button:
        _ = self._
        now = self._referee.now
        if isinstance(face := tap.control, int):
            crossed = face in self._referee.pick.faces if now.state.phase is Phase.AVOID else None
            label = self._narrator.names.face(face)
            picture = die_of(self._edition, face)
            kind = ("face", "for-wall") if now.state.phase is Phase.NAME else ("face",)
            return Button(label, tap, picture, pressed=crossed, marks=(*own, *kind))
        if tap.control == "again":
            label = _("Play again") if now.match.winner else _("Next game")
            picture = icons.again() if now.match.winner else icons.go()
            return Button(label, tap, picture, marks=(*own, "big", "again"))
        label, icon = _CHOICES[str(tap.control)]
        picture = icon(self._edition.look, now.state.team)
        return Button(_(label), tap, picture, marks=(*own, "tile", str(tap.control)))
