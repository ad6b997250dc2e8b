"""How Frankenfur! cards look: the frame, and the art generated for cards without a picture."""
