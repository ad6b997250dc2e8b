"""No acknowledged edit is lost, and nothing is left half done, whenever the program dies."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

KILLS = {"Edits": 100, "Imports": 50, "Migrations": 50, "Restores": 20}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("work", KILLS)
def test_kills_at_random_moments_lose_nothing(work, tmp_path):
    script = Path(__file__).with_name("kills.py")
    command = [sys.executable, script, work, str(KILLS[work]), tmp_path]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (ran.stderr, ran.stdout) == ("", f"{KILLS[work]}\n")
