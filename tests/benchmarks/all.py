"""Runs every benchmark in this folder, one after another: python tests/benchmarks/all.py"""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    failed = []
    for script in sorted(Path(__file__).parent.glob("*.py")):
        if script.name != "all.py":
            print(f"\n== {script.stem} ==", flush=True)
            if subprocess.call([sys.executable, script]):
                failed.append(script.name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
