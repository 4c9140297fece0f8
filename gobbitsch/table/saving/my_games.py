"""My games: the saved games, newest first, a few at a time, and their bin."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, NamedTuple

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.base.keys import Key
from gobbitsch.saves.game_lists import games_in, move_game
from gobbitsch.saves.things import (
    DELETED_GAMES,
    FOLDERS,
    PAST_GAMES,
    UNFINISHED_GAMES,
    ThingKind,
    files_in_bin,
)
from gobbitsch.table.actions import GoOn, LookBackOn, OpenGame
from gobbitsch.table.choices import TableChoices
from gobbitsch.table.saving.game_summaries import Summaries, Summary
from gobbitsch.ui.actions import Action, Choose
from gobbitsch.ui.controls import Button, Buttons, Opener, Paging, pager
from gobbitsch.ui.parts.waste_bin import BinView, WasteBin
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart

_AT_A_TIME = 6
_FOLDERS = {"kept": (UNFINISHED_GAMES, PAST_GAMES), "deleted": (DELETED_GAMES,)}


@dataclass(frozen=True)
class MyGamesChoices(Paging):
    list: Literal["kept", "deleted"] = "kept"


@dataclass(frozen=True)
class DeleteGame(Action):
    game: str


@dataclass(frozen=True)
class RestoreGame(Action):
    game: str


class ListedGame(NamedTuple):
    """A game that was just moved keeps its row, with a `note`, so that no other row slides up."""

    summary: Summary
    action: Action | None
    note: str
    tools: Buttons


@dataclass(frozen=True)
class MyGamesView(View):
    template: ClassVar = "table/templates/my_games.html"
    title: str
    close: Button
    opener: Opener
    to_bin: Button | None
    games: tuple[ListedGame, ...]
    pager: Buttons
    bin: BinView | None


class MyGamesScreen(Screen):
    def __init__(self, services: Services, url: UrlPart) -> None:
        super().__init__(services, url)
        self._choices = url.state(MyGamesChoices())
        self._paging = url.state(Paging())
        self._summaries = Summaries(services)
        self._bin = WasteBin(services, partial(files_in_bin, services.store, DELETED_GAMES))
        self._turn_to_page()

    def handle(self, action: Action) -> None:
        has_emptied_the_bin = self._bin.handle(action)
        match action:
            case DeleteGame(name):
                self._move(name, DELETED_GAMES)
            case RestoreGame(name):
                self._move(name, self._folder_of(name) if name in self._moved else None)
            case _ if has_emptied_the_bin or isinstance(action, Choose):
                self._turn_to_page()

    def shows(self, key: Key) -> bool:
        return key in map(Key.of_folder, FOLDERS[ThingKind.GAME])

    def follow(self) -> None:
        self._turn_to_page()

    def leave(self) -> None:
        self._choices.reset()

    def view(self) -> MyGamesView:
        _ = self._
        close = self.url.state(TableChoices()).choose(view="start")
        is_bin = self._list == "deleted"
        if is_bin:
            close = self._choices.choose(list="kept", older=0)
        to_bin = self._choices.choose(list="deleted", older=0)
        pages = range(self._page + 1 + self._has_more)
        return MyGamesView(
            title=_("Bin") if is_bin else _("My games"),
            close=Button(_("Back"), close, icons.undo(), name="back", marks=("escape",)),
            opener=Opener(_("Open a game"), OpenGame()),
            to_bin=None if is_bin else Button(_("Bin"), to_bin, tool_icons.waste_bin()),
            games=tuple(self._listed(key, time) for key, time in self._shown.items()),
            pager=pager(self._paging, self._page, pages, _),
            bin=self._bin.view() if is_bin and self._shown else None,
        )

    @property
    def _list(self) -> str:
        return self._choices.now.list

    def _turn_to_page(self) -> None:
        """Fill the chosen page. Only its games are read."""
        asked = self._paging.now.older
        found = games_in(self.services.store, *_FOLDERS[self._list])
        self._page = max(0, min(asked, (len(found) - 1) // _AT_A_TIME))
        self._shown = dict(found[self._page * _AT_A_TIME :][:_AT_A_TIME])
        self._has_more = len(found) > (self._page + 1) * _AT_A_TIME
        self._moved: dict[str, Key] = {}  # It has the new key of each game that has left the list.
        self._summaries.ask_for(self._shown)

    def _folder_of(self, name: str) -> str:
        return next(key.folder for key in self._shown if key.name == name)

    def _move(self, name: str, folder: str | None) -> None:
        key = self._moved.pop(name, None) or Key(self._folder_of(name), name)
        moved = move_game(self.services.store, key, folder)
        if not moved:
            self._turn_to_page()
        elif moved not in self._shown:
            self._moved[name] = moved

    def _listed(self, key: Key, time: float) -> ListedGame:
        _ = self._
        name = key.name
        summary = self._summaries.of(name, time)
        if name in self._moved and self._list == "deleted":
            return ListedGame(summary, None, _("It is back."), ())
        if name in self._moved:
            undo = Button(_("Undo"), RestoreGame(name), icons.undo())
            return ListedGame(summary, None, _("Deleted."), (undo,))
        if self._list == "deleted":
            bring_back = Button(_("Bring back"), RestoreGame(name), icons.undo())
            return ListedGame(summary, None, "", (bring_back,))
        tools = (
            Button(_("Look back"), LookBackOn(name), tool_icons.chart(), enabled=summary.has_steps),
            Button(_("Delete"), DeleteGame(name), tool_icons.waste_bin()),
        )
        return ListedGame(summary, GoOn(name), "", tools)
