"""The other ways into a game: the guided one, an unfinished one, or one from a file."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from html import escape

from ipywidgets import Box

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.logo import logo
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.files import FileError
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player
from gobbitsch.game.terms import Team
from gobbitsch.table.autosave import UNFINISHED, Autosave, claim, load_game
from gobbitsch.table.game_file import LARGEST_GAME_FILE, LoadedGame, read_game
from gobbitsch.table.referee import Referee
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.opener import Opener
from gobbitsch.widgets.parts import PictureButton, box, html, image, show
from gobbitsch.widgets.table.saved_games import SavedGames


class Lobby(Box):  # type: ignore[misc]
    def __init__(
        self,
        _: Translator,
        guard: Guard,
        own: Mapping[Team, Player],
        *,
        on_guide: Callable[..., None],
        on_game: Callable[[Referee, Autosave], None],
    ) -> None:
        self._, self._guard, self._own, self._on_game = _, guard, own, on_game
        self._offered: tuple[LoadedGame, str | None] | None = None
        self.learn = PictureButton("gob-tool gob-learn", on_guide, _("Learn to play"), marks.bulb())
        self.opener = Opener(_("Open a game"), ".json", guard, self._open, LARGEST_GAME_FILE)
        self.saved = SavedGames(_, guard, self._go_on_with)
        self._fault = html("gob-fault")
        self.accept = PictureButton(
            "gob-tool gob-accept",
            guard.wrap(self._accept),
            _("Play on from before that"),
            icons.turn_page(1),
        )
        close = PictureButton(
            "gob-tool gob-close", guard.wrap(self.refresh), _("Close"), marks.cross()
        )
        self._damaged = box("gob-damaged", self._fault, box("gob-line-up", self.accept, close))
        heading = html("gob-heading", image(logo(), "Gobbitsch"))
        ways = box("gob-line-up gob-ways", heading, self.learn, self.opener)
        super().__init__([ways, self._damaged, self.saved])
        self.add_class("gob-lobby")

    def refresh(self) -> None:
        self._offered = None
        show(self._damaged, False)
        self.saved.refresh()

    def _go_on_with(self, name: str) -> None:
        _ = self._
        claimed = claim(name)
        path = UNFINISHED.path(claimed or name)
        try:
            if not os.path.exists(path):  # noqa: PTH110 (Path's can raise)
                self._guard.say(_("This game has moved on to another table, or is over."))
                self.refresh()
                return
            self._offer(load_game(path, self._own), claimed)
        except GobbitschError:
            self.refresh()
            raise

    def _open(self, text: str, file_name: str) -> None:
        loaded = read_game(text, self._own)
        if loaded.fault:
            loaded.fault.at(file=file_name)
        self._offer(loaded, None)

    def _offer(self, loaded: LoadedGame, claimed: str | None) -> None:
        _, self._offered = self._, (loaded, claimed)
        if not loaded.fault:
            self._accept()
            return
        self._fault.value = f'<p role="alert">{escape(loaded.fault.describe(_))}</p>'
        show(self._damaged, True)
        show(self.saved, False)

    def _accept(self) -> None:
        if not self._offered:
            return
        _, ((referee, fault, missing), claimed), self._offered = self._, self._offered, None
        if fault and claimed:
            with suppress(FileError):  # the steps after the bad one may still be of use
                UNFINISHED.set_aside(claimed)
            claimed = None
        referee.catch_up()
        self._on_game(referee, Autosave(referee, claimed))
        if missing:
            text = _("The player {name} isn’t at this table, so you play its team.")
            self._guard.say(text.format(name=_.all_of(missing)))
