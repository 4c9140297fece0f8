"""Says what Undo takes back."""

from itertools import pairwise
from typing import assert_never

from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.names import Names
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay
from gobbitsch.table.session.referee import Referee


def would_surprise(referee: Referee) -> bool:
    """Whether a child has rolled since the last choice, and may expect only that roll back."""
    return any(
        isinstance(moment.step, Roll) and before.state.turn not in (*referee.players, "squig")
        for before, moment in pairwise(referee.since_last_choice()[1:])
    )


def undo_question(referee: Referee, names: Names, _: Translator) -> tuple[str, str]:
    before, chosen, *_later = referee.since_last_choice()
    if chosen.step:
        question = _("Take back the last move of {team}?").format(
            team=names.team(before.state.team)
        )
    else:
        question = _("Go back to the last game?")
    return _("A roll can’t be taken back."), question


def undo_news(referee: Referee, names: Names, _: Translator) -> str:
    """Says what Undo is about to take back. The text is empty for a half-made choice."""
    if not (since := referee.since_last_choice()):
        return ""
    step = since[1].step
    match step:
        case None:
            return _("Back to the last game.")
        case Roll():
            return _("That roll is taken back.")
        case Attack():
            text = _("The attack by {team} is taken back.")
        case Move() | Pass() | Advance() | Stay() | Avoid() | Name() | Lot():
            text = _("The last move of {team} is taken back.")
        case _:
            assert_never(step)
    return text.format(team=names.team(since[0].state.team))
