"""Invented games in files, codes, saved games, designs and stored names."""

import pytest
from hypothesis import given, settings

from gobbitsch import Board, Edition, Game, GobbitschError, Rules
from gobbitsch.base.keys import Key
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.board_code import read_code, write_code
from gobbitsch.game.editions.edition import read_edition, write_edition
from gobbitsch.game.special.fields import SpecialFields
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.lessons.tallies.tally_store import StoredTally
from gobbitsch.saves.designs import Design, draft_key, load_design, save_design
from gobbitsch.saves.things import DESIGNS
from tests.support import MAZE, house_rules, invented_boards

GRID = "1234/5612/3456/1234"
PLAIN = Edition(Board.parse("123/456/111"), Rules(goblins=2, die="colours"), title="Mia")
BOARDS = [
    Edition(),
    Edition(Board.parse(GRID, rocks=["a4"])),
    Edition(Board.parse(GRID, bushes=["a4"])),
    Edition(Board.parse(GRID, tunnels=[("a4", "d1")])),
]
EDITIONS = [*BOARDS, Edition(rules=Rules(north_goblins=2)), Edition(rules=Rules(easy_jump=True))]


def test_an_edition_with_nothing_new_is_written_as_earlier_releases_write_it():
    assert write_edition(PLAIN) == (
        'format = 1\ntitle = "Mia"\nfields = """\n1 2 3\n4 5 6\n1 1 1\n"""\n\n'
        '[rules]\ngoblins = 2\ndie = "colours"\n'
    )


@settings(max_examples=25)
@given(invented_boards(), house_rules)
def test_files_codes_and_bare_grids_keep_everything(board, rules):
    edition = Edition(board, rules)
    assert read_edition(write_edition(edition)) == read_code(write_code(edition)) == edition
    assert read_edition(str(board)).board == board


def test_a_title_above_a_grid_is_no_list_of_rocks():
    assert read_edition("Rocks: my best\n1 2 3\n4 5 6\n1 2 3").title == "Rocks: my best"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ('rocks = ["a2", "b1"]', "rocks, line 2: No goblin can walk from the middle to a1"),
        ('\ntunnels = ["a1", "d4"]', "tunnels, line 3: A tunnel is a pair"),
        ('bush = ["a1"]', "Did you mean “bushes”"),
        ('[rules]\nrocks = ["a1"]', "belongs at the top"),
    ],
)
def test_a_files_fault_is_named_with_its_line(lines, words):
    with pytest.raises(GobbitschError, match=words):
        read_edition(f'fields = "{GRID}"\n{lines}')


def test_a_saved_game_keeps_what_was_invented(tmp_path):
    game = Game.play(Edition(MAZE, Rules(north_goblins=6, easy_jump=True)), seed=1)
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").states == game.states


def test_drafts_keep_their_earlier_names_and_invented_ones_get_others(home):
    assert draft_key(home.store, PLAIN).name.startswith("draft-79d652c9")
    assert draft_key(home.store, Edition()).name.startswith("draft-6c445cb0")
    assert len({draft_key(home.store, edition) for edition in EDITIONS}) == len(EDITIONS)


def test_tallies_keep_their_earlier_names_since_the_lessons_use_the_plain_board(home):
    lessons = (lesson_for(1, each, Translator("en")) for each in BOARDS)
    names = {StoredTally(home.store, lesson, "c").key.name for lesson in lessons}
    assert names == {"lesson-1-7bce2c07-c"}


def test_the_tables_last_choices_keep_their_earlier_name_and_invented_games_get_others(home):
    for edition in EDITIONS:
        home.visit("play", edition).click("Colours", "Let’s go!")
    names = [name for name in home.store.names("settings") if name.startswith("table-")]
    assert "table-0bebf40d" in names
    assert len(names) == len(EDITIONS)


def test_special_fields_that_a_size_has_no_room_for_return_with_the_size(home):
    design = Design.of(Edition(MAZE))
    small = design.resized(4, 3)
    assert small.edition.board.special == SpecialFields.of(["b1"], ["d2"])
    assert small.set_aside == SpecialFields.of(["b4"], [], [("a2", "e4")])
    key = Key(DESIGNS, "small")
    save_design(home.store, key, small)
    assert load_design(home.store, key).resized(5, 5) == design


def test_what_is_painted_later_replaces_what_was_set_aside_there():
    small = Design.of(Edition(MAZE)).resized(4, 3)
    board = small.edition.board
    painted = small.with_board(board.with_special(board.special.with_kind("bush", "a2")))
    large = painted.resized(5, 5)
    assert large.edition.board.special == SpecialFields.of(["b1", "b4"], ["a2", "d2"])
    assert not large.set_aside


@pytest.mark.parametrize(("option", "count"), [("2", 2), ("same", None)])
def test_the_form_sets_the_new_rules_and_takes_them_back(home, option, count):
    start = home.visit("play", Edition(rules=Rules(north_goblins=3)))
    start.select("Goblins on the top wall", option).click("choose easy_jump true")
    start.reload().click("Let’s go!").click("Roll").wait()
    [saved] = (home.folder / "games").glob("*.json")
    assert Game.load(saved).edition.rules == Rules(north_goblins=count, easy_jump=True)
