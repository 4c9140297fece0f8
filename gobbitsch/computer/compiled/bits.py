"""Sets of fields as 64 bits: field (column, row) is bit 8 × column + row.

Everything is a signed integer, because Numba turns a mix of signed and unsigned into floats.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from gobbitsch.computer.compiled.compiling import inner

Fields: TypeAlias = int

FIRST_ROW = 0x0101010101010101
_BUT_FIRST_ROW = ~FIRST_ROW
_BUT_LAST_ROW = 0x7F7F7F7F7F7F7F7F
_BUT_LAST_COLUMN = 0x00FFFFFFFFFFFFFF


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """A function of one integer, written in LLVM's instructions."""

    def typed(_context: object, _bits: object) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, given: emit(builder, given[0])

    return cast(Callable[[int], int], intrinsic(typed))


count = _instruction(lambda llvm, bits: llvm.ctpop(bits))
# Of the lowest bit. For the empty set, which stands for the centre point, it is 64.
index = _instruction(lambda llvm, bits: llvm.cttz(bits, cgutils.false_bit))
lowest = _instruction(lambda llvm, bits: llvm.and_(bits, llvm.neg(bits)))


@inner
def pick(condition: bool, one: int, other: int) -> int:
    """`one if condition else other`, without a branch that could be mispredicted."""
    return other ^ ((one ^ other) & -int(condition))


@inner
def above(fields: Fields) -> Fields:
    return (fields << 1) & _BUT_FIRST_ROW


@inner
def below(fields: Fields) -> Fields:
    return (fields >> 1) & _BUT_LAST_ROW


@inner
def right_of(fields: Fields) -> Fields:
    return fields << 8


@inner
def left_of(fields: Fields) -> Fields:
    return (fields >> 8) & _BUT_LAST_COLUMN


@inner
def around(fields: Fields) -> Fields:
    """It may reach beyond a board that is smaller than 8×8."""
    return above(fields) | below(fields) | right_of(fields) | left_of(fields)


@inner
def nth(fields: Fields, n: int) -> Fields:
    fields ^= pick(n > 0, lowest(fields), 0)  # it is seldom more than 1
    for _ in range(n - 1):
        fields ^= lowest(fields)
    return lowest(fields)
