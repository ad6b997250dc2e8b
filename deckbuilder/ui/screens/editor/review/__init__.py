"""Checking the cards that were read from photos, one after another."""
