"""Teaches the look-ahead pilots by self-play: python -m deckbuilder.games.frankenfur.training"""
