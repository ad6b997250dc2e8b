"""Simulation and tuning for Frankenfur!."""
