"""What people and broken programs send."""

from hypothesis import strategies as st

ODD = ["", "\0", "\ud800", "²", "٣", "-1", "01", "1.0", "9" * 5000, "%s", "%(a)s", "{0}", "\n", "İ"]
TEXT = st.sampled_from(ODD) | st.text(max_size=12) | st.integers(-2, 80).map(str)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from([10**30, 2**31])
    | st.floats()
    | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def misspelt(draw, move, vocabulary):
    """A real move with a few words changed, which gets further into a parser than noise does."""
    words = move.split()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words)))
        new = draw(st.lists(st.sampled_from(vocabulary) | TEXT, max_size=2))
        words[at : at + draw(st.integers(0, 1))] = new
    return " ".join(words)


def words_in(moves):
    return sorted({word for move in moves for word in move.split()})
