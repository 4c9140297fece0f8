"""A team's map, with its stickers on the stops that it has won."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.figures.stickers import goeffel_cup, sticker
from gobbitsch.art.figures.team_photo import team_photo
from gobbitsch.art.scene import Picture
from gobbitsch.base.direction import isolated
from gobbitsch.goeffel_cup.pictures.trail_map import TALL_MAP, WIDE_MAP, MapLayout, trail_map
from gobbitsch.goeffel_cup.screens.visit import VisitScreen
from gobbitsch.goeffel_cup.stops import STOPS, Stop, next_stop, open_stops
from gobbitsch.puzzling.pictures import question_mark
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import View


class Milestone(NamedTuple):
    """A stop on the map. `style` has its place on both maps, and `walker` marks the next stop."""

    button: Button
    number: int
    style: str
    walker: Picture | None


@dataclass(frozen=True)
class TrailView(View):
    template: ClassVar = "goeffel_cup/templates/trail.html"
    name: str
    bar: Buttons
    wide_map: Picture
    tall_map: Picture
    milestones: tuple[Milestone, ...]


class TrailScreen(VisitScreen):
    def view(self) -> TrailView:
        _ = self._
        visit = self.visit
        bar = [
            Button(_("Teams"), visit.choices.choose(team=""), team_photo(visit.look)),
            Button(_("Dress up"), visit.to("dress"), goblin_head("south", visit.look)),
            Button(_("Puzzles"), visit.to("puzzles"), question_mark()),
        ]
        if not next_stop(visit.trail):
            own = ("golden", "next")
            bar.append(Button(_("Certificate"), visit.to("certificate"), goeffel_cup(), marks=own))
        return TrailView(
            isolated(visit.team.name),
            tuple(bar),
            trail_map(WIDE_MAP),
            trail_map(TALL_MAP),
            tuple(self._milestone(index, stop) for index, stop in enumerate(STOPS)),
        )

    def _milestone(self, index: int, stop: Stop) -> Milestone:
        _ = self._
        visit = self.visit
        is_won = visit.trail.at(stop.sticker).won
        is_next = stop is next_stop(visit.trail)
        label = _("{title}, won").format(title=_(stop.title)) if is_won else _(stop.title)
        button = Button(
            label,
            visit.to("stop", stop),
            sticker(stop.sticker),
            enabled=stop in open_stops(visit.trail),
            marks=("won",) if is_won else ("next",) if is_next else (),
        )
        style = f"{_place('wide', WIDE_MAP, index)};{_place('tall', TALL_MAP, index)}"
        walker = goblin("south", visit.look, 0, "cheering") if is_next else None
        return Milestone(button, index + 1, style, walker)


def _place(name: str, layout: MapLayout, index: int) -> str:
    x, y = layout.stops[index]
    return f"--{name}-x:{x / layout.box.width:.1%};--{name}-y:{y / layout.box.height:.1%}"
