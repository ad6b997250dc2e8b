"""The rules, in the subset of Python that the simulator can compile. Start at `turns.py`."""
