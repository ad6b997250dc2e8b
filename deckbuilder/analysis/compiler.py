"""Compiles a game's loop, and through it the same rules that the table runs, with numba."""

import errno
import inspect
import os
import platform
import shutil
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from functools import cached_property
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from deckbuilder.analysis.arrays import dtype_of
from deckbuilder.analysis.processors import aim_at_common_processor
from deckbuilder.analysis.threads import stop_flag
from deckbuilder.engine import cache
from deckbuilder.errors import UserError
from deckbuilder.resources import COMPILED

USUAL_SECONDS = 65  # what the progress of a compile is measured against
ROOM = 5_000_000  # bytes that a build may need

_starting = threading.Lock()


class Kernel:
    """`loop(states, stop, *arguments)` as machine code that runs without the interpreter's lock.

    `states` is an array of one `state` record, and the loop returns early once `stop[0]` is set.
    `arguments` spells the other types as numba does.
    """

    def __init__(self, loop: Any, state: type, arguments: str) -> None:
        self._loop = loop
        self._state = state
        self._arguments = f"boolean[::1], {arguments}"
        self._compiled: Callable[..., Any] | None = None
        self._readying: Future[Callable[..., Any]] | None = None
        self.is_compiling = False  # and not merely loading

    def __call__(self, states: Any, *arguments: Any) -> None:
        assert self._compiled, "prepare() comes first"
        stop = stop_flag()
        self._compiled(states, stop, *arguments)
        if stop[0]:
            raise CancelledError  # so that half a batch is never taken for a whole one

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_readying": None}

    @property
    def is_compiled(self) -> bool:
        return self._compiled is not None or any(map(cache.is_whole, self._folders))

    def prepare(self, waiting: Callable[[float], object] = lambda share: None) -> None:
        """Load the code, compiling it if the rules have changed.

        `waiting` is told the likely share done. If it raises, this returns at once and the work
        goes on: neither importing numba nor compiling can be interrupted.
        """
        with _starting:
            if self._readying is None or (self._readying.done() and self._readying.exception()):
                self._readying, self._began = Future(), time.monotonic()
                threading.Thread(
                    target=self._make_ready, args=[self._readying], daemon=True
                ).start()
            readying = self._readying
        while not wait([readying], 0.02).done:
            waiting(min((time.monotonic() - self._began) / USUAL_SECONDS, 0.99))
        self._compiled = readying.result()

    def _make_ready(self, ready: Future[Callable[..., Any]]) -> None:
        try:
            if COMPILED.is_dir():
                aim_at_common_processor()
            compiled = self._load()
            if compiled is None:
                self.is_compiling = True
                self._build()
                compiled = self._load()
            if compiled is None:
                raise OSError(errno.EIO, "what was written there cannot be read back")
            ready.set_result(compiled)
        except OSError as error:
            ready.set_exception(
                UserError(
                    f"The simulator cannot keep its compiled rules in {cache.cache_folder()}: "
                    f"{error.strerror}. Mend that, or set DECKBUILDER_CACHE to another folder."
                )
            )
        except Exception as error:
            ready.set_exception(error)
        finally:
            self.is_compiling = False

    def _load(self) -> Any:
        """None if there is no sound build for this processor."""
        for folder in filter(cache.is_whole, self._folders):
            from deckbuilder.analysis.translation import load_loop

            if loaded := load_loop(self._loop, self._state, self._arguments, folder):
                return loaded
        return None

    def _build(self) -> None:
        """Another process compiles, so that a window stays smooth."""
        with cache.building(self._folder) as draft:
            _check_room(draft)
            compiler = get_context("spawn").Process(target=self._try, args=[draft], daemon=True)
            compiler.start()
            compiler.join()
            if not threading.main_thread().is_alive():
                raise CancelledError  # the program is ending, and has ended that process
            if compiler.exitcode:
                _check_room(draft)
                self._compile(draft)  # to raise that process's error here

    def _try(self, folder: Path) -> None:
        try:
            self._compile(folder)
        except (Exception, KeyboardInterrupt):
            sys.exit(1)

    def _compile(self, folder: Path) -> None:
        from deckbuilder.analysis.translation import compile_loop

        compile_loop(self._loop, self._state, self._arguments, folder)

    @property
    def _folders(self) -> tuple[Path, Path]:
        """Where a build may be: in the cache, or shipped."""
        return self._folder, COMPILED.joinpath(*self._folder.parts[-2:])

    @cached_property
    def _folder(self) -> Path:
        """Named by the sources' text: numba's own cache misses edits to other files."""
        tools = f"{version('numba')} {platform.machine()} {dtype_of(self._state)}"
        names = ("translation.py", "copying.py", "hints.py", "linking.py")
        late = map(Path(__file__).with_name, names)
        paths = {*_sources(self._loop), *late}
        sources = sorted(path.read_bytes() for path in paths)
        return cache.build_folder(str(self._loop.__module__), [tools.encode(), *sources])


def _check_room(folder: Path) -> None:
    """Before a long compile, whose result could not be kept."""
    if shutil.disk_usage(folder).free < ROOM:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _sources(loop: Any) -> set[Path]:
    """This file, the loop's, and all that the loop's imports from its own package, in turn."""
    package = loop.__module__.partition(".")[0]
    found = {sys.modules[__name__]}
    waiting = [loop]
    while waiting:
        module = inspect.getmodule(waiting.pop())
        if module and module.__name__.partition(".")[0] == package and module not in found:
            found.add(module)
            waiting += vars(module).values()
    return {Path(inspect.getfile(module)) for module in found}
