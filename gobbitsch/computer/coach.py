"""The coach's hint: the champion's choice, and one true thing that speaks for it."""

from fractions import Fraction
from typing import NamedTuple

from gobbitsch import odds
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import times_in
from gobbitsch.computer.champion import ranked_options
from gobbitsch.computer.compiled.heuristics import Kind
from gobbitsch.computer.simple_players import kind_of
from gobbitsch.computer.win_chance import chance_of, win_chances
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Avoid, Move, Name, Pass, Stay, Step
from gobbitsch.game.terms import WALL, Field, Spot, enemy_of


class Hint(NamedTuple):
    step: Step
    reason: str
    keep_off: Field | None = None  # the field that the reason warns of


def hint(state: State, _: Translator) -> Hint:
    best, *others = ranked_options(state)
    reasons = _Reasons(state, _)
    return (
        reasons.by_the_dice(best)
        or reasons.to_flee(best)
        or (reasons.to_wait(best, others[0]) if others else None)
        or reasons.by_the_win_chance(best)
    )


class _Reasons:
    """Exact odds where they speak for the step, and otherwise the estimate, called a guess."""

    def __init__(self, state: State, translator: Translator) -> None:
        self._state = state
        self._ = translator
        self._landings = odds.squig_lands(state)

    def by_the_dice(self, best: Step) -> Hint | None:
        _ = self._
        state = self._state
        chance = odds.hit(self._state)
        match best:
            case Avoid():
                text = _("All colours are alike: you always hit {odds}.")
            case Name():
                text = _("With this colour you can jump {odds}.")
                chance = odds.jump(state.play(best))
            case Move(_origin, "wall"):
                text = _("Jump, and you have won!")
            case Attack() if len(state.goblins(enemy_of(state.team))) == 1:
                text = _("Attack the last goblin: {odds} you win right away.")
            case Attack(_origin, state.goeffel):
                text = _("Attack the carrier: you get the Göffel {odds}.")
            case Attack():
                text = _("Attack: you hit {odds}.")
            case _:
                return None
        return self._hint(best, text, chance)

    def to_flee(self, best: Step) -> Hint | None:
        _ = self._
        state = self._state
        if not (way := self._way(best)) or self._takes_goeffel(best):
            return None
        here, there = way
        if self._danger(here) > self._danger(there):
            text = _("Go on: where this goblin stands, the Squig gets it {odds}.")
            return self._hint(best, text, self._danger(here))
        if self._in_reach(here) and not self._in_reach(there):
            text = _("Go on: here the others could attack, and they hit {odds}.")
            return self._hint(best, text, odds.hit(state))
        return None

    def to_wait(self, best: Step, second: Step) -> Hint | None:
        _ = self._
        if not isinstance(best, Pass | Stay) or not (way := self._way(second)):
            return None
        here, there = way
        if self._danger(there) > self._danger(here):
            text = _("Better wait: over there the Squig gets you {odds}.")
            return self._hint(best, text, self._danger(there), there)
        if self._in_reach(there) and not self._in_reach(here):
            text = _("Better wait: over there the others could attack, and they hit {odds}.")
            return self._hint(best, text, odds.hit(self._state), there)
        return None

    def by_the_win_chance(self, best: Step) -> Hint:
        _ = self._
        state = self._state
        way = self._way(best)
        kind = kind_of(state, best)
        if not way:
            text = _("Better wait: I guess you then win {odds}.")
        elif self._takes_goeffel(best):
            text = _("Take the Göffel: I guess you then win {odds}.")
        elif kind is Kind.CARRY_FORWARD:
            text = _("Carry the Göffel on: I guess you then win {odds}.")
        elif kind is Kind.APPROACH and way[0] != WALL:
            text = _("Get closer to the Göffel: I guess you then win {odds}.")
        elif not self._danger(way[1]) and not self._in_reach(way[1]):
            text = _("That field is safe for now: I guess you then win {odds}.")
        else:
            text = _("It’s worth the risk: I guess you then win {odds}.")
        wins = min(99, max(1, round(100 * chance_of(state.team, win_chances(state).after[best]))))
        return Hint(best, text.format(odds=times_in(Fraction(wins, 100), _, out_of=100)))

    def _hint(self, step: Step, text: str, chance: Fraction, keep_off: Field | None = None) -> Hint:
        return Hint(step, text.format(odds=times_in(chance, self._)), keep_off)

    def _takes_goeffel(self, step: Step) -> bool:
        return self._state.play(step).carrier == self._state.team != self._state.carrier

    def _way(self, step: Step) -> tuple[Spot, Field] | None:
        """Where a step takes a goblin."""
        going = self._state.attack if isinstance(step, Advance) else step
        if isinstance(step, Attack) or not isinstance(going, Move | Attack) or going.target == WALL:
            return None
        return going.origin, going.target

    def _danger(self, spot: Spot) -> Fraction:
        return self._landings.get(spot, Fraction(0))

    def _in_reach(self, spot: Spot) -> bool:
        enemy = enemy_of(self._state.team)
        board = self._state.board
        return any(
            spot in (board.front_row(enemy) if goblin == WALL else board.neighbours(goblin))
            for goblin in self._state.goblins(enemy)
        )
