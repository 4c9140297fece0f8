import random
import shutil

from gobbitsch.base.keys import Key
from gobbitsch.table.options import TableOptions
from gobbitsch.table.saving.recording import load_game
from tests.screens import Home
from tests.support import DATA
from tests.table.playing import begun, finished, state_of

SAMPLE = DATA / "games" / "format-1.json"


def played(home):
    return begun(home).play(7, random.Random(1))


def on_disk(home):
    return [load_game(file).referee.now.state for file in home.folder.glob("games/*.json")]


def stored(home, name, data):
    path = home.folder / Key("games", name).file
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def test_every_step_and_every_undo_is_on_the_disk_before_it_is_shown(home):
    table = home.visit("play", table=TableOptions(seed=7)).click("Let’s go!", "Roll")
    assert (on_disk(home), table.text(".gob-sentence")) == (
        [state_of(table)],
        "The die is rolling …",
    )
    for seed in range(12):
        table.play(1, random.Random(seed))
        assert on_disk(home) == [state_of(table)]
    before = on_disk(home)
    table.undo()
    assert on_disk(home) == [state_of(table)] != before


def test_after_a_kill_the_page_goes_on_with_the_same_dice(home):
    unbroken = played(Home(home.folder / "other")).play(4, random.Random(2))
    table = played(home).reload(home.restarted()).play(4, random.Random(2))
    assert state_of(table) == state_of(unbroken)


def test_two_tables_with_one_game_keep_both_of_their_games(home):
    one = played(home)
    other = home.visit(one.address).wait()
    one.play(6, random.Random(2))
    other.undo()
    assert "Both are saved" in other.notice
    assert set(on_disk(home)) == {state_of(one), state_of(other)}


def test_a_finished_game_leaves_the_list_and_undo_brings_it_back(home):
    table = finished(home)
    assert (on_disk(home), len(home.store.names("past-games"))) == ([], 1)
    table.undo()
    assert (on_disk(home), home.store.names("past-games")) == ([state_of(table)], {})


def test_a_damaged_game_is_offered_up_to_its_bad_step_and_kept(home):
    damaged = SAMPLE.read_bytes()[:-200]
    stored(home, "a", damaged)
    start = home.visit("play").wait()
    assert "damaged" in start.text(".gob-saved-game")
    assert "breaks off" in start.click("go-on a").wait().text(".gob-damaged")
    assert start.click("Play on from before that").html.select(".gob-playing")
    assert [file.read_bytes() for file in home.folder.glob("games/*.kept")] == [damaged]
    assert len(on_disk(home)) == 1


def test_a_downloaded_game_opens_and_a_refused_file_leaves_the_game_alone(home):
    table = played(home)
    state = state_of(table)
    name, data = table.click("More").download("Download")
    assert name == "gobbitsch-chalk-against-coal.json"
    table.click("Close", "New game", "My games").upload("notes.txt", b"1234")
    assert table.notice == "notes.txt: This is not a saved game."
    assert state_of(table.click("Back", "Back to the game")) == state
    assert state_of(home.visit("play?view=games").upload(name, data).wait()) == state


def test_a_full_disk_gives_a_notice_and_the_game_outlives_its_page(home, full_disk):
    table = played(home)
    state = state_of(table)
    table = table.click("go").click("go play").wait(1)
    assert "The disk is full." in table.notice
    assert state_of(table.act(table.html.select_one(".gob-saved-game")).wait()) == state
    full_disk.undo()
    assert (table.wait().notice, on_disk(home)) == ("", [state])


def test_a_data_folder_that_cannot_exist_stops_nothing(home):
    shutil.copy(SAMPLE, home.folder / "file")
    table = played(Home(home.folder / "file" / "data"))
    assert "isn’t saved yet" in table.notice
    assert table.offers("Undo")
