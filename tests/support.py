"""Helpers that tests of several layers share."""

import random
from pathlib import Path

from hypothesis import strategies as st

from gobbitsch import Board, Rules, State
from gobbitsch.computer.roster import choice_of
from gobbitsch.game.rules import RULES
from gobbitsch.game.special.fields import SpecialFields
from gobbitsch.game.special.fitting import fitted
from gobbitsch.table.session.offers import Pick

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def at(position, board=None, first="south", **rules):
    """The state at a position, which may leave out where the Squig and the Göffel are."""
    parts = {"squig": "middle", "goeffel": "middle", "turn": "south"}
    parts |= dict(part.split("=") for part in position.split())
    text = " ".join(f"{key}={value}" for key, value in parts.items())
    return State.from_position(text, board and Board.parse(board), Rules(**rules), first=first)


def after(state, steps):
    """The state after steps that are separated by commas."""
    for step in steps.split(","):
        state = state.play(step)
    return state


def options(state):
    return sorted(map(str, state.options()))


def sensible_click(referee, rng):
    """Any control at the table that brings the game forward."""
    offer = referee.offer()
    useful = [
        c for c, means in offer.items() if means not in (Pick(), referee.pick) and c != "pass"
    ]
    return "jump" if "jump" in useful else rng.choice(useful)


def computer_plays(referee):
    question = referee.computers_question()
    referee.play_for_computer(question and choice_of(*question))


def play_on(referee, clicks, rng=None):
    """So many sensible clicks, each with the computer's answer."""
    rng = rng or random.Random(len(referee.moments))
    for _ in range(clicks):
        if not referee.computer:
            referee.click(sensible_click(referee, rng))
        while referee.computer:
            computer_plays(referee)
    return referee


MAZE = Board.parse(
    "12345/61234/56123/45612/34561", rocks=["b1", "b4"], bushes=["d2"], tunnels=[("a2", "e4")]
)


@st.composite
def boards(draw):
    width, height = draw(st.integers(3, 8)), draw(st.integers(3, 8))
    row = st.lists(st.integers(1, 6), min_size=width, max_size=width)
    return Board(draw(st.lists(row, min_size=height, max_size=height)))


@st.composite
def invented_boards(draw):
    """A board with as many of some random rocks, bushes and tunnels as the rules allow."""
    board = draw(boards())
    fields = draw(st.permutations(board.fields))
    ends = 2 * draw(st.integers(0, 3))
    rocks = ends + draw(st.integers(0, len(fields) // 3))
    bushes = rocks + draw(st.integers(0, len(fields) // 4))
    tunnels = zip(fields[:ends:2], fields[1:ends:2], strict=True)
    return fitted(board, SpecialFields.of(fields[ends:rocks], fields[rocks:bushes], tunnels)).board


_plain = {name: st.sampled_from(r.choices) for name, r in RULES.items() if not r.is_for_each_side}
own_dice = st.tuples(*[st.integers(1, 6)] * 6)
usual_die_rules = st.builds(Rules, **_plain)
house_rules = usual_die_rules | st.builds(
    Rules, **_plain | {"die": st.just("numbers"), "faces": own_dice}
)
