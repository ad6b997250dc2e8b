"""Deck Lab: a deck builder and collection manager."""
