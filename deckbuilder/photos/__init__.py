"""Finds the cards in a photo, reads them and recognises them. It knows no game and no layout."""
