"""The Frankenfur! table."""
