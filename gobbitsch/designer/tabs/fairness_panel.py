"""The panel that says whether the board is fair. After each change it plays games to find out."""

from dataclasses import dataclass, replace
from functools import partial

from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.diagrams.small_charts import heat_map
from gobbitsch.art.scene import Picture
from gobbitsch.base.wording import percents
from gobbitsch.computer.fairness import Balance, Verdict, readings
from gobbitsch.designer.fair_boards import Changes, in_slices, one_change
from gobbitsch.designer.fairness_report import BAD, FairnessWords, in_words
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.ui.screen import Services
from gobbitsch.ui.tasks import Heavy


@dataclass(frozen=True)
class FairnessView:
    words: FairnessWords
    scales: Picture
    meals: Picture | None = None
    marks: tuple[str, ...] = ("stale",)  # Each becomes a CSS class.


class FairnessPanel:
    """While a new board is weighed, the last reading stays, greyed, so that nothing jumps.

    For an unfair board, `tip` is the one change that helps most. It is None while that is looked
    for, and empty if no single change helps.
    """

    def __init__(self, services: Services, edition: Edition) -> None:
        self.view = FairnessView(FairnessWords(""), scales(edition.look, 0))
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
        self.tip: Changes | None = None
        words = self.view.words._replace(headline=_("Weighing …"), advice="")
        self.view = replace(self.view, words=words, marks=("stale",))
        job = Heavy(partial(readings, self._edition))
        self._services.tasks.work("fairness", job, self._show, self._look_for_a_tip)

    def _look_for_a_tip(self) -> None:
        if self._balance and self._balance.verdict is Verdict.UNFAIR:
            job = Heavy(partial(in_slices, one_change, self._edition, self._balance.imbalance))
            self._services.tasks.work("fairness", job, self._take_tip)

    def _take_tip(self, news: float | Changes) -> None:
        if isinstance(news, dict) and self._balance:
            self.tip = news
            self._show(self._balance)

    def _show(self, balance: Balance) -> None:
        _ = self._services.translator
        edition = self._edition
        meals = {field: balance.meals(field) for field in edition.board.walkable_fields}
        words = in_words(edition, balance, _)
        if balance.verdict is Verdict.UNFAIR:
            words = words._replace(advice=self._tip_in_words())
        self._balance = balance
        self.view = FairnessView(
            words,
            scales(edition.look, balance.south.tilt),
            heat_map(edition.board, meals, percents(meals, _)),
            ("unfair",) if balance.verdict in BAD else (),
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
