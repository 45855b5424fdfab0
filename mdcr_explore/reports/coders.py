"""What a coder has decided, as far as it still holds for this corpus."""

from collections.abc import Sequence

from mdcr_explore.store.corpus import Corpus
from mdcr_explore.store.corrected_corpus import drifts
from mdcr_explore.store.decisions import Entry


def applying(published: Corpus, entries: Sequence[Entry]) -> list[Entry]:
    """Without those that a rebuild has set aside."""
    flags = drifts(published, entries)
    return [entry for entry in entries if entry.id not in flags or flags[entry.id].still_applies]
