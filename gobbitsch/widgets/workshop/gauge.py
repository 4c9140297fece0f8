"""Is it fair? The reading starts after each change, and sharpens in the background."""

import asyncio
from functools import partial
from html import escape

from ipywidgets import Box

from gobbitsch.art.diagrams.charts import heat_map
from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.svg import inline_svg
from gobbitsch.base.wording import percent
from gobbitsch.designer import verdict
from gobbitsch.designer.balance import Balance, readings, warm_up
from gobbitsch.game.edition import Edition
from gobbitsch.widgets.parts import html, switch_class
from gobbitsch.widgets.thinking import think, think_first
from gobbitsch.widgets.workshop.bench import Bench


class Gauge(Box):  # type: ignore[misc]
    def __init__(self, bench: Bench) -> None:
        self._bench, self._edition, self._balance = bench, bench.draft.edition, None
        self._measured: object = None
        self._scales, self._headline = html("gob-scales"), html("gob-headline")
        self._facts, self._meals, self._source = (
            html("gob-facts"),
            html("gob-meals"),
            html("gob-source"),
        )
        super().__init__([self._scales, self._headline, self._facts, self._meals, self._source])
        self.add_class("gob-gauge")
        self._scales.value = inline_svg(scales(self._edition.look, 0))

    _balance: Balance | None

    def follow(self, edition: Edition) -> None:
        self._edition, game = edition, (edition.board, edition.rules)
        if game == self._measured:  # only names or colours have changed
            self._show(self._balance)
            return
        _, guard = self._bench.words, self._bench.guard
        self._measured, self._balance = game, None
        self._say(_("Weighing …"))
        switch_class(self, "gob-stale", True)
        if guard.can_animate:
            guard.start(self._weigh(edition), "gauge")
        else:
            self._show(next(readings(edition)))

    async def _weigh(self, edition: Edition) -> None:
        _ = self._bench.words
        wait = _("The computer is learning the game. That takes a moment, the first time only.")
        await think_first(warm_up, partial(self._say, wait))
        coming = readings(edition)
        while balance := await think(lambda: next(coming, None)):
            self._show(balance)
            await asyncio.sleep(0.05)

    def _say(self, text: str) -> None:
        self._headline.value = escape(text)

    def _show(self, balance: Balance | None) -> None:
        if not balance:
            return
        _, edition, self._balance = self._bench.words, self._edition, balance
        headline, title = verdict.headline(edition, balance, _), _("Where the Squig feeds")
        edge = balance.south.size if balance.south.is_clear else 0
        meals = heat_map(
            edition.board,
            {f: balance.meals(f) for f in edition.board.fields},
            lambda share: percent(share, _),
        )
        self._scales.value = inline_svg(scales(edition.look, edge), headline)
        self._say(headline)
        self._facts.value = "".join(
            f"<p>{escape(fact)}</p>" for fact in verdict.facts(edition, balance, _)
        )
        self._meals.value = f"<b>{title}</b>{inline_svg(meals, title)}"
        self._source.value = escape(verdict.source(balance, _))
        switch_class(self, "gob-stale", False)
