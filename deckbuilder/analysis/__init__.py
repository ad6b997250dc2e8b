"""Odds, simulation and tuning."""
