"""The tab with the code that tablets scan, each pair's progress, and the class's bars."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from gobbitsch.art.figures import tool_icons
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.tabs.pooling import Pooled, pool
from gobbitsch.lessons.tabs.tab import LessonTab, Vote
from gobbitsch.lessons.tallies.class_tally import ClassTally, Row, by_experiment
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Menu, menu, switch
from gobbitsch.ui.media import Medium
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.url_state import UrlPart

Invite: TypeAlias = Callable[[str, int, str], Mapping[str, Medium]]
"""Takes a class's ID, a lesson and a language, and gives the pupils' links and QR codes."""


@dataclass(frozen=True)
class TabletsChoices:
    network: int = 0
    bars: bool = False


@dataclass(frozen=True)
class FreePair(Action):
    pair: int


class Progress(NamedTuple):
    name: str
    done: int
    wanted: int
    free: Button | None


@dataclass(frozen=True)
class TabletsView(View):
    template: ClassVar = "lessons/templates/tablets.html"
    link: str
    code: Medium | None
    networks: Menu | None
    pairs: tuple[Progress, ...]
    show: Button
    pooled: Pooled | None
    votes: tuple[Vote, ...]


class TabletsTab(LessonTab):
    def __init__(
        self, services: Services, url: UrlPart, room: Classroom, seed: int, invite: Invite
    ) -> None:
        super().__init__(services, url, room, seed)
        self._codes = invite(room.class_id, room.lesson.number, self._.lang)

    def handle(self, action: Action) -> None:
        if isinstance(action, FreePair):
            with self.room.changing() as tally:
                if action.pair in tally.tablets:
                    tally.tablets[action.pair].device = ""

    def view(self) -> TabletsView:
        _ = self._
        room = self.room
        tally = room.tally.load()
        links = list(self._codes)
        hosts = {number: link.split("/")[2] for number, link in enumerate(links)}
        choices = self.url.state(TabletsChoices())
        link = links[choices.value("network", hosts)] if links else ""
        networks = menu(choices, "network", _("Network"), hosts)
        show = switch(choices, "bars", _("Show the bars"), tool_icons.chart())
        return TabletsView(
            link=link,
            code=self._codes.get(link),
            networks=networks if len(links) > 1 else None,
            pairs=tuple(self._progress(tally, *each) for each in enumerate(room.rows(tally))),
            show=show,
            pooled=pool(room, tally) if show.pressed else None,
            votes=self.votes() if show.pressed else (),
        )

    def _progress(self, tally: ClassTally, pair: int, row: Row) -> Progress:
        experiments = self.room.experiments
        name = self.room.pair_label(pair, row)
        free = Button(self._("Free {name} for another tablet").format(name=name), FreePair(pair))
        return Progress(
            name,
            sum(map(sum, by_experiment(row.cells, experiments))),
            sum(experiment.times for experiment in experiments),
            free if tally.has_tablet(pair) else None,
        )
