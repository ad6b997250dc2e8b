"""The pilots that try each move on a copy of the game, and judge where it leads. Start at `choice`.

All but `yields` and `weights` is compiled with the rules.
"""
