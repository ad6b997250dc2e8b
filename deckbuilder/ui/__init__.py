"""The window: a shell here, shared parts in `widgets/`, and one folder a screen."""
