"""Surprise me, and Make it fair."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

from ipywidgets import Box, FloatProgress

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.base.wording import decimal
from gobbitsch.designer.balance import warm_up
from gobbitsch.designer.fair_boards import FoundBoard, StoppedError, changes, make_fair, surprise
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition
from gobbitsch.widgets.parts import box, html, show
from gobbitsch.widgets.thinking import think_first
from gobbitsch.widgets.workshop.bench import Bench

Search = Callable[[Edition, int, Callable[[float], None]], FoundBoard]


class Finder(Box):  # type: ignore[misc]
    """`proposal` is a fair board that the child hasn't taken yet."""

    def __init__(self, bench: Bench, on_proposal: Callable[[], None]) -> None:
        self._bench, self._on_proposal, self._stop = bench, on_proposal, threading.Event()
        self.proposal: Board | None = None
        _ = bench.words
        self.surprise = bench.button(
            "gob-tool gob-surprise",
            _("Surprise me"),
            partial(self._start, surprise),
            icons.present(),
        )
        self.mend = bench.button(
            "gob-tool gob-mend",
            _("Make it fair"),
            partial(self._start, make_fair),
            tool_icons.seesaw(),
        )
        self.take = bench.button("gob-tool gob-take", _("Take it"), self._take, marks.tick())
        self.keep = bench.button("gob-tool gob-keep", _("Keep mine"), self._keep, marks.cross())
        self._progress, self._message = FloatProgress(max=1), html("gob-message")
        buttons = box("gob-row", self.surprise, self.mend, self._progress, self.take, self.keep)
        super().__init__([buttons, self._message])
        self.add_class("gob-stack")
        self.forget()

    def forget(self) -> None:
        """The design has changed, so a search or a proposal is for the wrong board."""
        self._stop.set()
        self._bench.guard.cancel("search")
        self._show("")

    def _show(self, message: str, proposal: Board | None = None, *, busy: bool = False) -> None:
        self.proposal, self._message.value = proposal, escape(message)
        for idle in (self.surprise, self.mend):
            show(idle, not (busy or proposal))
        show(self._progress, busy)
        show(self.take, proposal is not None)
        show(self.keep, busy or proposal is not None)

    def _start(self, search: Search) -> None:
        _, guard = self._bench.words, self._bench.guard
        self.forget()
        self._stop, self._progress.value = threading.Event(), 0
        self._show(_("Trying out boards …"), busy=True)
        run = partial(search, self._bench.draft.edition, secrets.randbits(32))
        if guard.can_animate:
            guard.start(self._search(search, run, self._stop), "search")
        else:
            self._finish(search, run(lambda _done: None))

    async def _search(
        self,
        search: Search,
        run: Callable[[Callable[[float], None]], FoundBoard],
        stop: threading.Event,
    ) -> None:
        loop = asyncio.get_running_loop()

        def report(done: float) -> None:
            if stop.is_set():
                raise StoppedError
            loop.call_soon_threadsafe(setattr, self._progress, "value", round(done, 2))

        try:
            await think_first(warm_up, lambda: None)  # the gauge tells of that
            outcome = await asyncio.to_thread(run, report)
        except Exception:
            self._show("")
            raise
        self._finish(search, outcome)

    def _finish(self, search: Search, outcome: FoundBoard) -> None:
        _, edition = self._bench.words, self._bench.draft.edition
        checked = _("Checked with {count} fresh games.").format(
            count=decimal(outcome.balance.games, _, 0)
        )
        if not outcome.fair:
            self._show(
                _("I couldn’t find a board that is surely fair. Try other rules, or try again.")
            )
        elif search is surprise:
            self._bench.edit(replace(edition, board=outcome.board))
            self._show(_("Here is a new fair board.") + f" {checked}")
        elif count := len(changes(edition.board, outcome.board)):
            text = _.ngettext(
                "Change {count} field, and it is fair.",
                "Change {count} fields, and it is fair.",
                count,
            )
            self._show(f"{text.format(count=count)} {checked}", outcome.board)
            self._on_proposal()
        else:
            self._show(_("Your board is fair already.") + f" {checked}")

    def _take(self) -> None:
        if self.proposal:
            self._bench.change(self._bench.draft.design.with_board(self.proposal))

    def _keep(self) -> None:
        self.forget()
        self._on_proposal()
