"""Sums up saved games for their list. A worker does it, since each must be replayed."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from babel.dates import format_date, format_time

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import marks
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import FileError, decode
from gobbitsch.base.keys import Key
from gobbitsch.base.translator import Translator
from gobbitsch.saves.games import LARGEST_GAME_FILE
from gobbitsch.table.narrator import Narrator, score_text
from gobbitsch.table.saving.recording import LoadedGame
from gobbitsch.ui.media import Medium, picture_medium
from gobbitsch.ui.screen import Services


class Summary(NamedTuple):
    heading: str
    facts: tuple[str, ...] = ()
    picture: Medium | None = None
    has_steps: bool = True


class Summaries:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._known: dict[str, Summary] = {}

    def ask_for(self, keys: Iterable[Key]) -> None:
        """Have the worker sum up those of these games that it hasn't seen yet."""
        files = {}
        for key in keys:
            if key.name not in self._known:
                files[key.name] = b""
                with suppress(FileError):  # A tap on the game will tell the reason.
                    files[key.name] = self._services.store.read(key) or b""
        if files:
            job = partial(_summaries, files, self._services.translator)
            self._services.tasks.work("summaries", job, self._known.update)

    def of(self, name: str, saved_at: float) -> Summary:
        summary = self._known.get(name, Summary("…"))
        now = self._services.clock.now()
        when = _when(datetime.fromtimestamp(saved_at), now, self._services.translator)
        return summary._replace(facts=(*summary.facts, when))


def _summaries(files: Mapping[str, bytes], _: Translator) -> Iterator[dict[str, Summary]]:
    for name, data in files.items():
        yield {name: _summary(name, data, _)}


def _summary(name: str, data: bytes, _: Translator) -> Summary:
    try:
        loaded = LoadedGame(decode(data, LARGEST_GAME_FILE)).whole()
    except GobbitschError:
        oops = picture_medium(marks.oops())
        return Summary(_("A game that can’t be read"), (name,), oops, has_steps=False)
    referee = loaded.referee
    narrator = Narrator(referee.named_edition(_), _)
    match = referee.now.match
    facts = [narrator.names.title] if referee.edition.title else []
    if match.winner:
        facts.append(narrator.result(match))
    else:
        facts.append(_("Round {number}").format(number=referee.now.round))
    if match.wins_needed > 1:
        facts.append(score_text(match))
    if loaded.fault:
        facts.append(_("damaged"))
    picture = picture_medium(state_picture(referee.edition, referee.now.state))
    return Summary(narrator.pairing(), tuple(facts), picture, referee.games[0].can_look_back)


def _when(then: datetime, now: datetime, _: Translator) -> str:
    days = {0: _("today"), 1: _("yesterday")}
    day = days.get((now.date() - then.date()).days) or format_date(then, locale=_.locale)
    return f"{day} {format_time(then, 'short', locale=_.locale)}"
