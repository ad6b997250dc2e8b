"""Tells LLVM which way a condition usually goes, so that it lays the common path in a line.

Rules are mostly exceptions, which few cards call for. Left to guess, LLVM takes each for the
usual case. A hint changes where code lies, never what it does.
"""

import ast
from typing import Any

from llvmlite import ir
from numba import boolean
from numba.extending import intrinsic

CONFIDENCE = 0.9


def add_hints(choice: ast.If | ast.IfExp) -> None:
    """An `if` with no `else` is seldom entered, and a bare field or bit is seldom true."""
    match choice:
        # One that assigns is left out, since it may need no branch at all.
        case ast.If(body=[first, *_], orelse=[]) if not isinstance(first, ast.Assign):
            choice.test = _hinted(choice.test, False)
        case _:
            choice.test = _hinted(choice.test, None)


def _hinted(test: ast.expr, usual: bool | None) -> ast.expr:
    """`usual` is what the test is expected to give, or None if that is not known."""
    match test:
        case ast.BoolOp(op, values):
            # A false `or` and a true `and` say what each of their parts is.
            each = usual if usual == isinstance(op, ast.And) else None
            return ast.BoolOp(op, [_hinted(value, each) for value in values])
        case ast.UnaryOp(ast.Not(), operand):
            return ast.UnaryOp(test.op, _hinted(operand, None if usual is None else not usual))
        case ast.Attribute() | ast.BinOp(op=ast.BitOr() | ast.BitAnd()):
            usual = False
    if usual is None:
        return test
    return ast.Call(ast.Name("expect", ast.Load()), [test, ast.Constant(usual)], [])


@intrinsic
def expect(_typing: Any, value: Any, usual: Any) -> Any:
    """In compiled code: whether the value is true."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        truth = context.is_true(builder, value, arguments[0])
        operands = [truth, arguments[1], ir.DoubleType()(CONFIDENCE)]
        kind = ir.FunctionType(truth.type, [operand.type for operand in operands])
        call = builder.module.declare_intrinsic("llvm.expect.with.probability", [truth.type], kind)
        return builder.call(call, operands)

    return boolean(value, boolean), generate
