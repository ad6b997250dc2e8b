"""The simulator's page and live figures for Ferrball's Mansion."""
