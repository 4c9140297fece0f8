"""The tab with the code that tablets scan, each pair's progress, and the class's bars."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple, TypeAlias

from gobbitsch.art.figures import tool_icons
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.classes.visit import begin_visit, end_codes
from gobbitsch.lessons.tabs.pooling import Pooled, pool
from gobbitsch.lessons.tabs.tab import LessonTab, Vote
from gobbitsch.lessons.tallies.class_tally import ClassTally
from gobbitsch.lessons.tallies.rows import Row
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Menu, menu, switch
from gobbitsch.ui.media import Medium
from gobbitsch.ui.screen import Services, View
from gobbitsch.ui.url_state import UrlPart

Invite: TypeAlias = Callable[[str, int, str, str], Mapping[str, Medium]]
"""Takes a class's ID, a lesson, a stamp and a language, and gives links and their QR codes."""


@dataclass(frozen=True)
class TabletsChoices:
    network: int = 0
    bars: bool = False


@dataclass(frozen=True)
class FreePair(Action):
    pair: int


@dataclass(frozen=True)
class EndCode(Action):
    pass


@dataclass(frozen=True)
class NewCode(Action):
    pass


class PairProgress(NamedTuple):
    name: str
    done: int
    wanted: int
    free: Button | None


@dataclass(frozen=True)
class TabletsView(View):
    template: ClassVar = "lessons/templates/tablets.html"
    is_ended: bool
    link: str
    code: Medium | None
    networks: Menu | None
    pairs: tuple[PairProgress, ...]
    show: Button
    end_or_renew: Button
    pooled: Pooled | None
    votes: tuple[Vote, ...]


class TabletsTab(LessonTab):
    def __init__(
        self, services: Services, url: UrlPart, room: Classroom, seed: int, invite: Invite
    ) -> None:
        super().__init__(services, url, room, seed)
        self._invite = lru_cache(maxsize=1)(invite)  # Every tap of a tablet draws this tab again.

    def handle(self, action: Action) -> None:
        match action:
            case FreePair(pair):
                with self.room.changing() as tally:
                    tally.free(pair)
            case EndCode():
                end_codes(self.services.store, self.room.class_id)
            case NewCode():
                self.room.change_class()  # Saving takes it out of the bin, where no code works.
                begin_visit(self.services.store, self.room.class_id)

    def view(self) -> TabletsView:
        _ = self._
        room = self.room
        tally = room.tally.load()
        if room.stamp is None:
            codes: Mapping[str, Medium] = {}
            end_or_renew = Button(_("Show a new code"), NewCode(), marks=("golden",))
        else:
            codes = self._invite(room.class_id, room.lesson.number, room.stamp, _.lang)
            end_or_renew = Button(_("End this code"), EndCode())
        links = list(codes)
        hosts = {number: link.split("/")[2] for number, link in enumerate(links)}
        choices = self.url.state(TabletsChoices())
        link = links[choices.value("network", hosts)] if links else ""
        networks = menu(choices, "network", _("Network"), hosts)
        show = switch(choices, "bars", _("Show the bars"), tool_icons.chart())
        return TabletsView(
            is_ended=room.stamp is None,
            link=link,
            code=codes.get(link),
            networks=networks if len(links) > 1 else None,
            pairs=tuple(self._progress(tally, *each) for each in enumerate(room.rows(tally))),
            show=show,
            end_or_renew=end_or_renew,
            pooled=pool(room, tally) if show.pressed else None,
            votes=self.votes() if show.pressed else (),
        )

    def _progress(self, tally: ClassTally, pair: int, row: Row) -> PairProgress:
        name = self.room.pair_label(pair, row)
        free = Button(self._("Free {name} for another tablet").format(name=name), FreePair(pair))
        wanted = sum(experiment.times for experiment in self.room.experiments)
        has_tablet = tally.has_tablet(pair, self.room.stamp)
        return PairProgress(name, sum(row.counts), wanted, free if has_tablet else None)
