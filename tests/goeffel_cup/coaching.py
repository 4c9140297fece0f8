"""Teams with some way behind them, and a child who taps whatever is lit up."""

from gobbitsch import TeamLook
from gobbitsch.base.keys import Key
from gobbitsch.goeffel_cup.stops import STOPS
from gobbitsch.saves.trails import Progress, Trail, load_trail, save_trail

MIA = "2612260815001234f2a"
BEN = "2612260816001234f2b"


def add_team(store, file=MIA, won=0, progress=None, **look):
    """`progress` is that at the stop after those that are `won`."""
    stops = {stop.sticker: Progress(3, 0, True) for stop in STOPS[:won]}
    if progress:
        stops[STOPS[won].sticker] = progress
    team = TeamLook(**{"hat": "toadstool", "colour": "red"} | look)
    save_trail(store, Key("trails", file), Trail(team, 0, stops))


def trail_of(store, name=MIA):
    return load_trail(store, Key("trails", name))


def lit_up(visitor):
    return [each for each in visitor.html.select(".gob-next") if not each.has_attr("disabled")]


def solve(visitor):
    while not visitor.offers("Next"):
        visitor.act(lit_up(visitor)[0])
    return visitor
