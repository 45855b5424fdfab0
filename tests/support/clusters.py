"""Clusters of spans, spelt as letters or drawn at random."""

from hypothesis import strategies as st


def word(letter):
    """Letters lie ten words apart, so that a span can be widened without meeting the next."""
    position = (ord(letter) - ord("a")) * 10
    return position, position


def words(*clusters):
    return [list(map(word, cluster)) for cluster in clusters]


@st.composite
def clusterings(draw):
    spans = st.tuples(st.integers(0, 7), st.integers(0, 1)).map(lambda drawn: (drawn[0], sum(drawn)))
    cluster_of = draw(st.dictionaries(spans, st.integers(0, 4), max_size=14))
    return [sorted(s for s in cluster_of if cluster_of[s] == n) for n in sorted(set(cluster_of.values()))]
