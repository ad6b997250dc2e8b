"""Bar charts. Each is a Qt table with a cell for each bar, so keys and screen readers work."""
