"""Whether each board in My boards is fair. The list shows at once, and the verdicts follow."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from gobbitsch.art.figures import marks, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.fairness import Verdict, readings, with_equal_teams
from gobbitsch.designer.fairness_report import BAD, HEADLINES
from gobbitsch.game.editions.edition import Edition
from gobbitsch.ui.tasks import Heavy, Tasks

_LANE = "verdicts"


class ShownVerdict(NamedTuple):
    words: str
    picture: Picture
    kind: str  # It becomes a CSS class.


class BoardVerdicts:
    """Each board is weighed once while Design is open, whatever its title and look."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._known: dict[Edition, Verdict] = {}
        self._asked: list[Edition] = []

    def ask(self, editions: Iterable[Edition]) -> None:
        missing = [game for game in dict.fromkeys(map(_game, editions)) if game not in self._known]
        is_under_way = self._tasks.is_busy(_LANE) and {*missing} <= {*self._asked}
        if missing and not is_under_way:
            self._asked = missing
            self._tasks.work(_LANE, Heavy(partial(_weigh, missing)), self._known.update)

    def shown(self, edition: Edition, _: Translator) -> ShownVerdict:
        verdict = self._known.get(_game(edition))
        if verdict is None:
            return ShownVerdict(_("Weighing …"), tool_icons.seesaw(), "open")
        words = _(HEADLINES[verdict])
        if verdict in BAD:
            return ShownVerdict(words, marks.oops(), "unfair")
        if not edition.rules.has_equal_teams:
            words += " " + _("(with equal teams)")
        if verdict is Verdict.FAIR:
            return ShownVerdict(words, marks.tick(), "fair")
        return ShownVerdict(words, tool_icons.seesaw(), "open")


def _game(edition: Edition) -> Edition:
    """All of an edition that its verdict depends on."""
    return with_equal_teams(Edition(edition.board, edition.rules))


def _weigh(games: list[Edition]) -> Iterator[dict[Edition, Verdict]]:
    """Yield each verdict once it is settled, and empty slices in between."""
    for game in games:
        for balance in readings(game):
            if balance.is_settled:
                break
            yield {}
        yield {game: balance.verdict}
