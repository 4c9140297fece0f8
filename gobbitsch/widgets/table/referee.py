"""Runs games at the table: takes clicks, rolls the dice, and remembers everything for Undo."""

from gobbitsch.edition.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.widgets.table.dice import Dice
from gobbitsch.widgets.table.moments import Beat, Moment
from gobbitsch.widgets.table.offers import Control, Offer, Pick, Play, offer


class Referee:
    def __init__(self, edition: Edition, match: Match, seed: int) -> None:
        self.edition = edition
        self.pick = Pick()
        self.moments = [self._opening(Dice(seed), match)]

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def offer(self) -> Offer:
        return offer(self.now, self.pick)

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
