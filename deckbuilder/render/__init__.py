"""Paints cards, for the screen, picture files and paper."""
