"""What the games share: records, piles, chance and the match contract."""
