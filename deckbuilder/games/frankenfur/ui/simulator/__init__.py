"""What the simulator shows of a Frankenfur! deck."""
