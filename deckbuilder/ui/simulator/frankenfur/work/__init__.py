"""The pages' games and sums. These modules load NumPy and the rules: only workers import them."""
