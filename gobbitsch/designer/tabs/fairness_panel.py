"""The panel that says whether the board is fair. After each change it plays games to find out."""

from dataclasses import dataclass, replace
from functools import partial

from gobbitsch.art.diagrams.charts import heat_map
from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.scene import Picture
from gobbitsch.base.wording import percents
from gobbitsch.computer.fairness import Balance, Verdict, readings
from gobbitsch.designer import fairness_report
from gobbitsch.designer.fair_boards import Changes, in_slices, one_change
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.ui.screen import Services
from gobbitsch.ui.tasks import Heavy


@dataclass(frozen=True)
class FairnessView:
    headline: str
    scales: Picture
    who_wins: str = ""
    real_shares: tuple[str, ...] = ()
    dull: tuple[str, ...] = ()
    advice: str = ""
    figures: tuple[fairness_report.Statistic, ...] = ()
    meals: Picture | None = None
    small_print: tuple[str, ...] = ()
    is_bad: bool = False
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
        elif self._balance and edition != before:
            self._show(self._balance)

    def _weigh(self) -> None:
        _ = self._services.translator
        self._balance: Balance | None = None
        self.tip: Changes | None = None  # It is empty if no single field helps.
        self.view = replace(self.view, headline=_("Weighing …"), advice="", is_stale=True)
        job = Heavy(partial(readings, self._edition))
        self._services.tasks.work("fairness", job, self._show, self._look_for_a_tip)

    def _look_for_a_tip(self) -> None:
        if self._balance and self._balance.verdict is Verdict.UNFAIR:
            job = Heavy(
                partial(in_slices, one_change, self._edition, abs(self._balance.south.edge))
            )
            self._services.tasks.work("fairness", job, self._take_tip)

    def _take_tip(self, news: float | Changes) -> None:
        if isinstance(news, dict) and self._balance:
            self.tip = news
            self._show(self._balance)

    def _show(self, balance: Balance) -> None:
        _ = self._services.translator
        edition = self._edition
        meals = {field: balance.meals(field) for field in edition.board.walkable_fields}
        flaws = fairness_report.dullness(edition, balance, _)
        is_unfair = balance.verdict is Verdict.UNFAIR
        self._balance = balance
        self.view = FairnessView(
            _(fairness_report.HEADLINES[balance.verdict]),
            scales(edition.look, balance.south.tilt),
            fairness_report.who_wins(edition, balance, _),
            tuple(fairness_report.real_shares(edition, balance, _)),
            tuple(flaw.what for flaw in flaws),
            self._tip_in_words() if is_unfair else fairness_report.advice(edition, balance, _),
            tuple(fairness_report.figures(edition, balance, _)),
            heat_map(edition.board, meals, percents(meals, _)),
            tuple(fairness_report.small_print(balance, _)),
            is_bad=balance.verdict in fairness_report.BAD,
            is_stale=False,
        )

    def _tip_in_words(self) -> str:
        _ = self._services.translator
        if self.tip is None:
            return _("Looking for something to try …")
        if not self.tip:
            return _("Try “Make it fair”.")
        [face] = self.tip.values()
        text = _("Try this: paint {face} on the field with the bulb.")
        return text.format(face=Names(self._edition, _).a_face(face))
