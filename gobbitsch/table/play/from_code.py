"""Plays steps that a notebook's code asks for, instead of a tap."""

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.computer.roster import choice_of
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.session.moments import Beat
from gobbitsch.table.session.offers import Play
from gobbitsch.table.session.referee import Referee


def play_step(referee: Referee, step: Step | str) -> list[Beat]:
    """Play a child's choice or "roll", and then the computer's answer."""
    state = referee.now.state
    if state.chances() and not referee.rolls_by_hand(state):
        if str(step).strip().lower() != "roll":
            cause = N_("“{step}” can't come next. The die comes first: play “roll”.")
            raise GobbitschError(cause, step=step)
        beats = referee.click("roll")
    else:
        beats = referee.play(Play(state.option(step)))
    return beats + play_computers_turn(referee)


def play_computers_turn(referee: Referee) -> list[Beat]:
    """The computer plays at once, since the next line of code can't wait for an animation."""
    if referee.is_guided or len(referee.players) == len(TEAMS):
        raise GobbitschError(N_("In this game, no team can be played with code."))
    beats: list[Beat] = []
    while referee.computer:
        question = referee.computers_question()
        beats += referee.play_for_computer(choice_of(*question) if question else None)
    return beats
