"""Backups in the window: making them unasked, restoring one, and meeting a damaged library."""
