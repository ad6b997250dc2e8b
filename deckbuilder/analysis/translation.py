"""Hands a loop, and every function that it calls, to numba. What they compute stays the same.

- A function is compiled once, for the types that it is annotated with.
- Members of an IntEnum become plain numbers, to which numba would give a type for each enum.
- Indexes become unsigned, which spares a test for counting from the end at every access.
  So compiled code must never do that.
- Conditions get `hints` of which way they usually go.
"""

import ast
import inspect
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from pathlib import Path
from threading import Lock
from types import FunctionType, ModuleType
from typing import Any, ClassVar, Self

import numba

from deckbuilder.analysis.arrays import dtype_of
from deckbuilder.analysis.copying import copy_blocks
from deckbuilder.analysis.hints import add_hints, expect
from deckbuilder.analysis.linking import LoopCompiler, PartCompiler
from deckbuilder.engine.records import Record, copy_position

# No reference counts, no checks for division by zero: the rules allocate nothing.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# Functions are inlined up to this much bytecode, counting what is inlined in them. More is no
# quicker to run, and slower to compile.
SMALL = 7_000

_inlined: dict[FunctionType, int] = {}  # with their sizes
_locating = Lock()  # numba's locator is a global setting


def compile_loop(loop: FunctionType, state: type, arguments: str, folder: Path) -> None:
    _jit(_translate(loop, _compiled), state, arguments, folder)


def load_loop(loop: FunctionType, state: type, arguments: str, folder: Path) -> Any:
    """What `compile_loop` left in the folder, or None if that is not for this processor."""
    try:
        # A loop in numba's cache is loaded whole, without a look at what it calls.
        return _jit(_translate(loop, lambda callee: None), state, arguments, folder)
    except numba.TypingError:
        return None


def _jit(loop: FunctionType, state: type, arguments: str, folder: Path) -> Any:
    others, _ = numba.core.sigutils.normalize_signature(f"({arguments},)")
    signature = (numba.from_dtype(dtype_of(state))[::1], *others)
    with _locating:
        numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{CacheLocator.__name__}"
        CacheLocator.next_folder = folder
        return numba.njit(
            [signature], nogil=True, cache=True, pipeline_class=LoopCompiler, **OPTIONS
        )(loop)


class CacheLocator:
    """Tells numba where a loop's code is kept.

    numba's own locators refuse a read-only folder, and tie the code to the path of the program.
    """

    next_folder: ClassVar[Path]

    def __init__(self) -> None:
        self._folder = self.next_folder

    @classmethod
    def from_function(cls, function: FunctionType, path: str) -> Self:
        return cls()

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        """The folder is there already."""

    def get_source_stamp(self) -> int:
        """The folder's name stands for the sources."""
        return 0

    def get_disambiguator(self) -> str:
        return ""


@cache
def _compiled(function: FunctionType) -> Any:
    size = len(function.__code__.co_code)

    def call(callee: FunctionType) -> Any:
        nonlocal size
        compiled = _compiled(callee)
        size += _inlined.get(callee, 0)
        return compiled

    translated = _translate(function, call)
    if size < SMALL:
        _inlined[function] = size
    compiled = numba.njit(
        no_cpython_wrapper=True, forceinline=size < SMALL, pipeline_class=PartCompiler, **OPTIONS
    )(translated)
    hints = inspect.signature(function, eval_str=True).parameters.values()
    types = tuple(_numba_type(parameter.annotation) for parameter in hints)
    if None not in types:
        compiled.compile(types)
        compiled.disable_compile()
    return compiled


def _numba_type(hint: Any) -> Any:
    if Record in getattr(hint, "__mro__", ()):
        return numba.from_dtype(dtype_of(hint))
    return numba.int64 if hint is int else numba.boolean if hint is bool else None


def _translate(function: FunctionType, callee: Callable[[FunctionType], Any]) -> FunctionType:
    lines, first_line = inspect.getsourcelines(function)
    tree = ast.increment_lineno(ast.parse("".join(lines)), first_line - 1)
    names = function.__globals__ | {"unsigned": numba.uint64, "expect": expect}
    tree = ast.fix_missing_locations(_Translator(function, names, callee).visit(tree))
    made: dict[str, FunctionType] = {}
    exec(compile(tree, inspect.getfile(function), "exec"), names, made)
    return made[function.__name__]


class _Translator(ast.NodeTransformer):
    def __init__(
        self, function: FunctionType, names: dict[str, Any], callee: Callable[[FunctionType], Any]
    ) -> None:
        self._globals = {
            name: value
            for name, value in function.__globals__.items()
            if name not in function.__code__.co_varnames
        }
        self._names = names
        self._callee = callee

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.body = [self.visit(statement) for statement in node.body]  # not its annotations
        return node

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        add_hints(node)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        return self.visit_If(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._for(self._globals.get(node.id), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._globals.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if isinstance(owner, ModuleType | type):
            return self._for(getattr(owner, node.attr), node)
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.slice, ast.Constant | ast.Tuple | ast.Slice):
            node.slice = ast.Call(ast.Name("unsigned", ast.Load()), [node.slice], [])
        return node

    def _for(self, value: Any, node: ast.expr) -> ast.AST:
        if isinstance(value, IntEnum):
            return ast.copy_location(ast.Constant(value.value), node)
        if isinstance(value, FunctionType):
            name = f"{value.__module__}.{value.__name__}"
            self._names[name] = copy_blocks if value is copy_position else self._callee(value)
            return ast.copy_location(ast.Name(name, ast.Load()), node)
        return node
