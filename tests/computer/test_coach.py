"""Each reason is checked against the engine's own states, without the coach's helpers."""

import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from gobbitsch import Board, Rules, State, odds
from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import FORGIVEN, hint
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.win_chance import win_chances
from gobbitsch.game.consequences import begin_turn
from gobbitsch.game.options import equally_likely
from gobbitsch.game.phase import Phase
from gobbitsch.game.terms import enemy_of
from tests.support import MAZE, at

EN = Translator("en")
GAMES = {
    "classic": (Board.classic(), Rules()),
    "quick colours": (Board.classic(), Rules(quick=True, die="colours")),
    "must move": (Board.classic(), Rules(must_move=True, die="colours", goblins=2)),
    "maze": (MAZE, Rules()),
    "own die": (Board.classic(), Rules(faces=(1, 2, 2, 4, 5, 6))),
}


def choices(game, seeds):
    for seed in seeds:
        state, rng = State.start(*GAMES[game]), random.Random(seed)
        while not state.winner:
            if state.chances():
                state = state.play(rng.choice(equally_likely(state)))
            else:
                yield state
                state = state.play(PLAYERS[rng.choice(["random", "runner"])](state, rng))


class Outcome:
    """Where the chooser's goblins stand after one option."""

    def __init__(self, state, step):
        self.step = step
        self.before = state
        self.team = state.team
        self.after = state.play(step)
        self.own = self.after.goblins(self.team)
        self.came = set(Counter(self.own) - Counter(state.goblins(self.team)))

    def danger(self):
        return sum(odds.squig_lands(self.before).get(spot, 0) for spot in self.own)

    def attacks(self, team):
        """What this team could attack, if it were to roll one die now."""
        turn = begin_turn(self.after, team)
        throws = (turn.replace(phase=Phase.ACT, dice=(f,)) for f in turn.rules.the_die.faces)
        return [step for each in throws for step in each.options() if step.kind == "attack"]

    def exposed(self):
        return {step.target for step in self.attacks(enemy_of(self.team))}

    def armed(self):
        return {step.origin for step in self.attacks(self.team)}

    def to_goeffel(self):
        board, goeffel = self.before.board, self.before.goeffel
        entry = 1 + min(board.distance(goeffel, f) for f in board.wall_neighbours(self.team))
        return sorted(entry if s == "wall" else board.distance(goeffel, s) for s in self.own)

    def to_wall(self):
        return self.after.board.distance_to_wall(enemy_of(self.team), self.after.goeffel)

    def sheltered(self):
        return sum(spot == "wall" or spot in self.after.board.bushes for spot in self.own)

    def nearness_of_squig(self):
        board = self.before.board
        next_to_it = set(board.squig_neighbours(self.before.squig))
        near = next_to_it | {far for each in next_to_it for far in board.squig_neighbours(each)}
        return sum((spot in next_to_it) + (spot in near) for spot in self.own)


def holds(said, mine, other):
    """Whether the reason is true of the hinted option, and sets it apart from the other one."""
    state = mine.before
    told = re.search(r"(\d+) times? in (\d+)", said.reason)
    chance = told and Fraction(*map(int, told.groups()))
    has_it = state.carrier == state.team
    strikes = mine.step.kind == "attack" and chance == odds.hit(state)
    checks = {
        "Jump, and": lambda: mine.after.winner == mine.team != other.after.winner,
        "Take the Göffel": lambda: mine.after.carrier == mine.team != other.after.carrier,
        "Attack the last": lambda: strikes and len(state.goblins(enemy_of(mine.team))) == 1,
        "Attack the carrier": lambda: strikes and mine.step.target == state.goeffel,
        "Attack: you hit": lambda: strikes and other.step.kind != "attack",
        "the Squig gets": lambda: (
            mine.danger() < other.danger()
            and said.at not in mine.own
            and abs(chance - odds.squig_lands(state)[said.at]) < ("about" in said.reason) / 6 + 1e-9
        ),
        "others could attack": lambda: (
            said.at not in mine.own
            and len(mine.exposed()) < len(other.exposed())
            and chance in (None, odds.hit(state))
        ),
        "Carry the Göffel on": lambda: has_it and mine.to_wall() < other.to_wall(),
        "away from the wall": lambda: has_it and mine.to_wall() < other.to_wall(),
        "closer to the Göffel": lambda: not has_it and mine.to_goeffel() < other.to_goeffel(),
        "away from the Göffel": lambda: not has_it and mine.to_goeffel() < other.to_goeffel(),
        "Be brave": lambda: said.at in mine.armed() and len(mine.armed()) > len(other.armed()),
        "never": lambda: mine.sheltered() > other.sheltered(),
        "Squig is further": lambda: mine.nearness_of_squig() < other.nearness_of_squig(),
        "Squig is closer": lambda: mine.nearness_of_squig() < other.nearness_of_squig(),
        "you always hit": lambda: chance == odds.hit(state),
        "alike: you can jump": lambda: odds.jump(mine.after) == odds.jump(other.after),
        "No colour is better": lambda: odds.jump(mine.after) > odds.jump(other.after),
        "The queen would do this": lambda: True,
    }
    [check] = [check for words, check in checks.items() if words in said.reason]
    return check()


def is_true(state, said):
    others = [Outcome(state, step) for step in state.options() if step != said.step]
    if not others:
        return said.reason == "This is your only move."
    return any(holds(said, Outcome(state, said.step), other) for other in others)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("games", [1, pytest.param(60, marks=pytest.mark.slow)])
def test_a_hint_is_nearly_the_best_and_its_reason_sets_it_apart(game, games):
    hints = {state: hint(state, EN) for state in choices(game, range(games))}
    assert [(state, said) for state, said in hints.items() if not is_true(state, said)] == []
    for state, said in hints.items():
        seen = win_chances(state)
        assert abs(seen.after[said.step] - seen.now) < FORGIVEN or "pass" in state.options()
    without_a_reason = sum("queen" in said.reason for said in hints.values())
    assert without_a_reason < len(hints) / 2 > 5


def test_a_hint_names_the_squigs_odds_and_its_own_name():
    tempted = at("south=a2 north=wall,wall squig=b1 goeffel=d4").play("roll 1")
    _step, *reason = hint(tempted, EN)
    text = "Better wait: over there the Squig gets you 7 times in 24."
    assert reason == [text, "squig", "a1", True]
    assert hint(tempted, EN, "Rosi").reason == text.replace("the Squig", "Rosi")
