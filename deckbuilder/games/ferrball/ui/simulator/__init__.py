"""The simulator's page for Ferrball's Mansion."""
