"""Compiles a game's loop, and through it the same rules that the table runs, with numba."""

import hashlib
import inspect
import multiprocessing
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from platformdirs import user_cache_path

from deckbuilder.analysis.arrays import dtype_of
from deckbuilder.errors import UserError

USUAL_SECONDS = 35  # what the progress of a compile is measured against

_lock = threading.Lock()  # numba's cache folder is a global setting


class Kernel:
    """`loop(states, *arguments)` as machine code that runs without the interpreter's lock.

    `states` is an array of one `state` record. `arguments` spells the other types as numba does.
    """

    def __init__(self, loop: Any, state: type, arguments: str) -> None:
        self._loop = loop
        self._state = state
        self._arguments = arguments
        self._compiled: Callable[..., Any] | None = None
        self._compiler: Any = None

    def __call__(self, *arguments: Any) -> Any:
        assert self._compiled, "prepare() comes first"
        return self._compiled(*arguments)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_compiled": None, "_compiler": None}

    @property
    def is_compiled(self) -> bool:
        return self._compiled is not None or (self._folder / "done").exists()

    def prepare(self, waiting: Callable[[float], None] = lambda share: None) -> None:
        """Load the code, compiling it if the rules have changed.

        Compiling is done by another process, so that a window stays smooth. It goes on if
        `waiting`, which is told the likely share done, raises.
        """
        with _lock:
            if not self.is_compiled and self._compiler is None:
                self._make_folder()
                spawn = multiprocessing.get_context("spawn")
                self._compiler = spawn.Process(target=self._compile, daemon=True)
                self._compiler.start()
                self._began = time.monotonic()
        while self._compiler and not self.is_compiled and self._compiler.is_alive():
            waiting(min((time.monotonic() - self._began) / USUAL_SECONDS, 0.99))
            time.sleep(0.05)
        with _lock:
            # If the other process failed, this raises its error here.
            self._compiled = self._compiled or self._load()

    def _make_folder(self) -> None:
        """Without it numba would keep the code elsewhere, and miss changes to the rules."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._folder).close()
        except OSError as error:
            raise UserError(
                f"The simulator cannot keep its compiled rules in {self._folder.parents[1]}: "
                f"{error.strerror}. Set DECKBUILDER_CACHE to another folder."
            ) from error

    def _compile(self) -> None:
        self._load()
        (self._folder / "done").touch()
        builds = sorted(self._folder.parent.iterdir(), key=lambda folder: folder.stat().st_mtime)
        for outdated in builds[:-3]:
            shutil.rmtree(outdated, ignore_errors=True)

    def _load(self) -> Any:
        import numba

        from deckbuilder.analysis.translation import compile_loop

        numba.config.CACHE_DIR = str(self._folder)
        return compile_loop(self._loop, self._state, self._arguments, self.is_compiled)

    @cached_property
    def _folder(self) -> Path:
        """Named by a hash of the sources: numba's own cache misses edits to other files."""
        digest = hashlib.sha256(
            f"{version('numba')} {sys.version} {dtype_of(self._state)}".encode()
        )
        for path in sorted(
            _sources(self._loop) | {__file__, str(Path(__file__).with_name("translation.py"))}
        ):
            digest.update(Path(path).read_bytes())
        # numba itself keys the code on the place and time of the loop's file.
        loop_file = Path(inspect.getfile(self._loop))
        digest.update(f"{loop_file} {loop_file.stat().st_mtime}".encode())
        named = os.environ.get("DECKBUILDER_CACHE")
        root = Path(named) if named else user_cache_path("deckbuilder", appauthor=False)
        return root / str(self._loop.__module__) / digest.hexdigest()[:16]


def _named_in(function: FunctionType) -> list[Any]:
    """The globals that a function names, and what it names in those that are modules."""
    names = function.__code__.co_names
    named = [function.__globals__[name] for name in names if name in function.__globals__]
    modules = [value for value in named if isinstance(value, ModuleType)]
    return named + [
        vars(module)[name] for module in modules for name in names if name in vars(module)
    ]


def _called_by(loop: FunctionType) -> set[FunctionType]:
    found, waiting = set(), [loop]
    while waiting:
        function = waiting.pop()
        if function not in found:
            found.add(function)
            waiting += [value for value in _named_in(function) if isinstance(value, FunctionType)]
    return found


def _sources(loop: FunctionType) -> set[str]:
    """The files of the loop's functions, and of what their modules import from this package."""
    functions = _called_by(loop)
    imported = {
        getattr(value, "__module__", "")
        for function in functions
        for value in function.__globals__.values()
    }
    ours = (sys.modules[name] for name in imported if name.startswith("deckbuilder."))
    return {*map(inspect.getfile, functions), *map(inspect.getfile, ours)}
