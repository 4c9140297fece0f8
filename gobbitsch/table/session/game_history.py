"""All that has happened in one game at the table."""

from collections import Counter
from dataclasses import dataclass, field

from gobbitsch.game.steps import Attack, Move, Roll
from gobbitsch.game.terms import WALL, Face, Team
from gobbitsch.table.session.moments import Moment
from gobbitsch.table.session.offers import act_of


@dataclass
class GameHistory:
    """A game's moments. The texts and counts grow with them, so a long game slows no click."""

    moments: list[Moment]
    turn_texts: list[str] = field(default_factory=list)  # These are a saved game's turns.
    rolls: Counter[Face] = field(default_factory=Counter)
    rolls_by_hand: Counter[Face] = field(default_factory=Counter)

    @property
    def can_look_back(self) -> bool:
        """Whether a step is complete. The three dice of the quick game count only together."""
        return any(moment.step and not moment.mid_throw for moment in self.moments)

    def idle_rounds(self, team: Team) -> int:
        """How many whole rounds have gone by since this team last moved or attacked."""
        acts = (
            moment.round
            for moment in reversed(self.moments)
            if isinstance(moment.step, Move | Attack) and moment.beats[0].state.turn == team
        )
        return max(0, self.moments[-1].round - next(acts, 0) - 1)

    def add(self, moment: Moment) -> None:
        before = self.moments[-1]
        text = _step_text(before, moment)
        if before.step and self.moments[-2].state.turn == before.state.turn:
            self.turn_texts[-1] += f", {text}"
        else:
            self.turn_texts.append(text)
        self._count_roll(moment, 1)
        self.moments.append(moment)

    def take_back(self) -> None:
        """Remove the last step."""
        self._count_roll(self.moments.pop(), -1)
        earlier_steps, _comma, _step = self.turn_texts.pop().rpartition(", ")
        if earlier_steps:
            self.turn_texts.append(earlier_steps)

    def _count_roll(self, moment: Moment, change: int) -> None:
        if isinstance(moment.step, Roll):
            self.rolls[moment.step.face] += change
            if moment.chosen:
                self.rolls_by_hand[moment.step.face] += change


def _step_text(before: Moment, moment: Moment) -> str:
    """The rules treat all goblins on a wall alike, so the text says which one a child picked."""
    step = moment.step
    if isinstance(step, Move | Attack) and step.origin == WALL:
        usual = act_of(step, before)
        goblin = moment.beats[0].actor
        if usual and goblin and goblin != usual.goblin:
            return f"{step} by {goblin.number + 1}"
    return str(step)
