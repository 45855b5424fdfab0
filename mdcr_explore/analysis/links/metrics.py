"""The coreference metrics of one dialogue, as counts that can be summed over dialogues before dividing."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from math import comb
from typing import NamedTuple

from mdcr_explore.corpus.mention import Span

Clusters = Sequence[Collection[Span]]


class Counts(NamedTuple):
    recall_hits: float
    recall_total: float
    precision_hits: float
    precision_total: float


def without_singletons(clusters: Clusters) -> Clusters:
    return [cluster for cluster in clusters if len(cluster) > 1]


def muc(key: Clusters, response: Clusters) -> Counts:
    """Vilain et al. (1995): the links that are needed to join each entity."""
    kept = sum(shared - 1 for shared in _overlaps(key, response).values())
    return Counts(kept, sum(map(len, key)) - len(key), kept, sum(map(len, response)) - len(response))


def b_cubed(key: Clusters, response: Clusters) -> Counts:
    """Bagga and Baldwin (1998): for each mention, the share of its cluster that the other side has with it."""
    return _both_ways(key, response, lambda shared, size, _other_size: shared**2 / size)


def lea(key: Clusters, response: Clusters) -> Counts:
    """Moosavi and Strube (2016): the share of each entity's pairs that are found, weighted by its size."""

    def found(shared: int, size: int, other_size: int) -> float:
        # A singleton has one link, to itself.
        return size * comb(shared, 2) / comb(size, 2) if size > 1 else other_size == 1

    return _both_ways(key, response, found)


def ceaf_e(key: Clusters, response: Clusters) -> Counts:
    """Luo (2005): the similarity of entities under their best one-to-one alignment."""
    # Every workspace imports this module, and only scoring needs these.
    import lap
    import numpy as np

    similarity = np.zeros((len(key), len(response)))
    for (row, column), shared in _overlaps(key, response).items():
        similarity[row, column] = 2 * shared / (len(key[row]) + len(response[column]))
    # lapjv writes out of bounds when it is given an empty matrix.
    best = -lap.lapjv(-similarity, extend_cost=True)[0] if similarity.any() else 0.0
    return Counts(best, len(key), best, len(response))


def mentions(key: Clusters, response: Clusters) -> Counts:
    gold, predicted = ({span for cluster in side for span in cluster} for side in (key, response))
    shared = len(gold & predicted)
    return Counts(shared, len(gold), shared, len(predicted))


CLUSTER_METRICS = {"muc": muc, "b3": b_cubed, "ceafe": ceaf_e, "lea": lea}
CONLL_PARTS = ("muc", "b3", "ceafe")


def _overlaps(key: Clusters, response: Clusters) -> Counter[tuple[int, int]]:
    """How many mentions each key cluster shares with each response cluster, by their indexes."""
    column_of = {span: column for column, cluster in enumerate(response) for span in cluster}
    return Counter(
        (row, column_of[span]) for row, cluster in enumerate(key) for span in cluster if span in column_of
    )


def _both_ways(key: Clusters, response: Clusters, credit: Callable[[int, int, int], float]) -> Counts:
    """Sums `credit` over all overlaps, once for recall and once for precision.

    `credit` gets the sizes of the overlap, of the cluster that is being scored, and of the other side's cluster.
    """
    sizes = [
        (n, len(key[row]), len(response[column])) for (row, column), n in _overlaps(key, response).items()
    ]
    return Counts(
        sum(credit(shared, in_key, in_response) for shared, in_key, in_response in sizes),
        sum(map(len, key)),
        sum(credit(shared, in_response, in_key) for shared, in_key, in_response in sizes),
        sum(map(len, response)),
    )
