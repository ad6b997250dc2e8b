"""Simulated figures, as the builder and the Simulate screen show them."""
