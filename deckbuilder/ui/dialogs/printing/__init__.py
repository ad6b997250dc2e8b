"""Printing a deck: proxies and its list, with a preview."""
