"""Is it fair? The reading starts after each change, and sharpens in the background."""

from dataclasses import dataclass, replace
from functools import partial

from gobbitsch.art.diagrams.charts import heat_map
from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.scene import Picture
from gobbitsch.base.wording import percent
from gobbitsch.designer import verdict
from gobbitsch.designer.balance import Balance, readings
from gobbitsch.game.edition import Edition
from gobbitsch.ui.screen import Services
from gobbitsch.ui.tasks import Heavy


@dataclass(frozen=True)
class FairnessView:
    headline: str
    scales: Picture
    facts: tuple[str, ...] = ()
    meals: Picture | None = None
    source: str = ""
    is_stale: bool = True


class Fairness:
    """While a new board is weighed, the last reading stays, greyed, so that nothing jumps."""

    def __init__(self, services: Services, edition: Edition) -> None:
        _ = services.translator
        self.view = FairnessView(_("Weighing …"), scales(edition.look, 0))
        self._services = services
        self._edition = edition
        self._weigh()

    def follow(self, edition: Edition) -> None:
        before = self._edition
        self._edition = edition
        if (edition.board, edition.rules) != (before.board, before.rules):
            self._weigh()
        elif self._balance:
            self._show(self._balance)

    def _weigh(self) -> None:
        _ = self._services.translator
        self._balance: Balance | None = None
        self.view = replace(self.view, headline=_("Weighing …"), is_stale=True)
        self._services.tasks.work("fairness", Heavy(partial(readings, self._edition)), self._show)

    def _show(self, balance: Balance) -> None:
        _ = self._services.translator
        edition = self._edition
        meals = {field: balance.meals(field) for field in edition.board.fields}
        self._balance = balance
        self.view = FairnessView(
            verdict.headline(edition, balance, _),
            scales(edition.look, balance.south.size if balance.south.is_clear else 0),
            tuple(verdict.facts(edition, balance, _)),
            heat_map(edition.board, meals, lambda share: percent(share, _)),
            verdict.source(balance, _),
            is_stale=False,
        )
