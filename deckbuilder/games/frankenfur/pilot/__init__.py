"""The pilots. They read their own hand, what they are shown, and what lies face up, no more.

`estimates` and `appraisal` read card text before the game. The rest is compiled with the rules.
Values are in quarter points.
"""
