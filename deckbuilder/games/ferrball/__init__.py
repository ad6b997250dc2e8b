"""Ferrball's Mansion, reconstructed from its rules summary."""
