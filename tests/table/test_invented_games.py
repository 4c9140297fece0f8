"""The table with rocks, bushes, tunnels, unequal teams, the easy jump and a named Squig."""

import random
from dataclasses import replace

import pytest

from gobbitsch import Board, Edition, Look, Rules, State
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.game.match import Match
from gobbitsch.table.animation.clips import clips
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.options import TableOptions
from gobbitsch.table.saving.transcript import transcript
from gobbitsch.table.session.offers import Play
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.board import keyframes

BOARD = Board(Board.classic().rows, rocks=["d1"], bushes=["a3"], tunnels=[("a1", "d4")])
INVENTED = Edition(BOARD, Rules(goblins=1, north_goblins=2, easy_jump=True))
NAMED = replace(INVENTED, look=Look(squig="Rosi {0}"))
EN = Translator("en")


def position(text, rules=INVENTED.rules):
    return State.from_position(text, BOARD, rules)


def last_beats(text, *steps):
    referee = Referee(INVENTED, Match(), 1, real_dice=True)
    referee.start_at(position(text))
    for step in steps:
        beats = referee.play(Play(referee.now.state.option(step)))
    return beats


def practice(home, state, edition=INVENTED, choices=""):
    table = TableOptions(seed=1, position=state)
    return home.visit(f"play?speed=instant&{choices}", edition, table=table)


def fields_seen_on(beat, who):
    """The fields on which a figure can be seen during a beat's clips, with None while it can't."""
    pitch = Pitch(INVENTED)
    seen = []
    for clip in clips(pitch, beat):
        assert keyframes(clip)
        for tick in range(61):
            figure = clip.frame(tick / 60)[who]
            place = "abcd"[min(3, int(figure.x // 100))] + str(4 - int(figure.y // 100))
            seen.append(place if figure.opacity else None)
    return [place for place, before in zip(seen, ["", *seen], strict=False) if place != before]


def test_a_goblin_goes_down_one_mouth_and_up_the_other():
    start = "south=a1 north=wall,wall squig=b3 goeffel=b3 turn=south"
    [beat] = last_beats(start, "roll 4", "move a1 d4")
    assert fields_seen_on(beat, beat.actor) == ["a1", None, "d4"]
    assert Narrator(INVENTED, EN).tell(beat) == "A goblin of Chalk crawls through the tunnel."


def test_a_goblin_that_is_dragged_through_a_tunnel_comes_up_at_its_far_end():
    start = "south=a1 north=wall,wall squig=b3 goeffel=b3 turn=south"
    [beat] = last_beats(start, "roll 4", "move a1 d4")
    assert fields_seen_on(replace(beat, before=beat.after), beat.actor) == [None, "d4"]


@pytest.mark.parametrize("roll", ["roll 1", "roll 6"])
def test_an_attacker_goes_through_the_tunnel_and_back(roll):
    start = "south=a1 north=d4,wall squig=b3 goeffel=b3 turn=south"
    beat = last_beats(start, "roll 4", "attack a1 d4", roll)[1]
    assert fields_seen_on(beat, beat.actor) == ["a1", None, "d4", None, "a1"]


@pytest.mark.parametrize(
    ("lang", "told"),
    [
        ("en", "Rosi {0} squeezes through the tunnel."),
        ("de", "Rosi {0} zwängt sich durch den Tunnel."),
    ],
)
def test_the_squig_takes_the_tunnel_under_its_own_name(lang, told):
    beat = last_beats("south=wall north=wall,wall squig=a1 goeffel=b3 turn=squig", "roll 4")[1]
    assert fields_seen_on(beat, "squig") == ["a1", None, "d4"]
    assert Narrator(NAMED, Translator(lang)).tell(beat) == told


def test_the_squig_is_told_to_keep_out_of_a_bush():
    start = "south=wall north=wall,wall squig=b3 goeffel=b3 turn=squig"
    beat = last_beats(start, "roll 5")[1]
    told = Narrator(INVENTED, EN).tell(beat)
    assert told == "The Squig rolls a 5, but never goes into a bush."


def test_a_screen_reader_is_told_of_special_fields_and_the_squigs_name(home):
    state = position("south=wall north=wall,wall squig=b3 goeffel=b2 turn=south")
    assert {
        "Field d1: a rock",
        "Field a3: 5, a bush",
        "Field a1: 1, tunnel A to d4",
        "Field b3: 6, Rosi {0}, the Squig",
    } <= {*practice(home, state, NAMED).fields()}


@pytest.mark.parametrize("changes", [{}, {"separate_jump": True}, {"die": "colours"}])
def test_any_roll_jumps(home, changes):
    rules = replace(INVENTED.rules, **changes)
    state = position("south=b4 north=wall,wall squig=b2 goeffel=b4 turn=south", rules)
    table = practice(home, state, Edition(BOARD, rules), "chances=true")
    assert "Any roll jumps." in table.text()
    assert "You can jump 6 of 6" in table.text()
    assert "Chalk won!" in table.play(3, random.Random(1)).text()


@pytest.mark.parametrize(
    ("lang", "clicks"),
    [("en", 12), *(pytest.param(lang, 40, marks=pytest.mark.slow) for lang in ("en", "de"))],
)
def test_no_sentence_or_hint_calls_a_named_squig_the_squig(home, lang, clicks):
    address = f"play?game=new&speed=instant&real_dice=true&chances=true&lang={lang}"
    table = home.visit(address, NAMED, table=TableOptions(seed=2))
    rng = random.Random(3)
    told = []
    while len(told) < clicks and not table.offers("tap again"):
        if table.offers("ask-for-hint"):
            table.click("ask-for-hint").wait()
        told.append(table.text())
        table.play(1, rng)
    told += [effect["story"] for effect in table.heard("Tell")]
    assert "Squig" not in " ".join(told)
    assert "Rosi {0} " + {"en": "stomps", "de": "stapft"}[lang] in " ".join(told)


def test_the_counts_stay_with_the_walls_in_a_match(home):
    address = "play?game=new&speed=instant&wins=2&south_player=runner&north_player=runner"
    table = home.visit(address, INVENTED, table=TableOptions(seed=1)).wait(600).click("tap again")
    referee = table.page.screen._finder.game.referee
    assert "Game 2\nsouth=wall north=wall,wall " in transcript(referee, EN)
    assert "tunnels: a1-d4" in transcript(referee, EN)


def test_the_guided_game_stays_classic(home):
    table = home.visit("play?speed=instant", NAMED).click("Learn to play")
    assert table.page.screen.state == State.start()
    assert "Now you know the game." in table.play(20, random.Random(1)).text()


@pytest.mark.slow
@pytest.mark.parametrize(
    "choices",
    [
        *(f"board={example.name}&north_player=champion" for example in EXAMPLES),
        "board=molehills&quick=true&die=colours&goblins=2&north_goblins=4",
        "board=maze&easy_jump=true&separate_jump=true&north_goblins=1&south_player=champion",
    ],
)
def test_every_example_is_played_to_its_end_and_looked_back_on(home, choices):
    table = home.visit(f"play?game=new&speed=instant&{choices}", table=TableOptions(seed=3))
    table.play(2000, random.Random(1))
    assert table.page.screen.state.winner
    assert "What luck for" in table.click("Look back").wait().text()
    assert not table.notice
