"""A simulation's results as a matplotlib figure."""

from __future__ import annotations

from typing import TYPE_CHECKING

from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from gobbitsch.art.palette import FUR, GOLD, INK, SKIN
from gobbitsch.base.translator import Translator
from gobbitsch.computer.simulation.report import length_bars, team_label
from gobbitsch.game.terms import COLUMNS, TEAMS, field_at

if TYPE_CHECKING:
    from gobbitsch.computer.simulation.results import Results


def plot_results(results: Results, _: Translator) -> Figure:
    figure, (wins, lengths, meals) = pyplot.subplots(1, 3, figsize=(12, 3.8), layout="constrained")
    _wins(wins, results, _)
    span, bars = length_bars(results)
    lengths.bar([first + (span - 1) / 2 for first in bars], list(bars.values()), span, color=SKIN)
    lengths.set(title=_("Rounds in a game"), ylabel=_("games"))
    _meals(meals, results, _)
    pyplot.close(figure)  # A notebook would otherwise show it twice.
    return figure


def _wins(axes: Axes, results: Results, _: Translator) -> None:
    by_goeffel = [results.wins(team, "goeffel").rate for team in TEAMS]
    shares = [results.wins(team) for team in TEAMS]
    rates = [share.rate for share in shares]
    doubt = [[s.rate - s.low for s in shares], [s.high - s.rate for s in shares]]
    axes.bar(
        (0, 1), rates, color=FUR, label=_("As the last team"), yerr=doubt, ecolor=INK, capsize=6
    )
    axes.bar((0, 1), by_goeffel, color=GOLD, label=_("With the Göffel"))
    labels = [team_label(results, team, _).replace(" (", "\n(") for team in TEAMS]
    axes.set_xticks((0, 1), labels, parse_math=False)
    axes.set(title=_("Wins"), ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend()


def _meals(axes: Axes, results: Results, _: Translator) -> None:
    board = results.edition.board
    columns = range(board.width)
    rows = range(board.height)
    grid = [[results.eaten[field_at(c, r)] / results.games for c in columns] for r in rows]
    shading = axes.imshow(grid, "Purples", origin="lower", vmin=0)
    axes.figure.colorbar(shading, label=_("goblins in a game"))
    axes.set_xticks(columns, list(COLUMNS[: board.width]))
    axes.set_yticks(rows, [str(row + 1) for row in rows])
    axes.set_title(_("Where the Squig feeds"))
