"""The coach's hint: the champion's choice, and one true thing that speaks for it."""

from fractions import Fraction
from typing import NamedTuple

from gobbitsch import odds
from gobbitsch.game.options import can_jump
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Avoid, Move, Name, Step
from gobbitsch.game.terms import WALL, Field, Spot, enemy_of
from gobbitsch.kernel.thumbs import Kind
from gobbitsch.players.by_thumb import kind_of
from gobbitsch.players.champion import ranked_options
from gobbitsch.players.outlook import chance_of, outlook
from gobbitsch.words.chances import times_in
from gobbitsch.words.translator import Words


class Hint(NamedTuple):
    step: Step
    reason: str


def hint(state: State, _: Words) -> Hint:
    best, *others = ranked_options(state)
    return Hint(best, _Reasons(state, _).why(best, others[0] if others else None))


class _Reasons:
    """Exact odds where they speak for the step, and otherwise the estimate, called a guess."""

    def __init__(self, state: State, words: Words) -> None:
        self._state, self._ = state, words
        self._landings = odds.squig_lands(state)

    def why(self, best: Step, second: Step | None) -> str:
        _, state = self._, self._state
        match best:
            case Avoid():
                text = _("All colours are alike: you always hit {odds}.")
                return text.format(odds=times_in(odds.hit(state), _))
            case Name():
                text = _("With this colour you can jump {odds}.")
                return text.format(odds=times_in(odds.jump(state.play(best)), _))
            case Move(_origin, "wall"):
                return _("Jump, and you have won!")
            case Attack(_origin, target):
                return self._to_attack(target).format(odds=times_in(odds.hit(state), _))
        won = chance_of(state.team, outlook(state).after[best])
        guess = times_in(Fraction(min(99, max(1, round(100 * won))), 100), _, out_of=100)
        return self._for_safety(best, second) or self._to_go(best).format(odds=guess)

    def _to_attack(self, target: Field) -> str:
        _, state = self._, self._state
        if len(state.goblins(enemy_of(state.team))) == 1:
            return _("Attack the last goblin: you win {odds}.")
        if target == state.goeffel:
            return _("Attack the carrier: you get the Göffel {odds}.")
        return _("Attack: you hit {odds}, and a miss loses you no goblin.")

    def _for_safety(self, best: Step, second: Step | None) -> str:
        """Where the step keeps a goblin from a danger that the second best would leave it in."""
        _, state = self._, self._state
        if isinstance(best, Move) and kind_of(state, best) is Kind.PICK_UP:
            return ""
        if way := self._way(best):
            here, there = (self._danger(spot) for spot in way)
            text = _("Go on: where this goblin stands, the Squig gets it {odds}.")
            return text.format(odds=times_in(here, _)) if here > there else ""
        if not second or not (way := self._way(second)):
            return ""
        origin, target = way
        if self._danger(target) > self._danger(origin):
            text = _("Don’t go to {field}: there the Squig gets you {odds}.")
            return text.format(field=target, odds=times_in(self._danger(target), _))
        after = state.play(second)
        if self._in_reach(after, target) and not self._in_reach(after, origin):
            text = _("Don’t go to {field}: the others could attack there, and they hit {odds}.")
            return text.format(field=target, odds=times_in(odds.hit(state), _))
        return ""

    def _to_go(self, best: Step) -> str:
        _, state = self._, self._state
        kind, after = kind_of(state, best), state.play(best)
        if kind in (Kind.PASS, Kind.STAY):
            return _("Wait where you are: my guess is that you then win {odds}.")
        if after.carrier == state.team != state.carrier:
            return _("Take the Göffel: my guess is that you then win {odds}.")
        if kind is Kind.CARRY_FORWARD and can_jump(after, state.team):
            return _("From there you can jump: my guess is that you then win {odds}.")
        if kind is Kind.CARRY_FORWARD:
            return _("Carry the Göffel on: my guess is that you then win {odds}.")
        return _("Go there: my guess is that you then win {odds}.")

    def _way(self, step: Step) -> tuple[Spot, Field] | None:
        """Where a step takes a goblin."""
        going = self._state.attack if isinstance(step, Advance) else step
        if isinstance(step, Attack) or not isinstance(going, Move | Attack) or going.target == WALL:
            return None
        return going.origin, going.target

    def _danger(self, spot: Spot) -> Fraction:
        return self._landings.get(spot, Fraction(0))

    def _in_reach(self, state: State, spot: Spot) -> bool:
        enemy, board = enemy_of(self._state.team), state.board
        return any(
            spot in (board.front_row(enemy) if goblin == WALL else board.neighbours(goblin))
            for goblin in state.goblins(enemy)
        )
