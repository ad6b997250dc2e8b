"""A game in progress as people see it: named moves, the board and the log."""
