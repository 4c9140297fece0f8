"""Numbers and chances in words for a child: counts first, and the percentage beside them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from babel.numbers import format_decimal, format_percent

from gobbitsch.base.translator import Translator

K = TypeVar("K")

_LARGEST_COUNT = 216  # Three dice have this many throws. More means nothing to a child.


def _counts(chance: Fraction, out_of: int) -> tuple[int, int, bool]:
    """A chance as counts: of `out_of` if that is exact, or in lowest terms, or roughly of 100."""
    if out_of % chance.denominator == 0:
        return int(chance * out_of), out_of, True
    if chance.denominator <= _LARGEST_COUNT:
        return chance.numerator, chance.denominator, True
    return hundredths(chance), 100, False


def hundredths(chance: Fraction | float) -> int:
    """Round a chance to hundredths, so that only the certain is 100 and only the impossible 0."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def of_so_many(chance: Fraction, _: Translator) -> str:
    """
    >>> of_so_many(Fraction(2, 3), Translator("en"))
    '4 of 6'
    """
    count, total, exact = _counts(chance, 6)
    text = _("{count} of {total}") if exact else _("about {count} of {total}")
    return text.format(count=count, total=total)


def out_of_so_many(chance: Fraction, _: Translator) -> str:
    """The longer form of `of_so_many`, which the lessons' sentences use.

    >>> out_of_so_many(Fraction(2, 3), Translator("en"))
    '4 out of 6'
    """
    count, total, exact = _counts(chance, 6)
    told = _("{count} out of {total}").format(count=count, total=total)
    return told if exact else _("about {odds}").format(odds=told)


def times_in(chance: Fraction, _: Translator, *, out_of: int = 6) -> str:
    count, total, exact = _counts(chance, out_of)
    text = _.ngettext("{count} time in {total}", "{count} times in {total}", count)
    told = text.format(count=count, total=total)
    return told if exact else _("about {odds}").format(odds=told)


def percent(chance: Fraction | float, _: Translator) -> str:
    return format_percent(hundredths(chance) / 100, locale=_.locale)


def whole_shares(weights: Sequence[float], total: int) -> list[int]:
    """Share out `total` in whole numbers that add up to it. The largest remainders round up.

    >>> whole_shares([1, 1, 1], 100)
    [34, 33, 33]
    """
    whole = sum(map(Fraction, weights)) or 1
    exact = [Fraction(weight) * total / whole for weight in weights]
    shares = [int(share) for share in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: int(sum(exact)) - sum(shares)]:
        shares[index] += 1
    return shares


def percents(parts: Mapping[K, float], _: Translator) -> dict[K, str]:
    """Write the parts of a whole as percentages that add up to 100."""
    shares = zip(parts, whole_shares(list(parts.values()), 100), strict=True)
    return {key: format_percent(share / 100, locale=_.locale) for key, share in shares}


def decimal(number: float, _: Translator, places: int = 1) -> str:
    """Write a number with the language's decimal mark and thousands separator."""
    pattern = "#,##0." + "0" * places if places else "#,##0"
    return format_decimal(number, pattern, _.locale)
