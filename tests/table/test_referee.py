"""What clicks mean, without any widget."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobbitsch import Edition, State
from gobbitsch.art.board.lineup import BENCH, GOAL, Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.base.translator import Translator
from gobbitsch.game.match import Match
from gobbitsch.game.steps import Roll
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.animation.clips import clips
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.play.prompts import prompt
from gobbitsch.table.session.dice import Dice
from gobbitsch.table.session.offers import Pick, Play, candidates, offer
from gobbitsch.table.session.referee import Referee
from tests.support import after, at, boards, house_rules, play_on, sensible_click


def seated(state):
    referee = Referee(Edition(state.board, state.rules), Match(), 1)
    referee.start_at(state)
    return referee


def played(seed, clicks):
    return play_on(Referee(Edition(), Match(), seed), clicks)


def reachable_steps(moment):
    steps, seen, waiting = set(), set(), [Pick()]
    while waiting:
        seen.add(pick := waiting.pop())
        for means in offer(moment, pick).values():
            if isinstance(means, Play):
                steps.add(means.step)
            elif means not in seen and means not in waiting:
                waiting.append(means)
    return steps


def test_one_click_moves_when_only_one_goblin_can_get_there():
    referee = seated(after(at("south=a1,d1 north=wall"), "roll 2"))
    referee.click("b1")
    assert referee.now.state.south == ("b1", "d1")


def test_the_player_picks_the_goblin_when_several_can():
    referee = seated(after(at("south=a1,c1,wall north=wall"), "roll 2"))
    for _ in range(2):  # a child taps the field again
        assert referee.click("b1") == []
        assert candidates(referee.now, referee.pick) == {"a1", "c1", Goblin("south", 2)}
    referee.click(Goblin("south", 2))
    assert referee.now.state.south == ("a1", "b1", "c1")


def test_buttons_are_offered_only_when_they_apply():
    def buttons(state):
        return {"roll", "attack", "advance", "stay", "pass", "jump"} & set(seated(state).offer())

    duel = at("south=a1 north=b1,wall")
    assert buttons(duel) == {"roll"}
    assert buttons(after(duel, "roll 3")) == {"pass"}
    assert buttons(after(duel, "roll 2")) == {"attack", "pass"}
    assert buttons(after(duel, "roll 2,attack a1 b1,roll 6")) == {"advance", "stay"}
    carrying = at("south=a4 north=wall squig=d1 goeffel=a4", must_move=True)
    assert buttons(after(carrying, "roll 6")) == {"jump"}


def test_a_stray_click_changes_nothing():
    referee = played(1, 0)
    for control in ("a1", "pass", "again", 3, Goblin("north", 0)):
        assert referee.click(control) == []
    assert len(referee.moments) == 1


def test_a_seed_repeats_a_game():
    assert played(5, 60).now == played(5, 60).now
    assert played(5, 60).now.state != played(6, 60).now.state


def test_undo_takes_back_a_choice_and_the_same_dice_come_again():
    referee = seated(after(at("south=a1,wall north=wall"), "roll 3"))
    before = referee.now
    assert not referee.can_undo
    referee.click("a2")
    referee.click("roll")
    roll = referee.now.step
    referee.undo()
    assert referee.now == before
    referee.click("pass")
    referee.click("roll")
    assert referee.now.step == roll


def test_the_loser_starts_the_next_game_of_a_match_and_undo_takes_back_a_win():
    referee = seated(after(at("south=a4 north=wall squig=d1 goeffel=a4"), "roll 6"))
    referee.click("jump")
    referee.click("again")
    assert (referee.now.match.winners, referee.now.state.turn) == (("south",), "north")
    referee.undo()
    referee.undo()
    assert referee.now.match.winners == ()


def test_the_dice_are_even():
    rolls = Counter(Dice(1, rolls=n).draw(State.start()) for n in range(6000))
    assert len(rolls) == 6
    assert all(900 < count < 1100 for count in rolls.values())


@pytest.mark.parametrize(
    ("position", "face", "why"),
    [
        ("south=wall north=wall", 5, "No field next to your goblins shows a 5."),
        ("south=a1,b1 north=wall", 2, "You rolled a 2, but your own goblin is in the way."),
        ("south=a1 north=wall squig=b1", 2, "You rolled a 2, but the Squig is in the way."),
    ],
)
def test_the_narrator_says_why_a_roll_did_not_work(position, face, why):
    beats = seated(at(position)).play(Play(Roll(face)))
    assert Narrator(Edition(), Translator("en")).tell(beats[-1]) == why


@pytest.mark.parametrize("games", [12, pytest.param(30, marks=pytest.mark.slow)])
def test_the_table_offers_just_the_rules_options_and_shows_the_state(games):
    @settings(max_examples=games)
    @given(boards(), house_rules, st.integers(0, 999))
    def check_any_game(board, rules, seed):
        check_a_game(board, rules, seed)

    check_any_game()


def check_a_game(board, rules, seed):
    edition, rng = Edition(board, rules), random.Random(seed)
    referee, narrator = Referee(edition, Match(), seed), Narrator(edition, Translator("de"))
    for _ in range(80):
        for beat in referee.click(sensible_click(referee, rng)):
            assert "{" not in narrator.tell(beat)
            assert all(clip.frame(0.5) for clip in clips(Pitch(edition), beat))
        now = referee.now
        assert bool(prompt(referee, narrator)) is (now.match.winner is None)
        if not now.state.chances() and not now.state.winner:
            assert reachable_steps(now) == set(now.state.options())
        for team in TEAMS:
            places = [place for goblin, place in now.lineup.places.items() if goblin.team == team]
            places = [now.state.goeffel if place == GOAL else place for place in places]
            assert sorted(p for p in places if p != BENCH) == list(now.state.goblins(team))
