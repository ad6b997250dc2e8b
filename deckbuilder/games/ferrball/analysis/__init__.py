"""Simulation for Ferrball's Mansion."""
