"""Compiles a game's loop, and through it the same rules that the table runs, with numba."""

import hashlib
import inspect
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cached_property
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from deckbuilder.analysis.arrays import dtype_of
from deckbuilder.engine.cache import cache_folder
from deckbuilder.errors import UserError

USUAL_SECONDS = 35  # what the progress of a compile is measured against

_starting = threading.Lock()
_loading = threading.Lock()  # numba's cache folder is a global setting


class Kernel:
    """`loop(states, *arguments)` as machine code that runs without the interpreter's lock.

    `states` is an array of one `state` record. `arguments` spells the other types as numba does.
    """

    def __init__(self, loop: Any, state: type, arguments: str) -> None:
        self._loop = loop
        self._state = state
        self._arguments = arguments
        self._compiled: Callable[..., Any] | None = None
        self._readying: Future[Callable[..., Any]] | None = None

    def __call__(self, *arguments: Any) -> Any:
        assert self._compiled, "prepare() comes first"
        return self._compiled(*arguments)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_readying": None}

    @property
    def is_compiled(self) -> bool:
        return self._compiled is not None or (self._folder / "done").exists()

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
        """Another process compiles, so that a window stays smooth."""
        try:
            if not self.is_compiled:
                self._make_folder()
                compiler = get_context("spawn").Process(target=self._compile, daemon=True)
                compiler.start()
                compiler.join()
            # If that process failed, this raises its error here. Exiting ends it too.
            if threading.main_thread().is_alive():
                ready.set_result(self._load())
        except Exception as error:
            ready.set_exception(error)

    def _make_folder(self) -> None:
        """Without it numba would keep the code elsewhere, and miss changes to the rules."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._folder).close()
        except OSError as error:
            raise UserError(
                f"The simulator cannot keep its compiled rules in {cache_folder()}: "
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

        with _loading:
            numba.config.CACHE_DIR = str(self._folder)
            return compile_loop(self._loop, self._state, self._arguments)

    @cached_property
    def _folder(self) -> Path:
        """Named by a hash of the sources: numba's own cache misses edits to other files."""
        digest = hashlib.sha256(
            f"{version('numba')} {sys.version} {dtype_of(self._state)}".encode()
        )
        for path in sorted({*_sources(self._loop), Path(__file__).with_name("translation.py")}):
            digest.update(path.read_bytes())
        # numba itself keys the code on the place and time of the loop's file.
        loop_file = Path(inspect.getfile(self._loop))
        digest.update(f"{loop_file} {loop_file.stat().st_mtime}".encode())
        return cache_folder() / str(self._loop.__module__) / digest.hexdigest()[:16]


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
