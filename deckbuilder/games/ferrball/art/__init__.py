"""The faces of Ferrball's Mansion."""
