"""Measures the cues for a mention referring to an earlier entity, and for its being new. See `weights.py`."""

import math

from mdcr_explore.runs.links.linker import lexicon
from mdcr_explore.runs.links.linker.description import PRONOUNS, QUALITIES
from mdcr_explore.runs.links.linker.memory import Chain, Memory
from mdcr_explore.runs.links.linker.options import Measures, Option, option
from mdcr_explore.runs.links.linker.phrases import Phrase

_PRONOUN_REACH = 5
_DESCRIPTION_REACH = 2
"""Both reaches count spoken lines. An entity that shares a noun or a colour with a description is always in reach."""


def identity_options(phrase: Phrase, memory: Memory) -> list[Option]:
    """Lists the entities that a mention may refer to. The first option is that it is new."""
    form, chains = phrase.said.form, memory.chains_before(phrase)
    if form == "person":
        links = [Option(c.last, {"same_person": 1}) for c in chains if c.first.person == phrase.person]
    elif form in PRONOUNS:
        links = _pronoun_links(phrase, chains, memory)
    elif form in QUALITIES:
        links = _quality_links(phrase, chains)
    else:
        links = _description_links(phrase, chains, memory)
    return [option(None, _newness(phrase)), *links]


def _newness(phrase: Phrase) -> Measures:
    said = phrase.said
    yield f"new_{said.form}", True
    yield "request", phrase.is_request
    if said.form in PRONOUNS:
        yield "builder_shows", phrase.speaker == "builder" and said.form in ("pointer", "place")
        yield "idiom", phrase.previous_word in lexicon.IDIOM_OPENERS
        yield "pronoun_as_landmark", phrase.is_landmark
        yield "pronoun_in_instruction", phrase.next_word in lexicon.MODALS
    elif said.form in QUALITIES:
        yield "stands_alone", not phrase.is_modifier
    else:
        yield "contrast", not lexicon.CONTRASTS.isdisjoint(said.core)
        yield "self_contained", said.has_tail and not said.has(lexicon.RECENT)
        yield "names_part", said.noun in lexicon.PARTS
        yield "counted", said.count is not None
        yield "demonstrative", said.words[0] in lexicon.DEMONSTRATIVES


def _pronoun_links(phrase: Phrase, chains: list[Chain], memory: Memory) -> list[Option]:
    def could_be_focus(chain: Chain) -> bool:
        is_main = not chain.last.is_nested and not chain.last.is_landmark
        return (
            is_main
            and chain.is_object
            and not chain.differs_in_number(phrase)
            and not phrase.locates(chain.last)
        )

    def measure(chain: Chain) -> Measures:
        last, lines = chain.last, phrase.line - chain.last.line
        yield "in_focus", chain is focus
        yield "outermost", not last.is_nested
        yield "pronoun_again", {last.said.form, phrase.said.form} <= {"it", "they"}
        yield "answer", lines == 1 and last.speaker != phrase.speaker and last.said.form in PRONOUNS
        yield "built_landmark", chain in memory.last_built and phrase.is_landmark
        yield "pronoun_distance", lines
        yield "no_object", not chain.is_object
        yield from _conflicts(phrase, chain)

    near = [
        chain for chain in chains if phrase.line - chain.last.line <= _PRONOUN_REACH and chain.last.is_thing
    ]
    focus = next(filter(could_be_focus, near), None)
    return [option(chain.last, measure(chain)) for chain in near]


