"""Parts of screens that work on the workspace, and that several screens share."""
