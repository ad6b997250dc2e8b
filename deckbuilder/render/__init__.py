"""The one card painter, for screen, picture and paper."""
