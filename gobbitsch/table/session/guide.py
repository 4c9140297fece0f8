"""The guided first game: the real rules, with loaded dice and one way forward at a time."""

from dataclasses import replace

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import Hint
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack, Avoid, Name, Roll, Step
from gobbitsch.game.terms import FACES
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import Control, Offer, Pick, Play, act_of, controls_for
from gobbitsch.table.session.referee import Referee

# The child picks any colours it likes, so these rolls depend on the state.
_HIT = "hit"
_MISS = "miss"
_WALL = "wall"
_PICKING_COLOURS = (Phase.AVOID, Phase.NAME)
# Each line has a step, and the advice that the child gets before it.
_SCRIPT = (
    ("roll 2", N_("Your goblins sit at the bottom. They want the golden Göffel. Roll the die!")),
    ("move wall b1", N_("Hop onto a field that shows your roll. Tap it!")),
    *((step, "") for step in ("roll 3", "move wall c4", "roll 1")),
    ("roll 6", N_("Look, the Göffel is free now! Roll, and go for it.")),
    ("roll 4", N_("Never mind. You have three tries. Roll again!")),
    ("move b1 b2", N_("Step onto a middle field, and the Göffel is yours!")),
    *((step, "") for step in ("roll 2", "move wall b4", "roll 3")),
    ("roll 6", N_("Careful! Carry the Göffel to the other wall. Roll!")),
    ("move b2 b3", N_("Go one field forward.")),
    *((step, "") for step in ("roll 6", "attack b4 b3", _MISS, "roll 1")),
    ("roll 2", N_("That was close! Now it’s your turn. Roll!")),
    ("attack b3 b4", N_("A goblin stands on that field. Attack it!")),
    (_HIT, ""),
    ("advance", N_("{Squig} is right beside you. Dodge it: advance!")),
    *((step, "") for step in ("roll 4", "move wall d4", "roll 6")),
    (_WALL, N_("Phew, you got away! Roll what the wall shows, and you can jump.")),
    ("move b4 wall", N_("Jump onto the wall and win!")),
)


class Guide(Referee):
    is_guided = True

    def __init__(self, edition: Edition) -> None:
        """The guided game takes only the look and the kind of die from the edition."""
        look = edition.look.with_team("north", name="")  # That may be the name of another child.
        classic = replace(Edition(), rules=Rules(die=edition.rules.die), look=look)
        super().__init__(classic, Match(wins_needed=1), 0, {"north": self._opponent})

    def advice(self, _: Translator) -> Hint | None:
        state = self.now.state
        if state.winner or state.phase in _PICKING_COLOURS:
            return None
        advice = _SCRIPT[self._line][1]
        if not advice:
            return None
        return Hint(_step(state, self._line), Narrator(self.edition, _).with_squig(_(advice)))

    def offer(self) -> Offer:
        offered = super().offer()
        now = self.now
        if not offered or now.state.phase not in (Phase.ACT, Phase.ADVANCE_OR_STAY):
            return offered
        step = _step(now.state, self._line)
        controls = controls_for(step, now)
        if act := act_of(step, now):
            controls |= {act.target, "attack"} if isinstance(step, Attack) else {act.target}
        elif now.state.attack:
            controls.add(now.state.attack.target)
        goblins: Offer = {goblin: Pick() for goblin, _target in self.drags()}
        return goblins | dict.fromkeys(controls, Play(step))

    def drags(self) -> dict[tuple[Control, Control], Play]:
        drags = super().drags().items()
        return {
            drag: play for drag, play in drags if play.step == _step(self.now.state, self._line)
        }

    @property
    def _line(self) -> int:
        """The line of the script that comes next. The colours that a child picks have no line."""
        return sum(not isinstance(moment.step, Avoid | Name) for moment in self.moments[1:])

    def _draw(self, moment: Moment) -> Step:
        """A roll is found by its number, since the steps before it may not be recorded yet."""
        return _step(moment.state, _ROLLS[moment.dice.rolls])

    def _opponent(self, state: State, _rng: object) -> Step:
        return state.options()[0] if state.phase in _PICKING_COLOURS else _step(state, self._line)


_ROLLS = [
    line
    for line, (text, _advice) in enumerate(_SCRIPT)
    if text.startswith("roll") or text in (_HIT, _MISS, _WALL)
]


def _step(state: State, line: int) -> Step:
    text = _SCRIPT[line][0]
    if text in (_HIT, _MISS):
        return Roll([face for face in FACES if (face in state.misses) == (text == _MISS)][-2])
    return state.option(f"roll {state.wall_face}" if text == _WALL else text)
