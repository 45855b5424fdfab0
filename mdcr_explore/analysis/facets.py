"""The facets of Search: properties of mentions and utterances, each value written `facet:value`."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from mdcr_explore.analysis.features import antecedent_distance
from mdcr_explore.analysis.forms import form_of
from mdcr_explore.analysis.sequels import FOLLOWS
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.discourse import relation_title
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.sources.mmax.wording import relation_in_words


class Bins(NamedTuple):
    """Named ranges of numbers.

    Each edge is the lowest value of the next range, so there is one more name than edges.
    """

    edges: tuple[float, ...]
    names: tuple[str, ...]

    def name_of(self, value: float) -> str:
        return self.names[bisect_right(self.edges, value)]


BLOCK_BINS = Bins((2, 3, 4, 5, 7, 11), ("1", "2", "3", "4", "5-6", "7-10", "11+"))
CHAIN_BINS = Bins((3, 4, 5, 7, 11), ("2", "3", "4", "5-6", "7-10", "11+"))
DISTANCE_BINS = Bins((1, 2, 3, 6, 11), ("0", "1", "2", "3-5", "6-10", "11+"))

SEARCH_FACETS = {
    "discourse": "Discourse relation",
    "follows": "Followed by",
    "speaker": "Speaker",
    "reference": "Reference type",
    "act": "Dialogue act",
    "link": "Link kind",
    "relation": "Bridging relation",
    "category": "Category",
    "ambiguity": "Ambiguity",
    "grounding": "Grounding",
    "colour": "Block colour",
    "form": "Form",
    "blocks": "Blocks meant",
    "distance": "Antecedent distance",
    "chain": "Starts a chain of",
    "layer": "Layer",
    "split": "Split",
    "structure": "Structure",
    "code": "Code",
}
WHOLE_DIALOGUE_FACETS = ("layer", "split", "structure")
"""These describe a whole dialogue, so they are read from the `dialogues` table and not from the search index."""
TURN_FACETS = ("discourse", "follows")
"""These say what a turn does in the dialogue, so a search that uses only these finds utterances."""
LINE_FACETS = (*TURN_FACETS, "speaker", "act", *WHOLE_DIALOGUE_FACETS)
"""These also apply to a line that has no mention."""
_TITLES = {"layer": {"mdc-r": "MDC-R", "log-only": "Log only"}, "follows": FOLLOWS}
ORDERED_FACETS = {"blocks": BLOCK_BINS, "distance": DISTANCE_BINS, "chain": CHAIN_BINS}


def value_title(facet: str, value: str) -> str:
    """Formats a facet's value for display. A bridging relation is spelt out, followed by the corpus's name for it."""
    if facet == "relation" and relation_in_words(value) != value:
        return f"{relation_in_words(value)} ({value})"
    if facet == "discourse":
        return relation_title(value)
    return _TITLES.get(facet, {}).get(value) or value.replace("_", " ")


def line_facets(line: Line, follows: Iterable[str]) -> set[str]:
    own = {f"speaker:{line.speaker or 'unknown'}", f"act:{line.dialogue_act or 'none'}"}
    return own | {f"follows:{kind}" for kind in follows}


def discourse_facets(relations: Iterable[str]) -> set[str]:
    return {f"discourse:{name}" for name in relations}


def mention_facets(dialogue: Dialogue, mention: Mention) -> set[str]:
    coreference, distance = dialogue.coreference, antecedent_distance(dialogue, mention)
    links, chain = coreference.links_from(mention), coreference.entity_of(mention).mentions
    default_reference = "segment" if mention.is_segment else "unmarked"
    facets = {
        f"reference:{mention.reference or default_reference}",
        f"category:{mention.category or 'none'}",
        f"ambiguity:{'ambiguous' if mention.is_ambiguous else 'unambiguous'}",
        f"grounding:{'grounded' if mention.is_target else 'ungrounded'}",
        f"form:{form_of(mention)}",
    }
    facets |= {f"link:{link.kind}" for link in links}
    facets |= {f"relation:{link.relation}" for link in links if link.relation}
    facets |= {f"colour:{block.colour}" for block in mention.gold if block.colour}
    if mention.is_target:
        facets.add(f"blocks:{BLOCK_BINS.name_of(len(mention.gold_boxes))}")
    if distance is not None:
        facets.add(f"distance:{DISTANCE_BINS.name_of(distance)}")
    if len(chain) > 1 and chain[0] is mention:
        facets.add(f"chain:{CHAIN_BINS.name_of(len(chain))}")
    return facets
