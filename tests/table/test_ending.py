"""The end of a game, and what comes after it."""

import random
from collections import Counter
from itertools import filterfalse

import pytest

from gobbitsch import Edition, Look, Rules, TeamLook
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.game.match import Match
from gobbitsch.table.ending.highlights import highlight_of
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.session.referee import Referee
from tests.support import at
from tests.table.playing import finished, game_of, played_out

QUESTION = "Is a six harder to roll?"
LOOK = Look(south=TeamLook(goblins=("Snip",)))
EN = Translator("en")


def highlight(position, steps, computers=(), **rules):
    state = at(position, "1111/1111/1111/1111", **rules)
    edition = Edition(state.board, state.rules, look=LOOK)
    referee = Referee(edition, Match("south", 1), 0, dict.fromkeys(computers, PLAYERS["runner"]))
    referee.start_at(state)
    for step in steps.split(","):
        referee.replay_step(referee.now.state.option(step))
    assert referee.now.state.winner
    return highlight_of(referee, Narrator(edition, EN)).text


REST = "roll 1,pass,roll 2,roll 2,roll 2"  # North passes, and the Squig stays.
JUMP = "roll 6,move a4 wall"


@pytest.mark.parametrize(
    ("position", "steps", "told"),
    [
        ("south=a4,wall north=wall goeffel=a4", JUMP, "This game took 1 round."),
        (
            "south=a4,wall,wall,wall north=wall goeffel=a4",
            JUMP,
            "Not one goblin of Chalk had to go to the bench!",
        ),
        (
            "south=a4 north=wall,wall,wall goeffel=a4",
            JUMP,
            "What a comeback, from 1 against 3 goblins!",
        ),
        (
            "south=a2 north=wall goeffel=a2",
            f"roll 1,move a2 a3,{REST},roll 1,move a3 a4,{REST},{JUMP}",
            "Snip took 2 steps with the Göffel!",
        ),
        (
            "south=a1 north=a2,a3 goeffel=d4",
            f"roll 1,attack a1 a2,roll 6,advance,{REST},roll 1,attack a2 a3,roll 6",
            "Snip bopped 2 goblins!",
        ),
    ],
)
def test_the_highlight_tells_what_happened(position, steps, told):
    assert highlight(f"squig=d1 {position}", steps) == told


def test_a_child_who_lost_to_the_computer_hears_of_her_own_feat():
    position = "south=a1 north=a2,b1,wall,wall squig=d3 goeffel=b1"
    steps = "roll 1,attack a1 a2,roll 6,stay,roll 6,move b1 wall"
    assert highlight(position, steps, ["north"]) == "Snip bopped 1 goblin!"


def test_highlights_vary_and_their_counts_are_those_of_the_game():
    kinds = Counter()
    for seed in range(60):
        referee, rng = Referee(Edition(rules=Rules()), Match("south", 1), seed), random.Random(seed)
        events = Counter()
        while not (state := referee.now.state).winner:
            player = PLAYERS["runner"]
            step = referee.now.dice.draw(state) if state.chances() else player(state, rng)
            events.update(event.kind for event in state.events(step))
            referee.replay_step(step)
        text = highlight_of(referee, Narrator(Edition(), EN)).text
        kind = next(
            word
            for word in ("comeback", "bench", "changed", "bopped", "steps", "feast", "round")
            if word in text
        )
        kinds[kind] += 1
        assert kind != "feast" or f"got {events['eaten']} goblins" in text
    assert len(kinds) >= 5
    assert max(kinds.values()) < 30


def test_face_to_face_both_see_and_hear_the_winner_and_the_dice_are_folded_away(home):
    table = finished(home, "face_to_face=true")
    north, south = (table.text(f".gob-{place} .gob-banner") for place in ("norths", "souths"))
    assert north == south
    assert table.text(".gob-souths .gob-highlight") in south in table.heard("Tell")[-1]["sentence"]
    assert len(table.html.select("details:not([open]) .gob-dice-card")) == 1


def test_the_question_comes_only_after_few_sixes_and_leads_to_the_lesson_and_back(home):
    def had_few_sixes(seed):
        rolls = played_out(seed).games[-1].rolls
        return rolls[6] < round(rolls.total() / 6)

    assert not finished(home, seed=next(filterfalse(had_few_sixes, range(20)))).offers(QUESTION)
    table = finished(home, seed=next(filter(had_few_sixes, range(20))))
    result = table.text(".gob-banner")
    table = table.click(QUESTION).reload()
    assert table.text("h1") == f"1 · {QUESTION}"
    assert table.click("Back to the game").wait().text(".gob-banner") == result


@pytest.mark.parametrize("die", [{"die": "colours"}, {"faces": (1, 2, 3, 4, 5, 5)}])
def test_a_die_without_a_six_leads_to_no_lesson(home, die):
    table = finished(home, **die)
    assert (table.offers("Look back"), table.offers(QUESTION)) == (True, False)


def test_the_guides_loaded_dice_get_no_card(home):
    table = home.visit("play?speed=instant&game=guide").play(200, random.Random(1))
    assert (table.text(".gob-banner h2"), table.html.select(".gob-dice-card")) == ("Chalk won!", [])


def test_a_reload_after_play_again_shows_the_new_game_and_saves_nothing_yet(home):
    table = finished(home).click("Play again")
    fresh = game_of(table).now
    table = table.reload(home.restarted()).wait().reload().wait()
    assert game_of(table).now == fresh
    assert not table.home.store.names("games")
    board = table.play(4, random.Random(1)).fields()
    table = table.reload().wait()
    assert table.fields() == board
    [name] = table.home.store.names("past-games")
    assert table.click("New game", "My games", f"go-on {name}").wait().offers("Play again")
