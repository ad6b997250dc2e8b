"""The rules, written once: the table runs these functions as they are, the simulator compiles them.

So they keep to what numba can compile: ints, records, loops and calls, with no recursion.
Start at `turns.py`.
"""
