"""The table for Ferrball's Mansion."""
