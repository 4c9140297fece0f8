"""The unfinished games, newest first, a few at a time."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from babel.dates import format_date, format_time

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import FileError, decode
from gobbitsch.base.store import Key
from gobbitsch.base.translator import Translator
from gobbitsch.saves.games import LARGEST_GAME_FILE, PAST, UNFINISHED
from gobbitsch.table.actions import GoOn, PutAway
from gobbitsch.table.course import round_reached
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.recording import LoadedGame
from gobbitsch.ui.address import Choices
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.media import Medium, picture_medium
from gobbitsch.ui.screen import Services

_AT_A_TIME = 3


class _Summary(NamedTuple):
    pairing: str
    facts: tuple[str, ...]
    picture: Medium | None


class ListedGame(NamedTuple):
    go_on: Button
    facts: str
    put_away: Button


@dataclass(frozen=True)
class SavedGamesView:
    games: tuple[ListedGame, ...]
    pager: Buttons


class SavedGames:
    """The list shows at once. What each game is about follows, since that takes playing it."""

    def __init__(self, services: Services, choices: Choices) -> None:
        self._services = services
        self._choices = choices
        self._summaries: dict[str, _Summary] = {}
        self.refresh()

    def refresh(self) -> None:
        store = self._services.store
        saved = store.names(UNFINISHED)
        self._pages = range(-(-len(saved) // _AT_A_TIME))
        asked = self._choices.number("older", range(10**6), 0)
        self._page = max(0, min(asked, len(self._pages) - 1))
        self._shown = dict(list(saved.items())[self._page * _AT_A_TIME :][:_AT_A_TIME])
        files = dict.fromkeys(self._shown.keys() - self._summaries.keys(), b"")
        for name in files:
            with suppress(FileError):  # a click on it brings the reason
                files[name] = store.read(Key(UNFINISHED, name)) or b""
        if files:
            job = partial(_summaries, files, self._services.translator)
            self._services.tasks.work("summaries", job, self._summaries.update)

    def put_away(self, name: str) -> None:
        store = self._services.store
        with store.locked():
            if name in store.names(UNFINISHED):
                store.move(Key(UNFINISHED, name), PAST)
        self.refresh()

    def view(self) -> SavedGamesView:
        _ = self._services.translator
        pager = tuple(
            Button(
                label,
                self._choices.choose("older", self._page + by, 0),
                icons.turn_page(by),
                name=name,
                enabled=self._page + by in self._pages,
            )
            for name, label, by in (("newer", _("Newer"), -1), ("older", _("Older"), 1))
        )
        games = tuple(self._listed(name, time) for name, time in self._shown.items())
        return SavedGamesView(games, pager if len(self._pages) > 1 else ())

    def _listed(self, name: str, time: float) -> ListedGame:
        _ = self._services.translator
        summary = self._summaries.get(name, _Summary("…", (), None))
        when = _when(datetime.fromtimestamp(time), self._services.clock.now(), _)
        return ListedGame(
            Button(summary.pairing, GoOn(name), summary.picture),
            " · ".join([*summary.facts, when]),
            Button(_("Put away"), PutAway(name), tool_icons.chest()),
        )


def _summaries(files: Mapping[str, bytes], _: Translator) -> Iterator[dict[str, _Summary]]:
    for name, data in files.items():
        yield {name: _summary(name, data, _)}


def _summary(name: str, data: bytes, _: Translator) -> _Summary:
    try:
        loaded = LoadedGame(decode(data, LARGEST_GAME_FILE)).whole()
    except GobbitschError:
        return _Summary(_("A game that can’t be read"), (name,), picture_medium(marks.oops()))
    referee = loaded.referee
    match = referee.now.match
    facts = [referee.edition.title] if referee.edition.title else []
    facts.append(_("Round {number}").format(number=round_reached(referee.games()[-1])))
    if match.wins_needed > 1:
        facts.append(f"{match.wins('south')} : {match.wins('north')}")
    if loaded.fault:
        facts.append(_("damaged"))
    picture = picture_medium(state_picture(referee.edition, referee.now.state))
    return _Summary(Narrator(referee.edition, _).pairing(), tuple(facts), picture)


def _when(then: datetime, now: datetime, _: Translator) -> str:
    days = {0: _("today"), 1: _("yesterday")}
    day = days.get((now.date() - then.date()).days) or format_date(then, locale=_.locale)
    return f"{day} {format_time(then, 'short', locale=_.locale)}"
