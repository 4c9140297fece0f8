"""Before a game: what to play, who plays and who starts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.scene import Picture
from gobbitsch.base.direction import isolated
from gobbitsch.computer.roster import Player
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.match import WINS_FOR_A_MATCH, Match
from gobbitsch.game.rules import Rules
from gobbitsch.game.terms import TEAMS, Team, enemy_of
from gobbitsch.table.choices import PlayModes
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.play_modes import brisk_switch, facing_switch
from gobbitsch.table.session.referee import Referee, near_wall
from gobbitsch.table.start.board_picker import board_picker
from gobbitsch.table.start.seats import Seat, Seats
from gobbitsch.ui.controls import Button, Buttons, FormControl, TextBox, options
from gobbitsch.ui.parts.edition_form import EditionForm, die_buttons, house_rules
from gobbitsch.ui.url_state import UrlPart, UrlState


@dataclass(frozen=True)
class MatchChoices:
    first: Team = "south"
    wins: Annotated[int, (1, WINS_FOR_A_MATCH)] = 1
    real_dice: bool = False


@dataclass(frozen=True)
class StartFormView:
    pairing: str
    facing: Button | None
    unusual: tuple[str, ...]  # These name the unusual choices while "More choices" is closed.
    boards: Buttons
    brisk: Button
    game_options: tuple[Buttons, ...]
    heads: tuple[Picture, ...]
    opponent: Seat
    own_seat: Seat
    names: tuple[TextBox, ...]
    starters: Buttons
    house_rules: tuple[FormControl, ...]


class StartForm:
    def __init__(self, form: EditionForm, players: Mapping[Team, Player], url: UrlPart) -> None:
        self._ = form.translator
        self.seats = Seats(players, url, self._)
        self.edition_form = form
        self._choices = url.state(MatchChoices())
        self._modes = url.state(PlayModes())

    @property
    def states(self) -> tuple[UrlState[Any], ...]:
        """The parts of the address that hold the start panel's choices."""
        form = self.edition_form
        return form.choices, form.rule_choices, self.seats.choices, self._choices, self._modes

    def edition(self) -> Edition:
        return self.seats.named(self.edition_form.edition())

    def referee(self, seed: int) -> Referee:
        chosen = self._choices.now
        match = Match(chosen.first, chosen.wins)
        players = self.seats.players()
        return Referee(self.edition(), match, seed, players, real_dice=chosen.real_dice)

    def view(self) -> StartFormView:
        _ = self._
        form = self.edition_form
        edition = self.edition()
        names = Names(edition, _)
        quick = tuple(
            Button(label, form.set_rule("quick", on), picture, pressed=on == edition.rules.quick)
            for on, label, picture in (
                (False, _("Ordinary: one die"), cube_of(edition)),
                (True, _("Quick: three dice"), icons.three_dice(edition)),
            )
        )
        dice = {
            False: (_("Dice on the screen"), tool_icons.die_on_screen(edition)),
            True: (_("Real dice"), tool_icons.die_from_hand(edition)),
        }
        wins = {
            1: (_("One game"), icons.trophy()),
            WINS_FOR_A_MATCH: (_("Match: two wins"), icons.match_stars()),
        }
        label = _("{team} first")
        starters = {
            team: (label.format(team=names.team(team)), goblin_head(team, edition.look))
            for team in TEAMS
        }
        game_options = (
            die_buttons(edition, _, form.set_rule),
            quick,
            options(self._choices, "real_dice", dice),
            options(self._choices, "wins", wins),
        )
        first = options(self._choices, "first", starters)
        brisk = brisk_switch(self._modes, _, enabled=not self._choices.now.real_dice)
        # In each pair of buttons, the first is the usual choice.
        seldom = [*(pair[1] for pair in game_options), brisk, first[1]]
        unusual = [isolated(edition.title), *(button.label for button in seldom if button.pressed)]
        if edition.rules != Rules(die=edition.rules.die, quick=edition.rules.quick):
            unusual.append(_("House rules"))
        computers = self.seats.players()
        near = near_wall(computers)
        seats = {team: self.seats.seat(team, edition.look) for team in TEAMS}
        opponent = seats[enemy_of(near)]
        if len(computers) == len(TEAMS):
            opponent = opponent._replace(about=_("Two computers play. You only watch."))
        return StartFormView(
            pairing=Narrator(edition, _).pairing(),
            facing=None if computers else facing_switch(self._modes, _, enabled=True),
            unusual=tuple(filter(None, unusual)),
            boards=board_picker(form),
            brisk=brisk,
            game_options=game_options,
            heads=tuple(seat.head for seat in seats.values()),
            opponent=opponent,
            own_seat=seats[near],
            names=form.name_boxes(team for team in TEAMS if team not in computers),
            starters=first,
            house_rules=house_rules(edition.rules, _, form.set_rule),
        )
