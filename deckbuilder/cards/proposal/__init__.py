"""For a card that is played by hand, the nearest wording that runs. It knows no game's grammar."""
