"""The table: what any game needs to be played in the window, and a folder for each game."""
