"""The cues for a mention being of an earlier entity, and for its being new."""

from collections.abc import Iterator

from mdcr_explore.runs.links.linker.chains import Chain
from mdcr_explore.runs.links.linker.phrases import Phrase

Measures = Iterator[tuple[str, float]]


def measure(phrase: Phrase, chain: Chain) -> Measures:
    lines = phrase.line - chain.last.line
    if phrase.form == "person":
        yield "same_person", phrase.person == chain.first.person
    elif phrase.form in ("it", "they"):
        if chain.last.form in ("it", "they", "definite", "indefinite") and not chain.last.holds(phrase):
            yield "pronoun_near", (phrase.is_plural == chain.last.is_plural) / (1 + lines)
    elif phrase.form in ("colour", "number", "side"):
        yield "same_word", phrase.words in chain.wordings
    elif phrase.form == "definite" and not chain.last.holds(phrase):
        yield "same_description", phrase.core in chain.cores and phrase.is_plural == chain.last.is_plural
