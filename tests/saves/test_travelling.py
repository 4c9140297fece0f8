"""Work goes from device to device and back. Nothing is lost, doubled or mixed."""

import gzip
import json
import random
import shutil
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobbitsch.base.store import Store
from gobbitsch.hosts.site.browser.mirror import Mirror
from gobbitsch.lessons.classes.school_class import Classes
from gobbitsch.saves.backup import read_backup, write_backup
from gobbitsch.saves.designs import last_opened
from gobbitsch.saves.merging import merge
from gobbitsch.saves.things import tally_key
from tests.saves.test_backup import files, go_two_ways, made_backup, packed, report, restored
from tests.screens import Home
from tests.support import DATA

FOXES = (DATA / "backups" / "foxes.gobbitsch").read_bytes()
OWLS = (DATA / "backups" / "owls.gobbitsch").read_bytes()
CONFLICTED = " (Anna's conflicted copy 2026-12-28)"


@pytest.fixture
def other(tmp_path):
    return Home(tmp_path)


def classes(home, lessons=(1, 5)):
    """For each class, its first row of counts in each of these lessons."""
    page = home.visit("lesson-1?page=classes")
    found = {}
    for button in page.html.select("[data-do^=choose-class][aria-pressed]"):
        chosen = f"page=class&class={button['data-do'].split(' ', 1)[1]}"
        pages = (home.visit(f"lesson-{number}?{chosen}") for number in lessons)
        rows = (page.html.select("[data-do^='type-cell 0 ']")[1:] for page in pages)
        found[button.text] = [" ".join(box["value"] for box in row).strip() for row in rows]
    return found


def boards(home):
    page = home.visit("design?page=boards")
    page.page.close()  # An open page would go on weighing its boards.
    return sorted(each["aria-label"] for each in page.html.select("[data-do^=pick-board]"))


def count(home, text, lesson=1, column=1):
    home.visit(f"lesson-{lesson}?page=class").type(f"type-cell 0 {column}", text)


def name_class(home, name):
    home.visit("lesson-1?page=classes").type("name-class", name)


def title_board(home, title):
    home.visit("design?page=look").type("type-title", title)


def to_and_fro(one, other):
    for _ in range(2):
        restored(other, made_backup(one))
        restored(one, made_backup(other))


def edited(backup, old, new):
    """As if an earlier release had gone on with it."""
    content = json.loads(gzip.decompress(backup))
    assert any(old in file["text"] for file in content["files"])
    return packed(files=[{**f, "text": f["text"].replace(old, new)} for f in content["files"]])


@pytest.mark.parametrize("order", [(FOXES, OWLS), (OWLS, FOXES)], ids=["foxes", "owls"])
def test_the_first_classes_and_boards_of_two_devices_stay_apart(home, order):
    assert all("Added:" in (told := report(home, data)) and "1 class" in told for data in order)
    assert classes(home) == {"4a Foxes": ["", "8 10"], "3b Owls": ["4 5 6 5 3 7", ""]}
    cave = "Mias Höhle & 🐉 #1?"
    assert boards(home) == ["Bens swamp", cave, f"{cave} (2)"]
    before = files(home)
    assert all(report(home, data).startswith("Already here:") for data in order)
    assert files(home) == before


def test_two_devices_of_an_earlier_release_swap_their_work_and_go_on(home, other):
    restored(home, FOXES)
    restored(other, OWLS)
    to_and_fro(home, other)
    other.visit("lesson-1?page=classes").click("4a Foxes", "Our class").type("type-cell 0 1", "9")
    home.visit("lesson-5?page=classes").click("4a Foxes", "Our class").type("type-cell 1 1", "2")
    to_and_fro(home, other)
    expected = {"4a Foxes": ["9", "8 10"], "3b Owls": ["4 5 6 5 3 7", ""]}
    assert classes(home) == classes(other) == expected
    assert len(boards(home)) == len(boards(other)) == 3
    assert len(home.store.names("games")) == len(other.store.names("games")) == 2


def test_new_devices_give_their_first_things_ids_of_their_own(home, other):
    for each, text in ((home, "1"), (other, "2")):
        count(each, text)
        title_board(each, text)
    assert not files(home).keys() & files(other).keys()
    to_and_fro(home, other)
    assert classes(home) == classes(other) == {"Class A": ["1", ""], "Class B": ["2", ""]}


def test_what_has_only_gone_on_stays_one_thing_in_both_directions(home, other):
    count(home, "1")
    title_board(home, "Cave")
    early = made_backup(home)
    restored(other, early)
    count(other, "7")
    title_board(other, "Swamp")
    assert report(other, early) == "Already here: 1 board and 1 class."
    assert report(home, made_backup(other)) == "Brought up to date: 1 board and 1 class."
    assert (classes(home), boards(home)) == ({"Class A": ["7", ""]}, ["Swamp"])


def test_lessons_that_were_taught_on_two_devices_join_in_one_class(home, other):
    name_class(home, "4a")
    restored(other, made_backup(home))
    count(home, "1")
    count(other, "5", lesson=5)
    to_and_fro(home, other)
    assert classes(home) == classes(other) == {"4a": ["1", "5"]}


