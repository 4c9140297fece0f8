"""Many numbers that are worked on at once, by the processor's vector instructions."""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

Lanes: TypeAlias = Any

LANES = 32  # eight registers, which leaves the processor as many to work with
_FLOAT = ir.FloatType()
_VECTOR = ir.VectorType(_FLOAT, LANES)
_INDEX = ir.IntType(32)
_ZEROS = ir.Constant(_VECTOR, [0.0] * LANES)


class _LanesType(types.Type):
    pass


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _shuffled(llvm: Any, vector: Any, places: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(_INDEX, len(places)), places)
    return llvm.shuffle_vector(vector, vector, order)


def _load(_typing: object, numbers: Any, _first: object) -> Any:
    def emit(context: Any, llvm: Any, _signature: object, given: Any) -> Any:
        array = context.make_array(numbers)(context, llvm, given[0])
        place = llvm.bitcast(cgutils.gep(llvm, array.data, given[1]), _VECTOR.as_pointer())
        return llvm.load(place, align=4, typ=_VECTOR)

    return _LANES(numbers, types.int64), emit


def _add_scaled(_typing: object, _total: object, _factor: object, _lanes: object) -> Any:
    def emit(_context: object, llvm: Any, _signature: object, given: Any) -> Any:
        total, factor, lanes = given
        factors = _shuffled(llvm, llvm.insert_element(_ZEROS, factor, _INDEX(0)), [0] * LANES)
        return llvm.fadd(total, llvm.fmul(factors, lanes))

    return _LANES(_LANES, types.float32, _LANES), emit


def _weighed_positives(_typing: object, _lanes: object, _weights: object) -> Any:
    def emit(_context: object, llvm: Any, _signature: object, given: Any) -> Any:
        lanes, weights = given
        positives = llvm.select(llvm.fcmp_ordered("<", lanes, _ZEROS), _ZEROS, lanes)
        terms = llvm.fmul(positives, weights)
        while (half := terms.type.count // 2) > 0:
            lower = _shuffled(llvm, terms, list(range(half)))
            upper = _shuffled(llvm, terms, list(range(half, 2 * half)))
            terms = llvm.fadd(lower, upper)
        return llvm.extract_element(terms, _INDEX(0))

    return types.float32(_LANES, _LANES), emit


load = cast(Callable[[Any, int], Lanes], intrinsic(_load))
add_scaled = cast(Callable[[Lanes, float, Lanes], Lanes], intrinsic(_add_scaled))
weighed_positives = cast(Callable[[Lanes, Lanes], float], intrinsic(_weighed_positives))
