import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobbitsch import TeamLook
from gobbitsch.base.keys import Key
from gobbitsch.goeffel_cup.stops import stickers_of
from gobbitsch.saves.trails import (
    Progress,
    Trail,
    change_trail,
    joined_files,
    move_trail,
    stored_trails,
    write_trail,
)
from tests.goeffel_cup.coaching import BEN, MIA, add_team, trail_of
from tests.screens import Home
from tests.support import DATA

SAMPLE = (DATA / "trails" / "format-1.json").read_bytes()
KEY = Key("trails", MIA)

progress = st.builds(Progress, st.integers(0, 3), st.integers(0, 5), st.booleans())
trails = st.builds(
    Trail,
    st.builds(TeamLook, name=st.sampled_from(["", "Mia", "Ben"])),
    st.integers(0, 2),
    st.dictionaries(st.sampled_from(["toadstool", "squig", "from a later version"]), progress),
)


def carry(source, target):
    _name, data = source.visit("backup").download("back-up")
    return target.visit("backup").upload("all.gobbitsch", data).text("[role=status]")


def test_the_sample_reads_and_writes_unchanged(home):
    home.store.write(KEY, SAMPLE)
    trail = trail_of(home.store)
    assert (trail.team.name, stickers_of(trail)) == ("Mias Pilze", ("toadstool",))
    assert write_trail(trail) == SAMPLE


@given(trails, trails)
def test_joining_loses_nothing_and_settles(one, other):
    both = one.joined(other)
    assert both == other.joined(one) == both.joined(one) == both.joined(other)
    for stop in both.stops:
        assert both.at(stop).won == (one.at(stop).won or other.at(stop).won)
    assert joined_files(write_trail(one), write_trail(other)) == write_trail(both)


def test_two_devices_that_both_went_on_end_with_one_trail_and_all_stickers(home, tmp_path):
    tablet = Home(tmp_path)
    add_team(home.store, won=1)
    assert carry(home, tablet) == "Added: 1 Cup team."
    change_trail(home.store, KEY, lambda trail: trail.with_team(TeamLook(name="Pilze")))
    add_team(tablet.store, won=3)
    add_team(tablet.store, BEN)
    assert carry(tablet, home) == "Added: 1 Cup team. Brought up to date: 1 Cup team."
    carry(home, tablet)
    assert stored_trails(home.store) == stored_trails(tablet.store)
    assert (trail_of(home.store).team.name, len(stickers_of(trail_of(home.store)))) == ("Pilze", 3)
    assert carry(tablet, home) == "Already here: 2 Cup teams."


def test_an_old_backup_takes_no_sticker_away_and_brings_a_team_out_of_the_bin(home, tmp_path):
    old = Home(tmp_path)
    add_team(old.store, won=1)
    add_team(home.store, won=4)
    move_trail(home.store, KEY, "deleted-trails")
    carry(old, home)
    assert len(stickers_of(trail_of(home.store))) == 4
    assert not home.store.names("deleted-trails")


def test_a_team_that_is_both_in_use_and_in_the_bin_is_joined(home):
    add_team(home.store, won=4)
    move_trail(home.store, KEY, "deleted-trails")
    add_team(home.store, won=1)
    move_trail(home.store, KEY, "deleted-trails")
    move_trail(home.store, Key("deleted-trails", MIA), "trails")
    assert len(stickers_of(trail_of(home.store))) == 4


def test_a_synced_drives_copy_is_joined(home):
    add_team(home.store, won=1, progress=Progress(2))
    add_team(home.store, f"{MIA} (conflicted copy)", won=2)
    assert not home.visit("cup").notice
    [trail] = stored_trails(home.store).values()
    assert len(stickers_of(trail)) == 2


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"team": {"hat": "helmet"}},
        {"team": {"wings": 2}},
        {"team": []},
        {"dressed": -1},
        {"stops": []},
        {"stops": {"squig": {"puzzles": "3", "losses": 0, "won": True}}},
        {"stops": {"squig": None}},
    ],
    ids=str,
)
def test_a_damaged_trail_is_set_aside_and_spoils_no_other(home, tmp_path, damage):
    other = Home(tmp_path)
    other.store.write(KEY, json.dumps(json.loads(SAMPLE) | damage).encode())
    home.store.write(KEY, SAMPLE)
    carry(other, home)
    child = home.visit("cup")
    assert child.offers("Mias Pilze: 1 sticker")
    assert "It is kept as" in child.notice
    assert len(list(home.folder.glob("trails/*.kept"))) == 1
