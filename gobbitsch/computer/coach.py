"""The coach's hint is the champion's choice, with a reason that sets it apart from the others."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from gobbitsch import odds
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import times_in
from gobbitsch.computer.champion import lively_options
from gobbitsch.computer.prospects import Prospects, Walk, walk_of
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Avoid, Move, Name, Pass, Stay, Step
from gobbitsch.game.terms import WALL, Spot, enemy_of

# A hint prefers acting to passing if that costs less win chance than this, and the look back
# doesn't call such a choice a mistake.
FORGIVEN = 0.02

Highlight: TypeAlias = Literal["squig", "enemies", "goeffel", "wall", "dice"]
"""What the board shows with a reason: someone's reach, a goal, or the faces that count."""


_Worth: TypeAlias = Callable[[Spot], int | Fraction]
"""How good a spot is for a goblin in one respect. More is better."""


class Hint(NamedTuple):
    step: Step
    reason: str
    highlight: Highlight | None = None
    at: Spot | None = None  # the field that the reason speaks of
    warns: bool = False  # whether the reason warns against going to that field


def hint(state: State, _: Translator, squig: str = "") -> Hint:
    """`squig` is the Squig's own name, if it has one."""
    best, *others = lively_options(state, FORGIVEN)
    reasons = _Reasons(state, best, others, _, squig or _("the Squig"))
    if len(state.options()) == 1:
        return Hint(best, _("This is your only move."))
    return (
        reasons.for_a_colour()
        or reasons.for_a_prize()
        or reasons.for_safety()
        or reasons.for_progress()
        or reasons.for_the_long_run()
        or Hint(best, _("The queen would do this."))
    )


