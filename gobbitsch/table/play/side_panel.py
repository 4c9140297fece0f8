"""What is beside the board: the teams, who is ahead, the tray, and the buttons to play with."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.figures.dice import cube_of, die_of
from gobbitsch.art.figures.goblin import Pose, goblin_head
from gobbitsch.art.figures.portraits import Portrait
from gobbitsch.art.palette import legible_on
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import percent
from gobbitsch.computer.win_chance import chance_of
from gobbitsch.game.editions.names import Names
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import FACES, TEAMS, Face, Mover, Team
from gobbitsch.table.actions import AnswerUndo, Tap
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.moods import moods
from gobbitsch.table.session.moments import Beat
from gobbitsch.table.session.offers import Control
from gobbitsch.table.session.referee import Referee
from gobbitsch.table.session.tray import Tray
from gobbitsch.ui.controls import Button, Buttons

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
    has_turn: bool
    stars: tuple[bool, ...]  # A match has a star for each win needed, true once it is earned.
    stars_label: str

    @property
    def name_sizes(self) -> tuple[str, ...]:
        """The CSS classes that set a long name smaller, so that it fits its card."""
        longest_word = max(map(len, self.name.split()))
        sizes = {"long": len(self.name) > 8, "long-word": longest_word > 12}
        return tuple(size for size, applies in sizes.items() if applies)


def team_cards(
    narrator: Narrator,
    portraits: Mapping[Team, Portrait],
    match: Match,
    turn: Mover | None,
    beats: Iterable[Beat],
) -> Iterator[TeamCard]:
    """The `portraits` of computer players take the place of their goblins' heads."""
    _ = narrator.translator
    look = narrator.names.edition.look
    for team, pose in moods(beats).items():
        head = portraits[team](pose) if team in portraits else goblin_head(team, look, 0, pose)
        wins = match.wins(team)
        stars = tuple(star < wins for star in range(match.wins_needed) if match.wins_needed > 1)
        label = _.ngettext("{count} game won", "{count} games won", wins).format(count=wins)
        yield TeamCard(team, narrator.names.team(team), head, pose, team == turn, stars, label)


class LeadShare(NamedTuple):
    """One team's part of the bar that shows who is ahead."""

    name: str
    chance: float
    told: str
    paint: str
    ink: str

    @property
    def has_room(self) -> bool:
        """Whether this part of the bar is wide enough for its words."""
        return self.chance >= 0.3


def lead_shares(narrator: Narrator, souths: float | None) -> Iterator[LeadShare]:
    """`souths` is south's chance to win, or None until the first estimate has come."""
    _ = narrator.translator
    names = narrator.names
    for team in TEAMS:
        chance = 0.5 if souths is None else chance_of(team, souths)
        told = percent(chance, _)
        if souths is None:
            told = "…"
        elif chance not in (0, 1):
            told = _("about {odds}").format(odds=told)
        paint = names.edition.look.team_paint(team)
        yield LeadShare(names.team(team), round(chance, 3), told, paint, legible_on(paint))


class DieSide(NamedTuple):
    picture: Picture
    name: str
    is_wanted: bool


@dataclass(frozen=True)
class TrayView:
    tray: Tray
    rolled: tuple[DieSide, ...]
    unrolled: tuple[Picture, ...]
    sides: tuple[DieSide, ...]  # These are all six sides of the die, even if two are alike.
    tries: tuple[bool, ...]  # Each try of the turn is true while it is left.
    tumble: float  # The dice tumble for so many seconds, and show no result until then.


def tray_view(names: Names, tray: Tray, tumble: float = 0) -> TrayView:
    edition = names.edition

    def side(face: Face) -> DieSide:
        return DieSide(die_of(edition, face), names.face(face), face in tray.wanted)

    return TrayView(
        tray,
        rolled=tuple(map(side, tray.faces)),
        unrolled=(cube_of(edition),) * tray.waiting,
        sides=tuple(map(side, edition.rules.the_die.sides)),
        tries=tuple(number < tray.tries for number in range(tray.all_tries)),
        tumble=tumble,
    )


def undo_answers(when: int, _: Translator) -> Buttons:
    marks = ("next", "tile")
    return (
        Button(_("No, play on"), AnswerUndo(False, when=when), icons.go(), marks=marks),
        Button(_("Yes, take it back"), AnswerUndo(True, when=when), icons.undo(), marks=marks),
    )


def choice_buttons(
    referee: Referee, narrator: Narrator, hinted: Collection[Control], when: int
) -> Iterator[Button]:
    """The buttons for all that the referee offers, apart from the board's and the roll."""
    _ = narrator.translator
    offer = referee.offer()
    state = referee.now.state

    def button(control: Control, label: str, picture: Picture, *kind: str) -> Button:
        marks = ("next", "hinted") if control in hinted else ("next",)
        return Button(label, Tap(control, when=when), picture, marks=marks + kind)

    for name, (label, icon) in _CHOICES.items():
        if name in offer:
            yield button(name, _(label), icon(referee.edition.look, state.team), "tile", name)
    for face in filter(offer.__contains__, FACES):
        kind = ("face", "for-wall") if state.phase is Phase.NAME else ("face",)
        die = button(face, narrator.names.face(face), die_of(referee.edition, face), *kind)
        is_crossed_out = face in referee.pick.faces if state.phase is Phase.AVOID else None
        yield replace(die, pressed=is_crossed_out)
    if "again" in offer and referee.now.match.winner:
        yield button("again", _("Play again"), icons.again(), "big", "again")
    elif "again" in offer:
        yield button("again", _("Next game"), icons.go(), "big", "again")
