"""Bit counts and memory on the stack, added to numba through its extension interface."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Instruction = Callable[..., Any]

intrinsic: Callable[[Instruction], Instruction] = extending.intrinsic(prefer_literal=True)


def _bit_instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typer(typing: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, _, args: emit(builder, args[0])

    return intrinsic(typer)


_SIZE, _FALSE, _BYTES = ir.IntType(64), ir.IntType(1)(0), ir.IntType(8).as_pointer()

count = _bit_instruction(lambda builder, bits: builder.ctpop(bits))
"""How many bits are set."""

lowest = _bit_instruction(lambda builder, bits: builder.cttz(bits, _FALSE))
"""The lowest set bit's index, or 64."""

highest = _bit_instruction(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, _FALSE))
)
"""The highest set bit's index, or -1."""


@intrinsic
def scratch(typing: Any, size: Any, kind: Any) -> Any:
    """An uninitialised array of constant size, which lasts until the caller returns."""
    if not isinstance(size, types.IntegerLiteral):
        return None
    array_type = types.Array(kind.instance_type, 1, "C")

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        item = context.get_data_type(array_type.dtype)
        with builder.goto_entry_block():
            data = builder.alloca(item, size=size.literal_value)
        width = context.get_constant(types.intp, context.get_abi_sizeof(item))
        shape = [context.get_constant(types.intp, size.literal_value)]
        array = context.make_array(array_type)(context, builder)
        context.populate_array(
            array, data=data, shape=shape, strides=[width], itemsize=width, meminfo=None
        )
        return array._getvalue()

    return array_type(size, kind), emit


@intrinsic
def clone(typing: Any, record: Any) -> Any:
    """A copy of a record, which lasts until the caller returns or passes here again."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        with builder.goto_entry_block():
            copy = builder.alloca(context.get_data_type(record))
            copy.align = 8
        memcpy = builder.module.declare_intrinsic("llvm.memcpy", [_BYTES, _BYTES, _SIZE])
        ends = (builder.bitcast(end, _BYTES) for end in (copy, args[0]))
        builder.call(memcpy, [*ends, _SIZE(record.size), _FALSE])
        return copy

    return record(record), emit
