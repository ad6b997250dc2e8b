"""The game's table and its simulator pages."""
