"""Runs games at the table: takes clicks, rolls the dice, and remembers everything for Undo."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from gobbitsch.edition.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import Team
from gobbitsch.players.roster import Player, choice_of
from gobbitsch.referee.dice import Dice
from gobbitsch.referee.moments import Beat, Moment
from gobbitsch.referee.offers import Control, Offer, Pick, Play, act_of, offer


class Referee:
    def __init__(
        self,
        edition: Edition,
        match: Match,
        seed: int,
        players: Mapping[Team, Player] | None = None,
    ) -> None:
        """`players` are the teams that a computer plays."""
        self.edition = edition
        self.players = players or {}
        self.pick = Pick()
        self.moments = [self._opening(Dice(seed), match)]

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def offer(self) -> Offer:
        return {} if self.computer else offer(self.now, self.pick)

    def start_at(self, state: State) -> None:
        self.moments = [Moment.opening(state, self.now.dice, self.now.match)]

    def this_game(self) -> list[Moment]:
        opening = max(index for index, moment in enumerate(self.moments) if not moment.step)
        return self.moments[opening:]

    @property
    def computer(self) -> Player | None:
        """The computer player whose turn it is."""
        state = self.now.state
        return None if state.winner else self.players.get(state.team)

    def computers_thought(self) -> Callable[[], Step | None]:
        """What another thread can work out: its choice, or None when it has to roll."""
        player, state = self.computer, self.now.state
        rng = self.now.dice.for_a_player(len(self.this_game()))
        return lambda: choice_of(player, state, rng) if player and not state.chances() else None

    def play_for_computer(self, step: Step | None) -> list[Beat]:
        if step is None:
            return self._go_on(self.now.after_chance())
        act = act_of(step, self.now)
        moment = self.now.after_choice(step, act.goblin if act else None)
        return self._go_on(replace(moment, chosen=False))  # Undo is for people's choices

    def click(self, control: Control) -> list[Beat]:
        """Do what a click means, and return what there is to see. A stray click means nothing."""
        offered = self.offer()
        if control not in offered:
            return []
        match offered[control]:
            case Pick() as pick:
                self.pick = pick
            case Play(step, goblin):
                return self._go_on(self.now.after_choice(step, goblin))
            case None if control == "roll":
                return self._go_on(self.now.after_chance())
            case None:
                self._play_again()
        return []

    @property
    def can_undo(self) -> bool:
        return self.pick != Pick() or any(moment.chosen for moment in self.moments)

    def undo(self) -> None:
        """Take back half a choice, or else the last whole one with all that followed."""
        if self.pick != Pick():
            self.pick = Pick()
        elif self.can_undo:
            while not self.moments.pop().chosen:
                pass

    def latest_beats(self) -> list[Beat]:
        """What has happened since the last click that played a step."""
        beats: list[Beat] = []
        for moment, earlier in zip(self.moments[::-1], self.moments[-2::-1], strict=False):
            beats[:0] = moment.beats
            if not _goes_on_by_itself(earlier.state):
                break
        return beats

    def _go_on(self, moment: Moment) -> list[Beat]:
        moments = [moment]
        while _goes_on_by_itself(moments[-1].state):
            moments.append(moments[-1].after_chance())
        self.moments += moments  # all at once, so that an error can't leave half a turn
        self.pick = Pick()
        return self.latest_beats()

    def _play_again(self) -> None:
        match, dice = self.now.match, self.now.dice.for_next_game()
        if match.winner:
            self.moments = [self._opening(dice, Match(match.starter, match.wins_needed))]
        else:
            self.moments.append(self._opening(dice, match))

    def _opening(self, dice: Dice, match: Match) -> Moment:
        state = State.start(self.edition.board, self.edition.rules, first=match.starter)
        return Moment.opening(state, dice, match, chosen=bool(match.winners))


def _goes_on_by_itself(state: State) -> bool:
    """The Squig rolls for itself, and one click throws all three dice of the quick game."""
    return state.turn == "squig" or (state.phase is Phase.ROLL and bool(state.dice))
