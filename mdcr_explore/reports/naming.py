"""Decides which mentions name something, and by what noun.

A phrase is a name if its noun says what the thing is like, as "row" and "bell" do. The few nouns that do not,
such as "block", are listed here. Names are an open class, so every other noun counts as one.
"""

import re
from difflib import SequenceMatcher

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.runs.links.linker import lexicon
from mdcr_explore.runs.links.linker.description import NOUN_PHRASES, describe
from mdcr_explore.runs.word_lists import word_set

_SHAPES_AND_ADJECTIVES = word_set("diagonal vertical horizontal square")
SHAPES = _SHAPES_AND_ADJECTIVES | word_set(
    "row line column tower pillar stack pole bar rectangle triangle diamond cube ring circle layer wall"
)
"""A pair may build several things of one shape. Any other name is a likeness, such as "bell", and means one thing."""

_BLOCKS = word_set("block brick piece tile placeholder")
_CLASSIFIERS = word_set("shape shaped thing thingy object figure symbol sign pattern design")
"""The word before one of these is the name, as in "a plus sign"."""
_PLACES = (
    lexicon.NO_OBJECTS
    | lexicon.SIDES.keys()
    | word_set("floor grid map area field level axis plane surface point midpoint perimeter boundary blank")
    | word_set("domain up down keyboard mouse screen page")
)
_FUNCTION_WORDS = (
    lexicon.DEFINITE
    | lexicon.INDEFINITE
    | lexicon.QUANTIFIERS
    | lexicon.CONTRASTS
    | lexicon.RECENT
    | lexicon.PREPOSITIONS
    | {*lexicon.NUMBERS, *lexicon.PRONOUNS, *lexicon.PERSONS}
    | word_set("first same final single few many most lot little whole entire what anything")
    | word_set("small big outer inner current missing")
)
_VERDICTS = word_set("mess masterpiece doozy beauty disaster nightmare challenge mistake")
_SAY_NOTHING = (
    _BLOCKS
    | _VERDICTS
    | _CLASSIFIERS
    | _PLACES
    | _FUNCTION_WORDS
    | {*COLOURS, "structure", "building", "color", "colour"}
)
_KNOWN_NOUNS = (*sorted(_BLOCKS), *sorted(SHAPES), *COLOURS, "second")
_AFTER_THE_NOUN = word_set("is are was were being just directly and or so as perpendicular parallel")
_LEAST_LIKENESS = 0.85

_COMPARISON = re.compile(r"\b(like|its|it 's|it is|resembles?)$")
_REQUEST = re.compile(r"^$|\b(make|build|create|place|put|add|need|start with)$")
_ANNOUNCEMENT = re.compile(r"\b(we|were|you)( \S+){0,4} ((?!plac|putt|add|us)\w+ing|to (build|make|create))$")
_IDENTIFICATION = re.compile(
    r"(^|\b(its|(it|this|structure|one|thing|design|shape)( \w+){0,2} ('s|is|looks?|resembles)|^looks))"
    r"( ?(like|kind|sort|of|kinda|basically|just|a bit|going to|gonna|be|resemble))*$"
)


def noun_of(text: str) -> str | None:
    """Returns a tokenised phrase's naming noun in the singular: "bell" for "the bell thingy", and None for "2 reds"."""
    text = re.sub(r"(?<=\d) (by|x) (?=\d)", "x", text.lower().replace("+", " plus "))
    written = tuple(word for word in text.removeprefix("a lot of ").split() if any(map(str.isalnum, word)))
    if not written or (description := describe(written)).form not in NOUN_PHRASES:
        return None
    words = _up_to_the_noun([_lemma(word) for word in written[: len(description.head)]], description.has_tail)
    while len(words) > 1 and words[-1] in _CLASSIFIERS:
        words.pop()
    noun = words[-1]
    # After an article these are letters, and not people.
    if noun in ("u", "i") and len(words) > 1:
        return noun
    # "Four orange squares" and "one shorter" count blocks, and "your head" is a person's.
    counts_squares = (
        noun == "square" and description.count and written[0] not in ("a", "an", "the", "another")
    )
    one_is_the_noun = "one" in words[1:] or (words[:-1] == ["one"] and noun.endswith("er"))
    is_no_thing = noun not in SHAPES and (one_is_the_noun or words[0] in ("my", "your"))
    if counts_squares or is_no_thing or noun in _SAY_NOTHING or not noun[0].isalpha() or "@" in noun:
        return None
    return noun


