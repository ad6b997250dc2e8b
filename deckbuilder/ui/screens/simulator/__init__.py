"""The Simulate screen, and the figures that follow each edit in the builder."""
