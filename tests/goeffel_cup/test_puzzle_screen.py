import pkgutil

import pytest

import gobbitsch
from gobbitsch import Edition, GobbitschError, Rules
from gobbitsch.puzzling.dealing import deal
from gobbitsch.puzzling.puzzle import Level
from tests.goeffel_cup.coaching import MIA, add_team, solve


def answers(level, number):
    puzzle = deal(Edition(), Level(level), 7, number)
    wrong = [f"give-answer {each.name}" for each in puzzle.answers if not each.is_right]
    return wrong, f"give-answer {puzzle.right.name}"


@pytest.mark.parametrize(("level", "number"), [(1, 0), (1, 1), (2, 2), (3, 1), (3, 3)])
def test_a_wrong_answer_gets_its_reason_and_another_try(home, level, number):
    wrong, right = answers(level, number)
    child = home.visit(f"puzzles?level={level}&number={number}", puzzle_seed=7)
    assert not child.html.select(".gob-counts")
    reason = child.click(wrong[0]).text(".gob-reason")
    assert reason.endswith(". Try again!")
    assert not child.offers("Next")
    child = child.reload()
    assert child.text(".gob-reason") == reason
    assert child.click(right).text(".gob-reason").startswith("Right! ")
    assert " of " in child.text(".gob-counts")
    assert not child.offers(wrong[0])
    assert not child.click("Next").text(".gob-reason")
    assert child.back().text(".gob-reason").startswith("Right! ")


def test_a_field_is_tapped_on_the_board_and_then_all_are_compared(home):
    wrong, right = answers(3, 2)
    child = home.visit("puzzles?level=3&number=2", puzzle_seed=7)
    child.act(child.html.select_one(f'.gob-hotspot[data-do="{right}"]'))
    assert len(child.html.select(".gob-counts > div")) == len(wrong) + 1
    assert child.heard("Animate")[-1]["keyframes"]
    assert child.heard("PlaySound")


def test_without_a_seed_a_reload_keeps_the_puzzle(home):
    child = home.visit("puzzles")
    assert child.reload().update["html"] == child.update["html"]
    assert len({home.visit("puzzles").address for _ in range(3)}) > 1


def test_a_level_that_an_edition_lacks_is_not_offered(home):
    child = home.visit("puzzles?level=3", Edition(rules=Rules(tries=1, squig_tries=1)))
    assert not child.controls("Several tries")
    assert solve(child.click("One roll")).offers("Next")


def test_the_question_is_read_aloud_on_request(home):
    child = home.visit("puzzles?lang=de", puzzle_seed=7)
    assert not child.controls("Vorlesen")
    child.send(device={"has_voice": True}).click("Vorlesen")
    assert child.heard("Remember")[-1]["reads_aloud"]
    assert child.heard("Tell")[-1]["sentence"] == "Welcher Wurf bringt Snip zum Göffel?"


def test_the_map_leads_to_more_puzzles_and_back(home):
    add_team(home.store)
    child = solve(home.visit(f"cup?team={MIA}").click("Puzzles", "Several tries")).click("Next")
    assert child.click("Map").html.select("#gob-trail")


def test_no_module_would_replace_a_public_function():
    modules = {module.name for module in pkgutil.iter_modules(gobbitsch.__path__)}
    assert modules & {*gobbitsch.__all__} == {"charts", "odds", "players"}


def test_both_are_widgets():
    assert repr(gobbitsch.puzzles(gobbitsch.Board.classic(), seed=1)) == "<Gobbitsch: Puzzles>"
    assert repr(gobbitsch.cup(lang="de")) == "<Gobbitsch: Göffel-Pokal>"
    with pytest.raises(GobbitschError, match="seed"):
        gobbitsch.puzzles(seed="one")