def is_likeness(noun: str | None) -> bool:
    return noun is not None and noun not in SHAPES


def are_one_word(first: str, second: str) -> bool:
    """Whether one word is a typo for the other, as "tirdent" is for "trident". Short words must match exactly."""
    if min(len(first), len(second)) < 5 or first[0] != second[0]:
        return first == second
    return sorted(first) == sorted(second) or SequenceMatcher(None, first, second).ratio() >= _LEAST_LIKENESS


def name_in(dialogue: Dialogue, mention: Mention) -> str | None:
    """Returns the mention's naming noun, if it names a concrete object or a shape, or says what something is like."""
    if mention.is_segment or mention.category == "person" or (noun := noun_of(mention.text)) is None:
        return None
    if mention.text.lower().startswith("line with") or _is_modifier(dialogue, mention):
        return None
    if mention.refers and (mention.category == "concrete" or mention.gold or noun in SHAPES):
        return noun
    return noun if is_comparison(dialogue, mention) or announces_the_whole(dialogue, mention) else None


def is_comparison(dialogue: Dialogue, mention: Mention) -> bool:
    """Whether the mention only compares, like "a kite" in "this should look like a kite"."""
    return _is_indefinite(mention) and bool(_COMPARISON.search(_words_before(dialogue, mention)))


def is_request(dialogue: Dialogue, mention: Mention) -> bool:
    """Whether the Architect brings it up as something to build: "start with the stalk", "the legs are orange"."""
    is_first = dialogue.coreference.entity_of(mention).mentions[0].id == mention.id
    is_architects = dialogue.line_of(mention).speaker == "architect"
    return is_first and is_architects and bool(_REQUEST.search(_words_before(dialogue, mention)))


def announces_the_whole(dialogue: Dialogue, mention: Mention) -> bool:
    """Whether the mention names the whole structure.

    For example, "we are making a gate" before any block is placed, or "it's a table" after the last.
    """
    if not _is_indefinite(mention) or not dialogue.actions or noun_of(mention.text) in SHAPES:
        return False
    before, start = _words_before(dialogue, mention), mention.positions[0]
    if start < dialogue.actions[0].position:
        return bool(_ANNOUNCEMENT.search(before) or _IDENTIFICATION.search(before))
    return start > dialogue.actions[-1].position and bool(before and _IDENTIFICATION.search(before))


def _is_modifier(dialogue: Dialogue, mention: Mention) -> bool:
    """Whether the mention only modifies another noun, like "pickup" in "a pickup truck"."""
    first, last = mention.span
    return first == last and any(
        other.span[0] < first < other.span[1] and not other.is_segment and noun_of(other.text)
        for other in dialogue.mentions
    )


def _is_indefinite(mention: Mention) -> bool:
    return mention.text.lower().startswith(("a ", "an "))


def _words_before(dialogue: Dialogue, mention: Mention) -> str:
    return dialogue.text(dialogue.line_of(mention).start, mention.positions[0]).lower()


def _up_to_the_noun(head: list[str], has_tail: bool) -> list[str]:
    """Drops what follows the noun, as in "blocks extending up" and "an overhang three long"."""
    for index, word in enumerate(head[1:], 1):
        previous = head[index - 1]
        follows_a_noun = previous in _BLOCKS or previous in SHAPES - _SHAPES_AND_ADJECTIVES
        may_follow_one = previous.isalpha() and previous not in _SAY_NOTHING and index > 1
        has_object = head[index + 1] in ("a", "an", "the") if index + 1 < len(head) else has_tail
        is_participle = len(word) > 5 and word.endswith("ing") and has_object
        if (
            word in _AFTER_THE_NOUN
            or (follows_a_noun and word not in SHAPES | _BLOCKS)
            or (may_follow_one and (is_participle or word in lexicon.NUMBERS.keys() - {"one"}))
        ):
            return head[:index]
    return head


def _lemma(written: str) -> str:
    """Reduces a word to its known form, such as "tower" for "8-towers" and "pillar" for "pilalrs"."""
    word = re.sub(r"^\d+-|-?(shaped?|like)$", "", written.strip(".,\"'")) or written
    if len(word) > 3 and not word.endswith(("ss", "is", "us")):
        word = re.sub(r"(?<=[al])ves$", "f", word)
        word = re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", word)
    return next((known for known in _KNOWN_NOUNS if are_one_word(word, known)), word)
