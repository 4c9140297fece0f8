"""Tables without a browser, and clicks on their buttons."""

import random

import gobbitsch
from tests.support import sensible_click


def new_table(*edition, **options):
    return gobbitsch.play(*edition, **options).children[0]


def started(*edition, **options):
    table = new_table(*edition, seed=1, **options)
    table.start.start.button.click()
    return table


def click_on(table, clicks=1):
    side, board = table.sitting.side, table.sitting.board
    for _ in range(clicks):
        control = sensible_click(table.referee, random.Random(len(table.referee.moments)))
        pictured = side.roll if control == "roll" else side.choices.get(control)
        (pictured.button if pictured else board.buttons[control]).click()
    return table
