"""Browsing the cards: search, chips, and a gallery or table."""
