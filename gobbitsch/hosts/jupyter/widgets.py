"""A screen in a notebook: an anywidget with the controls, over the canvas with the board."""

import asyncio
import os
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from anywidget import AnyWidget
from ipywidgets import GridBox
from traitlets import Instance

from gobbitsch.art.board.previews import as_svg, state_picture
from gobbitsch.art.scene import Picture
from gobbitsch.base.data_folder import data_folder, store_in
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.computer.games import Game
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.hosts.jupyter.bundles import bundle
from gobbitsch.hosts.jupyter.canvas import BoardCanvas
from gobbitsch.hosts.loop import LoopClock, SliceWorker, ThreadWorker
from gobbitsch.hosts.routes import Routes
from gobbitsch.lessons.tallies.tally import Tally
from gobbitsch.table.screen import TableScreen
from gobbitsch.ui.address import Address
from gobbitsch.ui.messages import Message
from gobbitsch.ui.page import Host, Page
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.static_files import script, style_sheet

if TYPE_CHECKING:
    from gobbitsch.lessons.screen import LessonScreen

_STATIC = Path(__file__).parent / "static"


class Controls(AnyWidget):
    _esm = script(_STATIC / "widget.js")
    _css = style_sheet(_STATIC / "notebook.css")


def _loop() -> asyncio.AbstractEventLoop:
    """Outside a notebook nobody clicks, and a loop that never runs will do."""
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return _idle_loop()


_idle_loop = cache(asyncio.new_event_loop)


def _can_use_canvas() -> bool:
    """ipycanvas fails in Colab. Without it, the board is drawn in SVG, as in the app."""
    return "google.colab" not in sys.modules and os.environ.get("GOBBITSCH_BOARD") != "svg"


class ScreenWidget(GridBox):  # type: ignore[misc]
    """What `print_shop`, `cup` and `puzzles` return. No attribute is public."""

    def __init__(self, routes: Routes, address: Address, _: Translator) -> None:
        self._routes = routes
        self._store = store_in(data_folder())
        self._loop = _loop()
        clock = LoopClock(self._loop)
        self._board = BoardCanvas(clock) if _can_use_canvas() else None
        self._controls = Controls()
        self._controls.on_msg(self._hear)
        host = Host(
            self._store,
            clock,
            SliceWorker(clock) if sys.platform == "emscripten" else ThreadWorker(self._loop),
            self._open_screen,
            _.lang,
            has_home=False,
            paint=self._board.show if self._board else None,
            if_silent=N_("Python is busy, or has been stopped. If this stays, run the cell again."),
        )
        self._page = Page(host, address)
        canvases = [self._board.canvas] if self._board else []
        super().__init__([*canvases, self._controls])
        self.add_class("gob-widget")

    def close(self) -> None:
        if self.comm:
            self._page.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Gobbitsch: {self._page.screen.title if self._page.screen else ''}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return bundle(self, repr(self), as_svg(self._poster(), repr(self)))

    def _poster(self) -> Picture:
        return state_picture(self._routes.edition)

    def _open_screen(self, services: Services) -> Screen:
        return self._routes.open(services)

    def _hear(self, _controls: Controls, message: Message, _buffers: object) -> None:
        self._loop.call_soon_threadsafe(self._receive, message)  # It may come on another thread.

    def _receive(self, message: Message) -> None:
        if message.get("bye"):  # A table whose cell was run again must stop playing.
            self._page.detach()
            self._controls.send({"roll_call": True})
            return
        if message.get("again") and self._board:
            self._board.repaint()
        self._page.attach(self._answer)
        self._page.receive(message)

    def _answer(self, update: Message) -> None:
        self._controls.send(update)


# The traitlets that Colab ships is too old for `Instance[State]`.
class _StateOnTheTable(Instance):  # type: ignore[type-arg]
    """A trait that asks the table each time, so it is up to date even inside an observer."""

    def get(self, obj: Any, cls: object = None) -> State | None:
        table: TableScreen = obj._table
        return table.state


class TableWidget(ScreenWidget):
    """What `gobbitsch.play` returns. Only `state`, `game`, `play` and `observe` are public."""

    state = _StateOnTheTable(
        State, allow_none=True, read_only=True, help="The game's state, or None before a game."
    )
    _table: TableScreen
    _told: State | None = None
    _is_telling_observers = False

    def __init__(self, routes: Routes, address: Address, _: Translator) -> None:
        super().__init__(routes, address, _)
        self._tell_observers()

    def play(self, step: Step | str) -> None:
        """Play "roll", or a choice such as "move wall c1". A computer player answers at once."""
        if self._page.screen is not self._table:
            raise GobbitschError(N_("The table shows a lesson now. Go back to the game first."))
        try:
            self._table.play_from_code(step)
        finally:  # A game may have begun, even if the step is refused.
            self._page.show_again()
            self._tell_observers()

    @property
    def game(self) -> Game | None:
        """The game on the table as far as it has come, or None before the first game."""
        record = self._table.record
        return Game(record) if record else None

    def _poster(self) -> Picture:
        record = self._table.record
        return state_picture(record.edition if record else self._routes.edition, self.state)

    def _open_screen(self, services: Services) -> Screen:
        screen = super()._open_screen(services)
        if isinstance(screen, TableScreen):  # A game may also lead to a lesson.
            self._table = screen
        return screen

    def _answer(self, update: Message) -> None:
        super()._answer(update)
        self._tell_observers()

    def _tell_observers(self) -> None:
        """An observer may play the next step, so this is a loop and never calls itself."""
        if self._is_telling_observers:
            return
        self._is_telling_observers = True
        try:
            while self._told != self.state:
                self._told = self.state
                self.set_trait("state", self._told)
        except Exception as error:
            self._page.show_error(error)
        finally:
            self._is_telling_observers = False


class LessonWidget(ScreenWidget):
    """What `gobbitsch.lesson` returns. Of its attributes, only `tally` is public."""

    _lesson: "LessonScreen"

    @property
    def tally(self) -> Tally:
        """The counts of the class on the screen, as they stand."""
        return self._lesson.room.counts()

    def _poster(self) -> Picture:
        return self._lesson.room.lesson.opening.cover()

    def _open_screen(self, services: Services) -> Screen:
        from gobbitsch.lessons.screen import LessonScreen

        screen = super()._open_screen(services)
        if isinstance(screen, LessonScreen):
            self._lesson = screen
        return screen


class DesignWidget(ScreenWidget):
    """What `gobbitsch.workshop` returns. Of its attributes, only `edition` is public."""

    @property
    def edition(self) -> Edition:
        """The design as it stands."""
        from gobbitsch.designer.screen import DesignScreen

        screen = self._page.screen
        return screen.edition if isinstance(screen, DesignScreen) else self._routes.edition

    def _poster(self) -> Picture:
        return state_picture(self.edition)
