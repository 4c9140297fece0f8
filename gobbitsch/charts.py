"""Labelled charts in the game's look. Each shows itself in a notebook, and has `save`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias

from gobbitsch.art.checks import items_of, real_number
from gobbitsch.base.checks import instance_of, list_of, true_or_false
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.computer.simulation.share import Share

if TYPE_CHECKING:
    from gobbitsch.art.diagrams.axes import ChartFrame
    from gobbitsch.art.drawing import Drawing

__all__ = ["bars", "line"]

_Value: TypeAlias = float | Fraction | Share
_Curve: TypeAlias = Iterable[_Value] | Mapping[float, _Value]

_MOST_BARS = 500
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
    from gobbitsch.art.diagrams.labelled_bars import BarValue, lying_bars, standing_bars
    from gobbitsch.art.drawing import Drawing

    items = items_of("values", values)
    _check_count(len(items), _MOST_BARS)
    frame = _frame(title, x_label, y_label, percent, mark, lang, [value for _name, value in items])

    def bar(name: object, value: _Value) -> BarValue:
        number = _number(f"values[{name!r}]", value, frame.is_percent)
        if isinstance(value, Share):
            return BarValue(number, value.low, value.high)
        return BarValue(number, number, number)

    numbers = [name for name, _value in items if type(name) is int]
    if 0 < len(numbers) == len(items) and max(numbers) - min(numbers) < _MOST_BARS:
        numbered = {name: bar(name, value) for name, value in items}
        picture = standing_bars(frame, numbered)
        named = [(str(number), numbered[number]) for number in sorted(numbered)]
    else:
        named = [(_text(name), bar(name, value)) for name, value in items]
        picture = lying_bars(frame, named)
    told = [f"{name}: {frame.value(each.value)}" for name, each in named]
    return Drawing(picture, _description(frame, told))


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
    frame = _frame(title, x_label, y_label, percent, mark, lang, heights)
    points = {
        name: sorted(
            (_number("values", x), _number("values", y, frame.is_percent)) for x, y in curve
        )
        for name, curve in curves.items()
    }
    told = [
        f"{name} {frame.value(curve[0][1])} → {frame.value(curve[-1][1])}".strip()
        for name, curve in points.items()
        if curve
    ]
    return Drawing(lines(frame, points), _description(frame, told))


def _frame(
    title: str,
    x_label: str,
    y_label: str,
    percent: bool,
    mark: _Value | None,
    lang: str | None,
    values: list[_Value],
) -> ChartFrame:
    from gobbitsch.art.diagrams.axes import ChartFrame

    given = {"title": title, "x_label": x_label, "y_label": y_label}
    title, x_label, y_label = (_text(instance_of(key, text, str)) for key, text in given.items())
    percent = true_or_false("percent", percent) or any(isinstance(each, Share) for each in values)
    at = None if mark is None else _number("mark", mark, percent)
    return ChartFrame(title, x_label, y_label, percent, at, Translator(lang))


def _is_a_curve(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _items(values: Any) -> list[tuple[Any, Any]]:
    """The items of a dict, or those of a list with their places, counted from 1."""
    if hasattr(values, "items"):
        return items_of("values", values)
    return list(enumerate(list_of("values", values), 1))


def _number(key: str, value: object, is_percent: bool = False) -> float:
    number = real_number(key, value.rate if isinstance(value, Share) else value)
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


def _description(frame: ChartFrame, told: list[str]) -> str:
    """Put the chart into words, for a screen reader and for where pictures can't be shown."""
    listed = "; ".join(told if len(told) <= _MOST_TOLD else [*told[:_MOST_TOLD], "…"])
    return f"{frame.title} ({listed})".strip()
