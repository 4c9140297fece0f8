"""Chances in words for a child: counts first, and the percentage beside them."""

from fractions import Fraction

from gobbitsch.words.translator import Words

_LARGEST_COUNT = 216  # three dice; larger numbers mean nothing to a child


def _counts(chance: Fraction, out_of: int) -> tuple[int, int, bool]:
    """Of `out_of` if that is exact, or else in lowest terms, or else roughly of 100."""
    if out_of % chance.denominator == 0:
        return int(chance * out_of), out_of, True
    if chance.denominator <= _LARGEST_COUNT:
        return chance.numerator, chance.denominator, True
    return _hundredths(chance), 100, False


def _hundredths(chance: Fraction | float) -> int:
    """Only the certain is 100, and only the impossible 0."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def of_so_many(chance: Fraction, _: Words) -> str:
    """
    >>> of_so_many(Fraction(2, 3), Words("en"))
    '4 of 6'
    """
    count, total, exact = _counts(chance, 6)
    text = _("{count} of {total}") if exact else _("about {count} of {total}")
    return text.format(count=count, total=total)


def times_in(chance: Fraction, _: Words, *, out_of: int = 6) -> str:
    count, total, exact = _counts(chance, out_of)
    text = _.ngettext("{count} time in {total}", "{count} times in {total}", count)
    told = text.format(count=count, total=total)
    return told if exact else _("about {odds}").format(odds=told)


def percent(chance: Fraction | float) -> str:
    return f"{_hundredths(chance)}\N{NO-BREAK SPACE}%"


def decimal(number: float, _: Words, places: int = 1) -> str:
    """With the language's decimal mark and thousands separator."""
    from babel.numbers import format_decimal

    return format_decimal(number, "#,##0" + "." * bool(places) + "0" * places, _.lang)
