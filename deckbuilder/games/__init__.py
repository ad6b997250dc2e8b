"""One folder a game, which `app` reaches through its manifest."""
