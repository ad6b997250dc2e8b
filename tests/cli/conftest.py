import json
from typing import NamedTuple

import pytest

from deckbuilder.app import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs `deckbuilder ARGS` in an empty folder."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return lambda *args: Result(main([str(arg) for arg in args]), *capsys.readouterr())
