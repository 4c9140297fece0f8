"""The coach's hint is the champion's choice, with one reason that can be seen on the board."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias, assert_never

from gobbitsch import odds
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import times_in
from gobbitsch.computer.champion import lively_options
from gobbitsch.computer.compiled.heuristics import Kind
from gobbitsch.computer.simple_players import kind_of
from gobbitsch.game.state import State
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import WALL, Field, Spot, enemy_of

# A hint prefers acting to passing if that costs less win chance than this, and the look back
# doesn't call such a choice a mistake.
FORGIVEN = 0.02

Highlight: TypeAlias = Literal["squig", "enemies", "goeffel", "wall", "dice"]
"""What the board shows with a reason: someone's reach, a goal, or the faces that count."""


class Hint(NamedTuple):
    step: Step
    reason: str
    highlight: Highlight | None = None
    at: Spot | None = None  # the field that the reason speaks of
    warns: bool = False  # whether the reason warns against going to that field


def hint(state: State, _: Translator) -> Hint:
    best, *others = lively_options(state, FORGIVEN)
    reasons = _Reasons(state, best, _)
    if isinstance(best, Pass | Stay):
        return reasons.to_wait(others[0])
    return reasons.by_the_dice() or reasons.to_go()


def attackers_of(state: State, spot: Spot) -> list[Spot]:
    """Where the other team's goblins stand that could attack a goblin there."""
    enemy = enemy_of(state.team)
    return [
        goblin
        for goblin in dict.fromkeys(state.goblins(enemy))
        if spot in state.board.reach(enemy, goblin)
    ]


class _Reasons:
    """Finds a reason for the best step and puts it into words. All odds that it names are exact."""

    def __init__(self, state: State, best: Step, translator: Translator) -> None:
        self._state = state
        self._best = best
        self._ = translator
        self._landings = odds.squig_lands(state)

    def by_the_dice(self) -> Hint | None:
        _ = self._
        state = self._state
        hit = odds.hit(state)
        match self._best:
            case Avoid():
                return self._hint(_("All colours are alike: you always hit {odds}."), "dice", hit)
            case Name():
                chance = odds.jump(state.play(self._best))
                return self._hint(_("With this colour you can jump {odds}."), "wall", chance)
            case Move(_origin, "wall"):
                return self._hint(_("Jump, and you have won!"), "wall")
            case Attack() if len(state.goblins(enemy_of(state.team))) == 1:
                text = _("Attack the last goblin: {odds} you win right away.")
            case Attack(_origin, state.goeffel):
                text = _("Attack the carrier: you get the Göffel {odds}.")
            case Attack():
                text = _("Attack: you hit {odds}.")
            case Move() | Advance() | Stay() | Pass() | Roll() | Lot():
                return None
            case _:
                assert_never(self._best)
        return self._hint(text, "dice", hit)

    def to_go(self) -> Hint:
        _ = self._
        state = self._state
        here, there = self._way(self._best)
        kind = kind_of(state, self._best)
        if state.play(self._best).carrier == state.team != state.carrier:
            return self._hint(_("Take the Göffel!"), "goeffel")
        if self._danger(here) > self._danger(there):
            text = _("Go on: where this goblin stands, the Squig gets it {odds}.")
            return self._hint(text, "squig", self._danger(here), here)
        if attackers_of(state, here) and not attackers_of(state, there):
            text = _("Go on: here the others could attack, and they hit {odds}.")
            return self._hint(text, "enemies", odds.hit(state), here)
        if kind is Kind.CARRY_FORWARD:
            return self._hint(_("Carry the Göffel on. There is the wall!"), "wall")
        if here != WALL and self._distance(there) < self._distance(here):
            if state.board.special.other_end(here) == there:
                return self._hint(_("Take the tunnel: it leads closer to the Göffel."), "goeffel")
            return self._hint(_("Go there: that is closer to the Göffel."), "goeffel")
        if attackers_of(state, there):
            text = _("Be brave: from there you can attack. But so can the others!")
            return self._hint(text, "enemies", at=there)
        if there in state.board.bushes:
            return self._hint(_("Hide in the bush: the Squig never goes there."), "squig", at=there)
        if danger := self._danger(there):
            text = _("Be brave: over there the Squig misses you {odds}.")
            return self._hint(text, "squig", 1 - danger, there)
        return self._hint(_("Go there: the Squig can’t reach that field now."), "squig", at=there)

    def to_wait(self, second: Step) -> Hint:
        """A hint to pass or to stay, which says what speaks against the second best step."""
        _ = self._
        state = self._state
        if isinstance(second, Attack):
            text = _("Better wait: an attack misses {odds}.")
            return self._hint(text, "dice", 1 - odds.hit(state))
        here, there = self._way(second)
        if self._danger(there) > self._danger(here):
            text = _("Better wait: over there the Squig gets you {odds}.")
            return self._warning(text, "squig", there, self._danger(there))
        if attackers_of(state, there):
            text = _("Better wait: over there the others could attack, and they hit {odds}.")
            return self._warning(text, "enemies", there, odds.hit(state))
        if here == WALL:
            text = _("Better wait: the Squig is about, but never climbs a wall.")
            return self._warning(text, "squig", there)
        if here in state.board.bushes and there not in state.board.bushes:
            text = _("Better wait: the Squig never goes into your bush.")
            return self._warning(text, "squig", there)
        if self._distance(there) > self._distance(here):
            text = _("Better wait: that step leads away from the Göffel.")
            return self._warning(text, "goeffel", there)
        return self._warning(_("Better wait, and see where the Squig goes first."), "squig", there)

    def _hint(
        self,
        text: str,
        highlight: Highlight,
        chance: Fraction | None = None,
        at: Spot | None = None,
    ) -> Hint:
        told = "" if chance is None else times_in(chance, self._)
        return Hint(self._best, text.format(odds=told), highlight, at)

    def _warning(
        self, text: str, highlight: Highlight, at: Spot, chance: Fraction | None = None
    ) -> Hint:
        return self._hint(text, highlight, chance, at)._replace(warns=True)

    def _way(self, step: Step) -> tuple[Spot, Field]:
        going = self._state.attack if isinstance(step, Advance) else step
        assert isinstance(going, Move | Attack)
        return going.origin, going.target

    def _danger(self, spot: Spot) -> Fraction:
        return self._landings.get(spot, Fraction(0))

    def _distance(self, field: Field) -> int:
        return self._state.board.distance(self._state.goeffel, field)
