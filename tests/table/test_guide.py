"""The guided first game."""

import random

import pytest

from gobbitsch import Board, Edition, Rules
from gobbitsch.base.translator import Translator
from gobbitsch.game import events as ev
from gobbitsch.game.rules import DICE
from gobbitsch.table.session.guide import Guide
from tests.support import play_on


@pytest.mark.parametrize("die", DICE)
@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_child_taps_or_takes_back_it_meets_every_rule_and_wins(die, seed):
    guide = Guide(Edition(Board.parse("111/222/333"), Rules(die=die, quick=True, goblins=1)))
    rng, advice = random.Random(seed), set()
    while not guide.now.state.winner:
        advice.add(hint.reason if (hint := guide.advice(Translator("de"))) else None)
        play_on(guide, 1, rng)
        if rng.random() < 0.1:
            guide.undo()
    events = iter(type(beat.event) for moment in guide.moments for beat in moment.beats)
    story = (ev.Moved, ev.Unusable, ev.GoeffelTaken, ev.Eaten, ev.Missed, ev.Hit, ev.Jumped)
    assert all(kind in events for kind in story)  # in this order
    assert (guide.now.state.winner, guide.now.state.squig) == ("south", "b3")  # where it had stood
    assert len(advice - {None}) == 12
