"""A simulation's results in words and pictures, for a terminal and for a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from itertools import accumulate
from typing import TYPE_CHECKING, Literal

from gobbitsch.art.diagrams.small_charts import bar_chart, heat_map
from gobbitsch.art.svg import to_svg
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal, percents
from gobbitsch.game.editions.names import Names
from gobbitsch.game.terms import TEAMS, VICTORIES, Team

if TYPE_CHECKING:
    from gobbitsch.computer.simulation.results import Results

_BARS = 40
_CARD = "background:#fffdf6;color:#2d2119;padding:12px 16px;border-radius:14px;overflow:auto"
_CELL = "text-align:left;white-space:nowrap;color:inherit;background:#fffdf6"


def team_label(results: Results, team: Team, _: Translator) -> str:
    player = results.south if team == "south" else results.north
    return f"{Names(results.edition, _).team(team)} ({team}, {player})"


def length_bars(results: Results) -> tuple[int, dict[int, int]]:
    """How many rounds a bar spans, and the games in each bar by its first round.

    The longest half percent of the games are left out, or their tail would squeeze the rest.
    """
    so_far = zip(results.lengths, accumulate(results.lengths.values()), strict=True)
    longest = next(rounds for rounds, games in so_far if games >= 0.995 * results.games)
    span = -(-longest // _BARS)
    bars = dict.fromkeys(range(1, longest + 1, span), 0)
    for rounds, games in results.lengths.items():
        if rounds <= longest:
            bars[rounds - (rounds - 1) % span] += games
    return span, bars


def as_text(results: Results, _: Translator) -> str:
    return "\n".join([*_summary(results, _), "", text_table(_rows(results, _)), "", _note(_)])


def as_html(results: Results, _: Translator) -> str:
    meals = sum(results.eaten.values())
    shares = {field: count / (meals or 1) for field, count in results.eaten.items()}
    pictures = {
        _("Rounds in a game"): bar_chart(length_bars(results)[1]),
        _("Where the Squig feeds"): heat_map(results.edition.board, shares, percents(shares, _)),
    }
    figures = "".join(
        f"<div><b>{title}</b><br>{to_svg(picture, height=200, label=title)}</div>"
        for title, picture in pictures.items()
    )
    return html_card(
        " ".join(_summary(results, _)),
        _rows(results, _),
        _,
        f'<div style="display:flex;flex-wrap:wrap;gap:24px;margin-top:10px">{figures}</div>',
    )


def text_table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def html_card(heading: str, rows: Sequence[Sequence[str]], _: Translator, more: str = "") -> str:
    """A heading and a table as HTML. It sets its own colours, to be readable in a dark theme."""
    head, *body = rows
    table = _html_row(head, "th") + "".join(_html_row(row, "td") for row in body)
    return (
        f'<div style="{_CARD}"><b>{escape(heading)}</b><table style="margin:8px 0;color:inherit;'
        f'font-size:inherit;table-layout:auto">{table}</table><small>{_note(_)}</small>{more}</div>'
    )


def _html_row(texts: Sequence[str], tag: str) -> str:
    cells = "".join(f'<{tag} style="{_CELL}">{escape(text)}</{tag}>' for text in texts)
    return f"<tr>{cells}</tr>"


def _summary(results: Results, _: Translator) -> list[str]:
    text = _.ngettext(
        "{count} game of {rounds} rounds, with seed {seed}.",
        "{count} games of {rounds} rounds on average, with seed {seed}.",
        results.games,
    )
    games = decimal(results.games, _, 0)
    rounds = decimal(results.mean_rounds, _)
    lines = [text.format(count=games, rounds=rounds, seed=results.seed)]
    if results.unfinished:
        text = _("Unfinished at the round limit: {count}.")
        lines.append(text.format(count=decimal(results.unfinished, _, 0)))
    return lines


def _rows(results: Results, _: Translator) -> list[list[str]]:
    kinds = (None, *VICTORIES)
    sides: dict[Team | Literal["starter"], str] = {t: team_label(results, t, _) for t in TEAMS}
    if results.first == "alternate":
        sides["starter"] = _("Whoever starts")
    rows = [["", _("Wins"), _("With the Göffel"), _("As the last team")]]
    for side, label in sides.items():
        rows.append([label, *(results.wins(side, by).describe(_) for by in kinds)])
    return rows


def _note(_: Translator) -> str:
    return _("In brackets: where the true share lies, with 95 % confidence.")
