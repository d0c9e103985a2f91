"""64 floats held in vector registers. numba's own loops go through memory at every step."""

from typing import Any, TypeAlias

from llvmlite import ir
from numba import extending, types

from tarneeb.bots.kernel.intrinsics import intrinsic

Vector: TypeAlias = Any
WIDTH = 64

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = _VECTOR(None)
_INDEX = ir.IntType(32)


class _VectorType(types.Type):
    pass


_VECTOR_TYPE = _VectorType("Vector")
_PrimitiveModel: Any = extending.models.PrimitiveModel
extending.register_model(_VectorType)(lambda manager, kind: _PrimitiveModel(manager, kind, _VECTOR))


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [args[1]])


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(order))(order))


@intrinsic
def zeros(typing: Any) -> Any:
    return _VECTOR_TYPE(), lambda *_: _ZEROS


@intrinsic
def load(typing: Any, array: Any, row: Any) -> Any:
    """The `row`th run of 64 floats in a contiguous array."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return _VECTOR_TYPE(array, types.int64), emit


@intrinsic
def store(typing: Any, array: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return types.void(array, types.int64, _VECTOR_TYPE), emit


@intrinsic
def add(typing: Any, one: Any, other: Any) -> Any:
    return _VECTOR_TYPE(_VECTOR_TYPE, _VECTOR_TYPE), lambda context, builder, _, args: builder.fadd(
        *args
    )


@intrinsic
def add_scaled(typing: Any, total: Any, vector: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        factors = _shuffle(builder, builder.insert_element(_ZEROS, args[2], _INDEX(0)), [0] * WIDTH)
        kind = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        fused = builder.module.declare_intrinsic(f"llvm.fmuladd.v{WIDTH}f32", fnty=kind)
        return builder.call(fused, [args[1], factors, args[0]])

    return _VECTOR_TYPE(_VECTOR_TYPE, _VECTOR_TYPE, types.float32), emit


@intrinsic
def where_positive(typing: Any, gate: Any, vector: Any) -> Any:
    """`vector` where `gate` is above zero, and zero elsewhere."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], _ZEROS), args[1], _ZEROS)

    return _VECTOR_TYPE(_VECTOR_TYPE, _VECTOR_TYPE), emit


@intrinsic
def positive(typing: Any, vector: Any) -> Any:
    """Which of the 64 floats are above zero, as a set of bits."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", args[0], _ZEROS), ir.IntType(WIDTH))

    return types.int64(_VECTOR_TYPE), emit


@intrinsic
def dot(typing: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        terms = builder.fmul(*args)
        for half in (32, 16, 8, 4, 2, 1):
            low, high = list(range(half)), list(range(half, 2 * half))
            terms = builder.fadd(_shuffle(builder, terms, low), _shuffle(builder, terms, high))
        return builder.extract_element(terms, _INDEX(0))

    return types.float32(_VECTOR_TYPE, _VECTOR_TYPE), emit