def _quality_links(phrase: Phrase, chains: list[Chain]) -> list[Option]:
    said = phrase.said

    def is_candidate(chain: Chain) -> bool:
        if chain.last.said.form in QUALITIES:
            return said.noun in chain.nouns or (said.form == "number" and chain.count == said.count)
        return said.form == "colour" and not phrase.is_modifier and chain.colours == said.colours

    def measure(chain: Chain) -> Measures:
        last, is_quality = chain.last, chain.last.said.form in QUALITIES
        yield "same_word", said.words in chain.wordings
        yield "both_modifiers", phrase.is_modifier and last.is_modifier
        yield "repeated_word", chain.familiarity
        yield "colour_to_remove", not is_quality and phrase.previous_word in lexicon.REMOVING
        yield "other_spelling", is_quality and said.words not in chain.wordings
        yield "word_distance", math.log1p(phrase.line - last.line)
        yield "same_line", phrase.row == last.row

    return [option(chain.last, measure(chain)) for chain in chains if is_candidate(chain)]


def _description_links(phrase: Phrase, chains: list[Chain], memory: Memory) -> list[Option]:
    said, is_definite = phrase.said, phrase.said.form == "definite"
    if said.noun in lexicon.TIMES:
        return []

    def is_candidate(chain: Chain) -> bool:
        if said.noun in chain.vocabulary:
            return chain.first.said.form != "person"
        is_near = phrase.line - chain.last.line <= _DESCRIPTION_REACH
        return is_definite and chain.last.is_thing and (is_near or not said.colours.isdisjoint(chain.colours))

    def measure(chain: Chain) -> Measures:
        yield "latest_fit", is_definite and chain is latest_fit
        yield "topic", chain.familiarity
        yield "description_distance", math.log1p(phrase.line - chain.last.line)
        yield "same_line", phrase.row == chain.last.row
        yield from _likeness(phrase, chain)
        yield from _action_cues(phrase, chain, memory)
        yield from _conflicts(phrase, chain)

    candidates = list(filter(is_candidate, chains))
    latest_fit = next((chain for chain in candidates if _fits(phrase, chain)), None)
    return [option(chain.last, measure(chain)) for chain in candidates]


def _fits(phrase: Phrase, chain: Chain) -> bool:
    """Whether all that the description says is known of the entity."""
    said = phrase.said
    return (
        (said.noun in chain.nouns or (said.noun in lexicon.VAGUE and chain.is_object))
        and chain.last.is_thing
        and chain.last.said.form not in QUALITIES
        and said.colours <= chain.colours
        and said.sides <= chain.sides
        and said.count in (None, chain.count)
        and not any(value for _, value in _conflicts(phrase, chain))
    )


def _likeness(phrase: Phrase, chain: Chain) -> Measures:
    said, is_definite = phrase.said, phrase.said.form == "definite"
    yield "same_words", said.words in chain.wordings
    yield "same_name", is_definite and said.noun in chain.vocabulary and said.noun not in lexicon.EVERYDAY
    yield "same_setting", said.noun in chain.nouns and said.noun in lexicon.SETTINGS
    yield "nothing_added", chain.vocabulary.issuperset(said.core)
    yield "similar_words", said.has_tail and said.overlap(chain.last.said)
    yield "both_modifiers", phrase.is_modifier and chain.last.is_modifier
    yield "other_side", said.sides != chain.sides
    if said.colours and chain.colours:
        yield "same_colour", is_definite and said.colours == chain.colours
        yield "other_colour", said.colours.isdisjoint(chain.colours)
    if said.count and chain.count:
        yield "same_count" if said.count == chain.count else "other_count", True


def _action_cues(phrase: Phrase, chain: Chain, memory: Memory) -> Measures:
    """Yields the cues that compare a description with what the Builder has built."""
    said, row, is_definite = phrase.said, chain.last.row, phrase.said.form == "definite"
    yield "not_built_yet", not is_definite and memory.last_action_row < row < phrase.row
    if said.colours and chain.built_colours and not chain.colours:
        yield "built_colour", is_definite and said.colours == chain.built_colours
        yield "built_otherwise", said.colours.isdisjoint(chain.built_colours)


def _conflicts(phrase: Phrase, chain: Chain) -> Measures:
    yield "other_number", chain.differs_in_number(phrase)
    yield "own_landmark", phrase.locates(chain.last)
