"""Labelled charts in the game's look. Each shows itself in a notebook, and has `save`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

from gobbitsch.base.errors import N_, GobbitschError, instance_of, list_of, plain, true_or_false
from gobbitsch.base.translator import Translator
from gobbitsch.computer.simulation.share import Share

if TYPE_CHECKING:
    from gobbitsch.art.diagrams.axes import Card
    from gobbitsch.art.drawing import Drawing

__all__ = ["bars", "line"]

_Value: TypeAlias = float | Fraction | Share
_Curve: TypeAlias = Iterable[_Value] | Mapping[float, _Value]

_MOST_BARS = 500
_LARGEST = 10**100
_LONGEST_TEXT = 80
_MOST_TOLD = 12  # A chart's description lists so many values.


def bars(
    values: Mapping[Any, _Value],
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
    percent: bool = False,
    mark: _Value | None = None,
    lang: str | None = None,
) -> Drawing:
    """Draw a bar for each item. Bars named by words lie, and those named by whole numbers stand.

    >>> bars({"hit": 3, "eaten": 4.5}, title="Goblins", lang="en")
    <Drawing Goblins (hit: 3; eaten: 4.5)>

    Args:
        values: A number for each name. A share from `results.wins` also shows its range.
        title: The heading.
        x_label: The words below the chart.
        y_label: The words above its left side.
        percent: Shows numbers from 0 to 1 as 0 to 100 %. Shares are always shown so.
        mark: A value at which to draw a dashed line.
        lang: "en" or "de", for the way numbers are written. By default the system's language.
    """
    from gobbitsch.art.diagrams.labelled_bars import Bar, lying_bars, standing_bars
    from gobbitsch.art.drawing import Drawing

    if not hasattr(values, "items"):  # A pandas Series has items too.
        instance_of("values", values, dict)
    items = [(plain(name), value) for name, value in values.items()]
    _check_count(len(items), _MOST_BARS)
    card = _card(title, x_label, y_label, percent, mark, lang, [value for _name, value in items])

    def bar(name: object, value: _Value) -> Bar:
        number = _number(f"values[{name!r}]", value, card.is_percent)
        if isinstance(value, Share):
            return Bar(number, value.low, value.high)
        return Bar(number, number, number)

    named = [(_text(name), bar(name, value)) for name, value in items]
    numbered = {name: bar(name, value) for name, value in items if type(name) is int}
    if 0 < len(numbered) == len(items) and max(numbered) - min(numbered) < _MOST_BARS:
        picture = standing_bars(card, numbered)
        named = [(str(number), numbered[number]) for number in sorted(numbered)]
    else:
        picture = lying_bars(card, named)
    told = [f"{name}: {card.value(each.value)}" for name, each in named]
    return Drawing(picture, _description(card, told))


def line(
    values: _Curve | Mapping[str, _Curve],
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
    percent: bool = False,
    mark: _Value | None = None,
    lang: str | None = None,
) -> Drawing:
    """Draw a line through a list of numbers, which are counted from 1.

    >>> line([1, 0.5, 0.25], percent=True, lang="en")
    <Drawing (100% → 25%)>

    Args:
        values: The numbers. A dict such as `{10: 0.5, 20: 0.7}` gives each one its own place.
            A dict such as `{"Mia": […], "Tom": […]}` draws up to six lines with names.

    The other arguments are those of `bars`.
    """
    from gobbitsch.art.diagrams.labelled_lines import MOST_LINES, lines
    from gobbitsch.art.drawing import Drawing

    items = _items(values)
    has_names = bool(items) and all(_is_a_curve(value) for _name, value in items)
    curves = {_text(name): _items(curve) for name, curve in items} if has_names else {"": items}
    _check_count(len(curves), MOST_LINES)
    heights = [y for curve in curves.values() for _x, y in curve]
    card = _card(title, x_label, y_label, percent, mark, lang, heights)
    points = {
        name: sorted(
            (_number("values", x), _number("values", y, card.is_percent)) for x, y in curve
        )
        for name, curve in curves.items()
    }
    told = [
        f"{name} {card.value(curve[0][1])} → {card.value(curve[-1][1])}".strip()
        for name, curve in points.items()
        if curve
    ]
    return Drawing(lines(card, points), _description(card, told))


def _card(
    title: str,
    x_label: str,
    y_label: str,
    percent: bool,
    mark: _Value | None,
    lang: str | None,
    values: list[_Value],
) -> Card:
    from gobbitsch.art.diagrams.axes import Card

    given = {"title": title, "x_label": x_label, "y_label": y_label}
    title, x_label, y_label = (_text(instance_of(key, text, str)) for key, text in given.items())
    percent = true_or_false("percent", percent) or any(isinstance(each, Share) for each in values)
    at = None if mark is None else _number("mark", mark, percent)
    return Card(title, x_label, y_label, percent, at, Translator(lang))


def _is_a_curve(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _items(values: Any) -> list[tuple[Any, Any]]:
    """The items of a dict, or those of a list with their places, counted from 1."""
    if hasattr(values, "items"):
        return list(values.items())
    return list(enumerate(list_of("values", values), 1))


def _number(key: str, value: object, is_percent: bool = False) -> float:
    number: Any = value.rate if isinstance(value, Share) else plain(value)
    is_real = isinstance(number, Real)
    if not is_real or not abs(number) < _LARGEST:  # NaN fails here too.
        raise GobbitschError(N_("This must be a number, not {value}."), value=repr(value)).at(
            key=key
        )
    if is_percent and not 0 <= float(number) <= 1:
        cause = N_("A percentage is given as a number from 0 to 1, such as 0.25, not {value}.")
        raise GobbitschError(cause, value=number).at(key=key)
    return float(number)


def _check_count(count: int, most: int) -> None:
    if count > most:
        cause = N_("This chart has room for {most}, not for {count}.")
        raise GobbitschError(cause, most=most, count=count).at(key="values")


def _text(words: object) -> str:
    """Make one short line of printable text."""
    text = "".join(c if c.isprintable() else " " for c in str(words))
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"


def _description(card: Card, told: list[str]) -> str:
    """Put the chart into words, for a screen reader and for where pictures can't be shown."""
    listed = "; ".join(told if len(told) <= _MOST_TOLD else [*told[:_MOST_TOLD], "…"])
    return f"{card.title} ({listed})".strip()
