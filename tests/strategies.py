"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st


def joined(pieces, most, joint=""):
    """Text made of one to `most` of the pieces."""
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=most).map(joint.join)


@st.composite
def damaged(draw, data, most=1, places=None):
    """The bytes with one to `most` of them changed, at any of the places."""
    places = st.sampled_from(places or range(len(data)))
    flips = draw(st.dictionaries(places, st.integers(1, 255), min_size=1, max_size=most))
    changed = bytearray(data)
    for place, bits in flips.items():
        changed[place] ^= bits
    return bytes(changed)
