"""The notebook's widgets, with their messages passed by hand."""

import asyncio
import random
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from ipywidgets import VBox
from ipywidgets.widgets.widget import _instances

import gobbitsch
from gobbitsch import Board, Edition, GobbitschError


async def send(widget, **message):
    controls = widget.children[1]
    updates = []
    controls.send = updates.append
    controls._handle_custom_msg(message, [])
    await asyncio.sleep(0)
    return BeautifulSoup(updates[-1]["html"], "html.parser")


def test_all_four_fit_into_a_box():
    screens = [gobbitsch.play(), gobbitsch.lesson(1), gobbitsch.workshop(), gobbitsch.print_shop()]
    assert list(VBox(screens).children) == screens
    assert (screens[0].state, screens[2].edition) == (None, Edition())


def test_the_design_is_the_workshops_edition():
    async def paint():
        workshop = gobbitsch.workshop(Board.parse("234/456/123"))
        await send(workshop, hello=True)
        await send(workshop, do="paint a3")
        workshop.close()
        return workshop

    assert asyncio.run(paint()).edition.board == Board.parse("134/456/123")


def test_games_stay_within_150_widgets():
    async def play(rng):
        table = gobbitsch.play(seed=1, speed="instant")
        html = await send(table, hello=True, again=True)
        states = set()
        for _ in range(400):
            control = rng.choice(html.select(".gob-next[data-when]"))
            html = await send(table, do=control["data-do"], when=int(control["data-when"]))
            states.add(table.state)
        return states

    before = len(_instances)
    assert any(state.winner for state in asyncio.run(play(random.Random(1))))
    assert len(_instances) - before <= 150


@pytest.mark.parametrize(
    ("call", "key"),
    [
        (lambda: gobbitsch.play(speed="quick"), "speed"),
        (lambda: gobbitsch.play(north="queen"), "north"),
        (lambda: gobbitsch.lesson(7), "lesson"),
        (lambda: gobbitsch.lesson(1, pairs=0), "pairs"),
        (lambda: gobbitsch.workshop(lang="haw"), "lang"),
    ],
)
def test_a_wrong_option_is_named(call, key):
    with pytest.raises(GobbitschError, match=f"^{key}: "):
        call()


def test_the_app_loads_no_heavy_library():
    code = "import sys, gobbitsch.hosts.server.serve, gobbitsch.home.screen; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numba", "numpy", "matplotlib", "reportlab", "ipywidgets"} & set(loaded)
