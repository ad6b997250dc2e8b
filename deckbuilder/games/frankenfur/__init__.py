"""Frankenfur!: build a monster from four Body Parts and bring it to life."""
