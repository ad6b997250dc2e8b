"""The pen, creatures and props that both games generate their art with."""
