"""Helpers that bring the table to the point at which a test begins."""

import random

from gobbitsch import Edition, Rules
from gobbitsch.base.keys import Key
from gobbitsch.game.match import Match
from gobbitsch.table.options import TableOptions
from gobbitsch.table.saving.recording import LoadedGame, as_file
from gobbitsch.table.session.referee import Referee
from tests.support import play_on

SEEDED = TableOptions(seed=7)


def begun(home, choices="", options=SEEDED):
    return home.visit(f"play?speed=instant&{choices}", table=options).click("begin")


def played_out(seed=7, wins=1, players=None, real_dice=False, **rules):
    """The referee of a finished game, with one goblin a team unless the rules say otherwise."""
    edition = Edition(rules=Rules(**{"goblins": 1} | rules))
    referee = Referee(edition, Match("south", wins), seed, players, real_dice=real_dice)
    rng = random.Random(1)
    while not referee.now.state.winner:
        play_on(referee, 1, rng)
    return referee


def finished(home, choices="", **game):
    """The table after a game. Only its last choice is clicked, since clicks are slow."""
    referee = played_out(**game)
    referee.undo()
    home.store.write(Key("games", "almost-over"), as_file(referee))
    table = home.visit(f"play?speed=instant&game=almost-over&{choices}")
    return table.play(2000, random.Random(1))


def state_of(table):
    return table.page.screen.state


def game_of(table):
    _name, data = table.click("More").download("Download")
    table.click("Close")
    return LoadedGame(data.decode()).whole().referee
