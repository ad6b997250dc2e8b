"""The card editor: enter cards, word their effects, give them pictures, and look after sets."""