def test_what_went_two_ways_becomes_two_things_and_never_more(home, other):
    name_class(home, "4a")
    title_board(home, "Cave")
    restored(other, made_backup(home))
    for each, text in ((home, "1"), (other, "2")):
        count(each, text)
        each.visit("design").click(f"choose paint.face {int(text) + 2}", "paint a1").page.close()
    restored(home, made_backup(other))
    count(other, "3")
    to_and_fro(home, other)
    assert classes(home) == {"4a": ["1", ""], "4a (2)": ["3", ""]}
    assert sorted(classes(other).values()) == [["1", ""], ["3", ""]]
    assert boards(home) == boards(other) == ["Cave", "Cave (2)"]


def test_a_game_that_went_two_ways_is_two_games_on_both_devices(home, other):
    game = home.visit("play?game=new&speed=instant")
    restored(other, made_backup(game.play(5, random.Random(1)).home))
    go_two_ways(game, other.visit(game.address))
    to_and_fro(home, other)
    assert ["2 games" in each.visit("backup").text() for each in (home, other)] == [True, True]


def test_an_earlier_releases_class_that_has_only_grown_is_the_same(home):
    fewer = edited(OWLS, '"7"\n', '""\n')
    restored(home, fewer)
    assert "Brought up to date: 1 class." in report(home, OWLS)
    assert "Added" not in report(home, fewer)
    assert "Added: 1 class." in report(home, edited(OWLS, '"7"\n', '"8"\n'))
    assert list(classes(home)) == ["3b Owls", "3b Owls (2)"]


def test_the_first_releases_tallies_do_not_join_another_class(home):
    restored(home, FOXES)
    restored(home, (DATA / "backups" / "format-1.gobbitsch").read_bytes())
    assert classes(home) == {"4a Foxes": ["", "8 10"], "Class B": ["", ""]}
    assert home.visit("lesson-1?page=classes").click("Class B", "Our class").value("type-cell 0 0")


def test_restore_brings_things_back_from_the_bin_and_puts_none_into_it(home, other):
    restored(home, OWLS)
    restored(other, OWLS)
    home.visit("lesson-1?page=classes").click("Delete this class")
    home.visit("design?page=boards").click("Delete").page.close()
    home.visit("play?view=games").click("Delete")
    restored(other, made_backup(home))
    assert "3b Owls" in classes(other)
    assert report(home, OWLS) == "Added: 1 game, 1 board and 1 class."
    assert "3b Owls" in classes(home)
    assert not list(home.folder.glob("deleted-*/*"))


@pytest.mark.parametrize("ending", [CONFLICTED, " (1)", " 2", ".sync-conflict-20261228", "-LAPTOP"])
def test_a_synced_drives_copy_becomes_a_class_with_its_counts(home, other, ending):
    restored(home, OWLS)
    restored(other, edited(edited(OWLS, '"7"\n', '"8"\n'), "6 6 1 4", "6 6 6 4"))
    for file in other.folder.glob("[cdt]*/*.json"):
        shutil.copy(file, home.folder / file.parent.name / f"{file.stem}{ending}.json")
    assert "Both are kept" in home.visit().notice
    both = {"3b Owls": ["4 5 6 5 3 7", ""], "3b Owls (2)": ["4 5 6 5 3 8", ""]}
    assert (classes(home), len(boards(home))) == (both, 2)
    assert not [name for name in files(home) if ending in name]


def test_a_copy_that_holds_nothing_new_makes_no_twin(home):
    restored(home, OWLS)
    before = files(home)
    shutil.copy(home.folder / "classes/first.json", home.folder / f"classes/first{CONFLICTED}.json")
    assert (home.visit().notice, files(home)) == ("", before)


def test_a_copy_on_a_full_disk_is_in_the_backup(home, other, request):
    restored(home, OWLS)
    tally = home.folder / "tallies/lesson-1-7bce2c07.json"
    tally.with_stem(tally.stem + CONFLICTED).write_bytes(tally.read_bytes().replace(b'"7"', b'"8"'))
    disk = request.getfixturevalue("full_disk")
    data = made_backup(home)
    disk.undo()
    restored(other, data)
    assert sorted(classes(other).values()) == [["4 5 6 5 3 7", ""], ["4 5 6 5 3 8", ""]]


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abc15")), max_size=14))
def test_any_journey_loses_no_latest_count_and_comes_to_rest(journey):
    """Each step is a device that takes another's backup, or that counts in lesson 1 or 5."""
    stores = {name: Store(Mirror()) for name in "abc"}

    def send(source, target):
        merge(stores[target], read_backup(write_backup(stores[source]).data))

    def counts(name):
        tallies = (stores[name].read(key) for key in stores[name].times("tallies"))
        return sorted(json.loads(data)["count"] for data in tallies)

    latest = set()
    for number, (device, step) in enumerate(journey):
        if step in stores:
            send(step, device)
            continue
        key = tally_key(f"lesson-{step}-7bce2c07", Classes(stores[device]).in_use()[0])
        latest -= {stores[device].load(key, 1, lambda content: content["count"])}
        stores[device].save(key, 1, {"count": number})
        latest.add(number)
    seen = []
    for _ in range(3):
        for source, target in permutations(stores, 2):
            send(source, target)
        seen.append([counts(name) for name in stores])
    assert seen[1] == seen[2]
    assert all(latest <= set(each) for each in seen[2])


def test_a_backup_with_edits_and_a_devices_id_open_whole(home):
    shutil.copytree(DATA / "settings" / "format-1", home.folder / "settings")
    restored(home, (DATA / "backups" / "with-edits.gobbitsch").read_bytes())
    assert classes(home) == {"4a": ["1", ""], "4a (2)": ["2", ""]}
    assert home.store.device_id == "2612290145001234f2a"
    assert last_opened(home.store) == "draft-6c445cb0"
