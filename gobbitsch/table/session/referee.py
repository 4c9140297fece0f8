"""Runs games at the table: takes clicks, rolls the dice, and remembers everything for Undo."""

import random
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import pairwise

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.base.translator import Translator
from gobbitsch.computer.champion import champion, lively_champion
from gobbitsch.computer.coach import Hint
from gobbitsch.computer.roster import Player
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.phase import CHANCE, Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Move, Roll, Step
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.table.cast import with_cast_names
from gobbitsch.table.session.dice import Dice
from gobbitsch.table.session.game_history import GameHistory
from gobbitsch.table.session.moments import Beat, Moment
from gobbitsch.table.session.offers import Control, Offer, Pick, Play, act_of, drags, offer


def near_wall(computers: Collection[Team]) -> Team:
    """The team whose wall is at the bottom: that of a child who plays alone, or else south."""
    return "north" if list(computers) == ["south"] else "south"


class Referee:
    is_guided = False

    def __init__(
        self,
        edition: Edition,
        match: Match,
        seed: int,
        players: Mapping[Team, Player] | None = None,
        *,
        real_dice: bool = False,
    ) -> None:
        """`players` has a computer player for each team that no child plays."""
        self.edition = edition
        self.real_dice = real_dice
        self.players = players or {}
        self.pick = Pick()
        first = Moment.first(self._set_up(match), Dice(seed), match)
        self.games = [GameHistory([first])]  # These are the games of the current match.

    @property
    def moments(self) -> list[Moment]:
        """The moments of the current game."""
        return self.games[-1].moments

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @property
    def near(self) -> Team:
        return near_wall(self.players)

    def named_edition(self, _: Translator) -> Edition:
        """The edition as it is shown, with the computer players' names in this language."""
        return with_cast_names(self.edition, self.players, _)

    def offer(self) -> Offer:
        if self.rolls_by_hand(self.now.state):
            return {face: Play(Roll(face)) for face in self.edition.rules.the_die.faces}
        return {} if self.computer else offer(self.now, self.pick)

    def drags(self) -> dict[tuple[Control, Control], Play]:
        return {} if self.computer else drags(self.now)

    def advice(self, _: Translator) -> Hint | None:
        """A hint that is shown without being asked for. Only the guided game has any."""
        return None

    def rolls_by_hand(self, state: State) -> bool:
        """Whether a child rolls a real die now, for a team or the Squig. The table draws lots."""
        return (
            self.real_dice
            and state.phase in CHANCE - {Phase.LOT}
            and state.turn not in self.players
            and len(self.players) < len(TEAMS)
        )

    @property
    def is_rolling_on(self) -> bool:
        """Whether a child's next roll is a further try, or the roll of an attack or a jump."""
        state = self.now.state
        if self.real_dice or self.computer or self.is_guided:
            return False
        if state.phase is Phase.ROLL:
            return self.now.step is not None and self.moments[-2].state.turn == state.turn
        return state.phase in (Phase.ATTACK_ROLL, Phase.JUMP_ROLL)

    def click(self, control: Control) -> list[Beat]:
        """Do what a click means, and return the beats to show. A stray click does nothing."""
        offered = self.offer()
        if control not in offered:
            return []
        match offered[control]:
            case Pick() as pick:
                self.pick = pick
            case Play() as play:
                return self.play(play)
            case None if control == "roll":
                return self._go_on(self._after_chance(self.now))
            case None:
                self.open_next_game()
        return []

    def play(self, play: Play) -> list[Beat]:
        return self._go_on(self._after(self.now, *play))

    @property
    def computer(self) -> Player | None:
        """The computer player whose turn it is."""
        turn = self.now.state.turn
        return self.players.get(turn) if turn == "south" or turn == "north" else None

    def computers_question(self) -> tuple[Player, State, random.Random] | None:
        """The arguments of `choice_of` for a worker, or None unless a computer must choose."""
        state = self.now.state
        if not self.computer or state.chances():
            return None
        player = self.computer
        if player is champion:
            player = partial(lively_champion, idle_rounds=self.games[-1].idle_rounds(state.team))
        return player, state, self.now.dice.for_a_player(len(self.moments))

    def play_for_computer(self, step: Step | None) -> list[Beat]:
        """Play the computer's choice, or roll for the computer if `step` is None."""
        return self._go_on(self._after(self.now, step) if step else self._after_chance(self.now))

    @property
    def can_undo(self) -> bool:
        return self.pick != Pick() or self.now.can_undo

    def since_last_choice(self) -> list[Moment]:
        """The moment that Undo would go back to and all since. A half-made choice has none."""
        if self.pick != Pick() or not self.now.can_undo:
            return []
        since = []
        for moment, earlier in pairwise(self._backwards()):
            since.append(moment)
            if moment.chosen:
                since.append(earlier)
                break
        return since[::-1]

    def undo(self) -> None:
        """Take back half a choice, or else the last whole one with all that followed."""
        for moment in reversed(self.since_last_choice()[1:]):
            if moment.step:
                self.games[-1].take_back()
            else:
                self.games.pop()
        self.pick = Pick()

    def latest_beats(self) -> list[Beat]:
        """What has happened since the last click that played a step."""
        beats: list[Beat] = []
        for moment, earlier in pairwise(self._backwards()):
            beats[:0] = moment.beats
            if not self._goes_on_by_itself(earlier):
                break
        return beats

    def start_at(self, state: State, *, game: int = 0) -> None:
        """Begin afresh from a position, with the dice of the seed's n-th game."""
        match = Match(state.first, self.now.match.wins_needed)
        first = Moment.first(state, Dice(self.now.dice.seed, game), match)
        self.games = [GameHistory([first])]

    def branch(self, to: Moment, seed: int) -> "Referee":
        """A new single game, with the same steps up to the moment `to` and new dice from there."""
        games = (game.moments for game in self.games)
        game = next(moments for moments in games if any(each is to for each in moments))
        match = Match(wins_needed=1)
        branch = Referee(self.edition, match, seed, self.players, real_dice=self.real_dice)
        branch.start_at(game[0].state)
        for before, moment in pairwise(game):
            if before is to:
                break
            assert moment.step
            is_act = isinstance(moment.step, Move | Attack)
            branch.replay_step(moment.step, moment.beats[0].actor if is_act else None)
        return branch

    def open_next_game(self, state: State | None = None) -> None:
        """Begin the next game of this match, or a new match if this one is decided."""
        match = self.now.match
        dice = self.now.dice.for_next_game()
        if match.winner:
            match = Match(match.starter, match.wins_needed)
            self.games = []
        first = Moment.first(state or self._set_up(match), dice, match, chosen=bool(match.winners))
        self.games.append(GameHistory([first]))

    def replay_step(self, step: Step, goblin: Goblin | None = None) -> None:
        """Play one step of a saved game. Call `catch_up` after the last one."""
        self.games[-1].add(self._after(self.now, step, goblin))

    def catch_up(self) -> None:
        """Play the rolls that need no click, in case a saved game breaks off before them."""
        if self._goes_on_by_itself(self.now):
            self._go_on(self._after_chance(self.now))

    def _backwards(self) -> Iterator[Moment]:
        for game in reversed(self.games):
            yield from reversed(game.moments)

    def _draw(self, moment: Moment) -> Step:
        return moment.dice.draw(moment.state)

    def _after_chance(self, moment: Moment) -> Moment:
        return self._after(moment, self._draw(moment))

    def _after(self, moment: Moment, step: Step, goblin: Goblin | None = None) -> Moment:
        state = moment.state
        if state.phase in CHANCE:  # A child may tap the wrong face, and needs Undo then.
            return moment.after(step, chosen=self.rolls_by_hand(state))
        if not goblin and (act := act_of(step, moment)):
            goblin = act.goblin
        return moment.after(step, goblin, chosen=state.turn not in self.players)

    def _go_on(self, moment: Moment) -> list[Beat]:
        """Add a moment and all that follow it without a click, and return their beats."""
        moments = [moment]
        while self._goes_on_by_itself(moments[-1]):
            moments.append(self._after_chance(moments[-1]))
        for each in moments:  # They are added last, so that an error can't leave half a turn.
            self.games[-1].add(each)
        self.pick = Pick()
        return self.latest_beats()

    def _goes_on_by_itself(self, moment: Moment) -> bool:
        """The Squig rolls for itself, and one click throws all three dice of the quick game."""
        needs_no_click = moment.state.turn == "squig" or moment.mid_throw
        return needs_no_click and not self.rolls_by_hand(moment.state)

    def _set_up(self, match: Match) -> State:
        return State.start(self.edition.board, self.edition.rules, first=match.starter)
