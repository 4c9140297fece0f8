"""Random clicks and long evenings. `benchmarks/` does the same in a browser."""

import gc
import random

import pytest
from ipywidgets import Button
from ipywidgets.widgets.widget import _instances

from gobbitsch.art.board.placing import drawing_order
from gobbitsch.table.resting import resting_figures
from tests.widgets.tables import click_on, new_table, started


def buttons_in(widget):
    if isinstance(widget, Button):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from buttons_in(child)


@pytest.mark.parametrize("seed", range(4))
def test_clicks_on_any_button_even_a_hidden_one_do_no_harm(seed):
    """A slow page can send a click for a button that has gone meanwhile."""
    table, rng = new_table(seed=seed), random.Random(seed)
    table.start.house_rules.inputs["goblins"].value = 2
    # Without an event loop, the queen and the coach would think while the test waits.
    slow = [seat.buttons[3] for seat in table.start.seats.choices.values()]
    slow += [table.sitting.tools.buttons["lead"], table.sitting.card.lesson]
    spared, scenes = [each.button for each in slow], set()
    for _ in range(300):
        if table.scene == "playing" and rng.random() < 0.4:
            click_on(table)
        else:
            rng.choice([each for each in buttons_in(table) if each not in spared]).click()
        scenes.add(table.scene)
        assert "Oops" not in table.guard.notice.value, table.guard.notice.value
        if table.scene == "playing":
            board, referee = table.sitting.board, table.referee
            enabled = {control for control, spot in board.buttons.items() if not spot.disabled}
            assert enabled == set(referee.offer()) & set(board.buttons)
            if not any("gob-hinted" in spot._dom_classes for spot in board.buttons.values()):
                shown = [f for f in board._stage._figures if f.opacity == 1]
                wanted = resting_figures(board.pitch, referee.now, referee.pick)
                assert shown == [f for f in drawing_order(wanted) if f.opacity == 1]
    assert {"starting", "playing"} <= scenes


def test_games_leave_no_widgets_behind():
    table, counts = started(), []
    table.sitting.board._stage.repaint()
    for _ in range(6):
        while not table.state.winner:
            click_on(table)
        table.sitting.tools.buttons["new"].button.click()
        table.start.start.button.click()
        gc.collect()
        counts.append(len(_instances))
    assert len(set(counts[1:])) == 1
