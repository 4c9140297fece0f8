"""Helpers that tests of several layers share."""

import random
from pathlib import Path

from hypothesis import strategies as st

from gobbitsch import Board, Rules, State
from gobbitsch.computer.roster import choice_of
from gobbitsch.game.rules import RULES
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


class Maze(Board):
    """Nobody enters b1 and b4, the Squig keeps off d2, and a2 and e4 are neighbours."""

    def neighbours(self, spot):
        far = {"a2": ("e4",), "e4": ("a2",)}.get(spot, ())
        near = (field for field in super().neighbours(spot) if field not in ("b1", "b4"))
        return () if spot in ("b1", "b4") else tuple(sorted((*near, *far)))

    def wall_neighbours(self, team):
        return tuple(field for field in self.front_row(team) if field != "b1")

    def squig_neighbours(self, spot):
        return tuple(field for field in self.neighbours(spot) if field != "d2")


MAZE = Maze.parse("12345/61234/56123/45612/34561")


@st.composite
def boards(draw):
    width, height = draw(st.integers(3, 8)), draw(st.integers(3, 8))
    row = st.lists(st.integers(1, 6), min_size=width, max_size=width)
    return Board(draw(st.lists(row, min_size=height, max_size=height)))


_plain = {name: st.sampled_from(r.values) for name, r in RULES.items() if not r.is_for_each_side}
own_dice = st.tuples(*[st.integers(1, 6)] * 6)
usual_die_rules = st.builds(Rules, **_plain)
house_rules = usual_die_rules | st.builds(
    Rules, **_plain | {"die": st.just("numbers"), "faces": own_dice}
)