class _Reasons:
    """Each method gives a reason of its kind, or None if the options don't differ in that way.

    A prize, such as the jump or the Göffel, counts if any other option lacks it. Every other reason
    must set the best step apart from the second best, its rival. All odds that it names are exact.
    """

    def __init__(
        self, state: State, best: Step, others: list[Step], translator: Translator, squig: str
    ) -> None:
        self._state = state
        self._best = best
        self._others = others
        self._ = translator
        self._squig = squig
        self._prospects = Prospects(state)
        self._walk = walk_of(state, best)
        self._rival = walk_of(state, others[0]) if others else None
        self._waits = isinstance(best, Pass | Stay)

    def for_a_colour(self) -> Hint | None:
        _ = self._
        state = self._state
        if isinstance(self._best, Avoid):
            text = _("All colours are alike: you always hit {odds}.")
            return self._hint(text, "dice", chance=odds.hit(state))
        if not isinstance(self._best, Name):
            return None
        chances = {step: odds.jump(state.play(step)) for step in state.options()}
        chance = chances[self._best]
        if len(set(chances.values())) == 1:
            return self._hint(
                _("All colours are alike: you can jump {odds}."), "wall", chance=chance
            )
        if chance == max(chances.values()):
            return self._hint(_("No colour is better: you can jump {odds}."), "wall", chance=chance)
        return None

    def for_a_prize(self) -> Hint | None:
        _ = self._
        state = self._state
        best = self._best
        if best == Move(state.goeffel, WALL):
            return self._hint(_("Jump, and you have won!"), "wall")
        takes = self._prospects.takes_the_goeffel
        if takes(best) and not all(map(takes, self._others)):
            return self._hint(_("Take the Göffel!"), "goeffel")
        if not isinstance(best, Attack):
            return None
        victims = [step.target if isinstance(step, Attack) else None for step in self._others]
        if set(victims) == {best.target}:
            return None
        if len(state.goblins(enemy_of(state.team))) == 1:
            text = _("Attack the last goblin: {odds} you win right away.")
        elif best.target == state.goeffel:
            text = _("Attack the carrier: you get the Göffel {odds}.")
        elif None in victims:
            text = _("Attack: you hit {odds}.")
        else:
            return None
        return self._hint(text, "dice", chance=odds.hit(state))

    def for_safety(self) -> Hint | None:
        _ = self._
        prospects = self._prospects
        danger = prospects.danger
        if walk := self._gains(lambda spot: -danger(spot)):
            text = _("Go on: where this goblin stands, {squig} gets it {odds}.")
            return self._hint(text, "squig", walk.here, danger(walk.here))
        if walk := self._rival_loses(lambda spot: -danger(spot)):
            text = _("Better go here: over there {squig} gets you {odds}.")
            if self._waits:
                text = _("Better wait: over there {squig} gets you {odds}.")
            return self._warning(text, "squig", walk.there, danger(walk.there))
        hit = odds.hit(self._state)
        if walk := self._gains(prospects.is_out_of_reach):
            text = _("Go on: here the others could attack, and they hit {odds}.")
            return self._hint(text, "enemies", walk.here, hit)
        if walk := self._rival_loses(prospects.is_out_of_reach):
            text = _("Better go here: over there the others could attack.")
            if self._waits:
                text = _("Better wait: over there the others could attack, and they hit {odds}.")
            return self._warning(text, "enemies", walk.there, hit)
        return None

    def for_progress(self) -> Hint | None:
        _ = self._
        prospects = self._prospects
        if self._state.carrier == self._state.team:
            if prospects.carries_on(self._walk) > max(0, prospects.carries_on(self._rival)):
                return self._hint(_("Carry the Göffel on. There is the wall!"), "wall")
            if self._waits and self._rival and prospects.carries_on(self._rival) < 0:
                text = _("Better wait: that step carries the Göffel away from the wall.")
                return self._warning(text, "wall", self._rival.there)
            return None
        if walk := self._gains(prospects.nearness_to_goeffel, or_ends_better=True):
            if self._state.board.special.other_end(walk.here) == walk.there:
                return self._hint(_("Take the tunnel: it leads closer to the Göffel."), "goeffel")
            return self._hint(_("Go there: that is closer to the Göffel."), "goeffel")
        return None

    def for_the_long_run(self) -> Hint | None:
        _ = self._
        prospects = self._prospects
        if walk := self._gains(prospects.has_prey):
            text = _("Be brave: from there you can attack. But so can the others!")
            return self._hint(text, "enemies", walk.there)
        if (walk := self._gains(prospects.is_sheltered)) and walk.there in self._state.board.bushes:
            text = _("Hide in the bush: {squig} never goes there.")
            return self._hint(text, "squig", walk.there)
        if self._waits and (walk := self._rival_loses(prospects.is_sheltered)):
            if walk.here == WALL:
                text = _("Better wait: {squig} is about, but never climbs a wall.")
                return self._warning(text, "squig", walk.there)
            if walk.here in self._state.board.bushes:
                text = _("Better wait: {squig} never goes into your bush.")
                return self._warning(text, "squig", walk.there)
        is_seeking = self._waits and self._state.carrier != self._state.team
        if is_seeking and (walk := self._rival_loses(prospects.nearness_to_goeffel)):
            text = _("Better wait: that step leads away from the Göffel.")
            return self._warning(text, "goeffel", walk.there)
        if walk := self._gains(prospects.head_start):
            text = _("Go there: then {squig} is further away.")
            return self._hint(text, "squig", walk.there)
        if self._waits and (walk := self._rival_loses(prospects.head_start)):
            text = _("Better wait: over there {squig} is closer.")
            return self._warning(text, "squig", walk.there)
        return None

    def _gains(self, worth: _Worth, *, or_ends_better: bool = False) -> Walk | None:
        """The best step's walk, if it improves the `worth`, and does so more than the rival's.

        With `or_ends_better`, it is enough that it improves it and ends on a better spot.
        """
        walk = self._walk
        rival = self._rival
        gain = _change(walk, worth)
        if not walk or gain <= 0:
            return None
        ends_better = or_ends_better and rival and worth(walk.there) > worth(rival.there)
        return walk if gain > _change(rival, worth) or ends_better else None

    def _rival_loses(self, worth: _Worth) -> Walk | None:
        """The rival's walk, if it lowers the `worth` and the best step ends on a better spot."""
        walk = self._walk
        rival = self._rival
        if not rival or _change(rival, worth) >= min(0, _change(walk, worth)):
            return None
        is_better = worth(walk.there) > worth(rival.there) if walk else self._waits
        return rival if is_better else None

    def _hint(
        self,
        text: str,
        highlight: Highlight,
        at: Spot | None = None,
        chance: Fraction | None = None,
    ) -> Hint:
        told = "" if chance is None else times_in(chance, self._)
        return Hint(self._best, text.format(odds=told, squig=self._squig), highlight, at)

    def _warning(
        self, text: str, highlight: Highlight, at: Spot, chance: Fraction | None = None
    ) -> Hint:
        return self._hint(text, highlight, at, chance)._replace(warns=True)


def _change(walk: Walk | None, worth: _Worth) -> int | Fraction:
    return worth(walk.there) - worth(walk.here) if walk else 0
