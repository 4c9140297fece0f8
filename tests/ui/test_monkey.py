"""Thousands of random clicks. The `home` fixture fails on any unexpected error."""

import random

import pytest

from gobbitsch.table.saving.recording import load_game
from tests.monkey import SCREENS, monkey_around

MODES = [
    "",
    "die=colours&wins=2&face_to_face=true&brisk=true",
    "quick=true&north_player=champion",
    "quick=true&die=colours&north_player=runner",
    "real_dice=true&wins=2",
    "real_dice=true&quick=true&die=colours&north_player=random",
]
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("mode", MODES)
def test_at_the_table_the_disk_always_has_the_game_on_show(home, mode):
    def check(visitor):
        name = visitor.page.services.address.values.get("game", "")
        state = getattr(visitor.page.screen, "state", None)
        for file in home.folder.glob(f"*games/{name}.json"):
            if state and rng.random() < 0.1:
                loaded = load_game(file)
                saved = loaded.referee.now.state
                is_rematch = saved.winner and {*state.south, *state.north} == {"wall"}
                assert loaded.fault is None
                assert saved == state or is_rematch  # which gets its file with its first step
                checked.append(state)

    rng = random.Random(mode)
    checked = []
    monkey_around(home.visit(f"play?{mode}"), 2000, rng, check)
    assert len(checked) > 10


@pytest.mark.parametrize("address", SCREENS)
def test_every_screen_stays_usable(home, address):
    visitor = monkey_around(home.visit(address), 250, random.Random(address))
    assert visitor.wait(1).html.select("[data-when]:not(.gob-home)")
    assert not list(home.folder.glob("*/*.kept"))
