"""Sets of fields as 64 bits: field (column, row) is bit 8 × column + row.

Everything is a signed integer, because Numba turns a mix of signed and unsigned into floats.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from gobbitsch.computer.compiled.source.compiling import inner

Fields: TypeAlias = int


def _instruction(emit: Callable[..., Any], *kinds: Any) -> Callable[..., int]:
    """Make a compiled function from `emit`, which writes the LLVM instructions for its result."""

    def typed(_context: object, *_given: object) -> Any:
        signature = types.int64(types.StarArgTuple(kinds))
        return signature, lambda _c, llvm, _s, given: emit(
            llvm, *cgutils.unpack_tuple(llvm, *given)
        )

    return cast(Callable[..., int], intrinsic(typed))


def _rotate(llvm: Any, bits: Any, places: Any) -> Any:
    back = llvm.and_(llvm.neg(places), places.type(63))
    return llvm.or_(llvm.shl(bits, llvm.and_(places, places.type(63))), llvm.lshr(bits, back))


_INT = types.int64
count = _instruction(lambda llvm, bits: llvm.ctpop(bits), _INT)
# The number of the lowest bit. For the empty set, which stands for the centre point, it is 64.
index = _instruction(lambda llvm, bits: llvm.cttz(bits, cgutils.false_bit), _INT)
lowest = _instruction(lambda llvm, bits: llvm.and_(bits, llvm.neg(bits)), _INT)
rotated = _instruction(_rotate, _INT, _INT)
# `one if condition else other`, without a branch that could be mispredicted
pick = _instruction(lambda llvm, *given: llvm.select(*given), types.boolean, _INT, _INT)


@inner
def nth(fields: Fields, n: int) -> Fields:
    fields ^= pick(n > 0, lowest(fields), 0)  # n is seldom above 1, so this spares the loop.
    for _ in range(n - 1):
        fields ^= lowest(fields)
    return lowest(fields)
