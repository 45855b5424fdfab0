"""Measures the cues for and against a bridging link from a new entity to an earlier one."""

import math

from mdcr_explore.runs.links.linker import lexicon
from mdcr_explore.runs.links.linker.description import NOUN_PHRASES, PRONOUNS, QUALITIES
from mdcr_explore.runs.links.linker.memory import Chain, Memory
from mdcr_explore.runs.links.linker.options import Measures, Option, option
from mdcr_explore.runs.links.linker.phrases import Phrase

_ALIKE_KEPT = 3
_REACH = 2
"""How many spoken lines back to look for an entity of a different kind than the mention's."""

_NEXT_OF_KIND = {
    "person": "other_person",
    "colour": "next_colour",
    "number": "next_number",
    "side": "next_side",
    "block": "more_blocks",
}


def bridging_options(phrase: Phrase, memory: Memory) -> list[Option]:
    """Lists the possible bridges. The first option is that the mention is related to nothing."""
    said = phrase.said
    chains = [] if said.noun in lexicon.TIMES else memory.chains_before(phrase)
    alike = [c for c in chains if c.first.said.kind == said.kind or said.noun in c.vocabulary][:_ALIKE_KEPT]
    things = [] if said.form == "person" else [chain for chain in chains if chain.last.is_thing]
    near = [chain for chain in things if phrase.line - chain.last.line <= _REACH and chain not in alike]
    latest_object = next((chain for chain in things if chain.is_object), None)

    def measure(chain: Chain) -> Measures:
        last, lines = chain.last, phrase.line - chain.last.line
        if chain in alike[:1] and chain.first.said.kind == said.kind:
            yield _NEXT_OF_KIND.get(said.kind, "next_of_kind"), True
            yield "next_request", phrase.is_request and chain.first.is_request
        yield "latest_object", chain is latest_object
        yield "latest_work", chain in memory.last_built
        yield "shown_in_reply", said.form in PRONOUNS and lines == 1 and last.speaker != phrase.speaker
        yield "bridge_distance", math.log1p(lines)
        yield "bridge_in_line", lines == 0
        yield from _kinship(phrase, chain)

    return [option(None, _independence(phrase)), *(option(c.last, measure(c)) for c in alike + near)]


def _kinship(phrase: Phrase, chain: Chain) -> Measures:
    said = phrase.said
    yield "shared_noun", said.noun in chain.vocabulary and said.noun != "block"
    yield "both_sides", bool(said.sides and chain.sides)
    yield "other_role", phrase.is_modifier != chain.last.is_modifier
    if said.colours and chain.colours:
        yield "shared_colour", said.colours == chain.colours
        yield "unshared_colour", said.colours != chain.colours and said.form not in QUALITIES
    if chain.is_object and not said.has_tail:
        yield "part_of_shape", said.noun in lexicon.PARTS and chain.first.said.kind != "block"
        yield "one_of_group", said.form == "definite" and said.kind == "block" and chain.number != "singular"


def _independence(phrase: Phrase) -> Measures:
    said = phrase.said
    yield "unrelated", said.form != "person"
    yield "unrelated_pronoun", said.form in ("it", "they", "pointer")
    yield "own_anchor", said.has_tail
    yield "inside_another", phrase.is_nested and said.form in NOUN_PHRASES
    yield "needs_anchor", not lexicon.CONTRASTS.isdisjoint(said.core) or "same" in said.core
