"""What a mention's own words say of its referent."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal, cast

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.links.linker import lexicon

Words = tuple[str, ...]
Form = Literal[
    "person", "it", "they", "pointer", "place", "colour", "number", "side", "definite", "indefinite", "bare"
]
"""Examples: “you”, “its”, “them”, “that one”, “here”, “red”, “3”, “left”, “the row”, “two reds” and “bricks”."""
Number = Literal["singular", "plural"]

PRONOUNS = ("it", "they", "pointer", "place")
QUALITIES = ("colour", "number", "side")
NOUN_PHRASES = ("definite", "indefinite", "bare")


@dataclass(frozen=True, slots=True)
class Description:
    words: Words
    """In lower case, respelt and without punctuation."""
    head: Words
    """The words up to the first preposition or clause."""
    core: Words
    """The head without its determiner, in the singular, and with each synonym replaced by its standard word."""
    form: Form
    noun: str
    number: Number | None
    """None where the words leave it open, as “the red” and “this” do."""
    count: int | None
    colours: frozenset[str]
    sides: frozenset[str]

    @property
    def kind(self) -> str:
        """The noun, or the form where there is none."""
        return self.noun if self.form in NOUN_PHRASES else self.form

    @property
    def has_tail(self) -> bool:
        return len(self.head) < len(self.words)

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    def overlap(self, other: "Description") -> float:
        return len({*self.words} & {*other.words}) / len({*self.words, *other.words})


@lru_cache(maxsize=8192)
def describe(written: Words) -> Description:
    words = tuple(_respell(word.lower()) for word in written if any(map(str.isalnum, word))) or written
    if len(words) > 1 and words[-1] in lexicon.CLITICS:
        words = words[:-1]
    head = _head(words)
    has_determiner = len(head) > 1 and (head[0] in lexicon.DEFINITE or head[0] in ("a", "an"))
    core = tuple(map(_lemma, head[1:] if has_determiner else head))
    form = _form(words, head)
    noun = _noun(core[-1], form)
    count = next(filter(None, map(_value, head[:-1] or head)), None)
    return Description(
        words=words,
        head=head,
        core=core,
        form=form,
        noun=noun,
        number=_number(head, noun, count),
        count=count,
        colours=frozenset(core).intersection(COLOURS),
        sides=frozenset(lexicon.SIDES[word] for word in head if word in lexicon.SIDES),
    )


@lru_cache(maxsize=8192)
def _respell(word: str) -> str:
    """Corrects a likely typing mistake to the nearest known word."""
    if sorted(word) == sorted("the"):
        return "the"
    if len(word) < 5 or word.removesuffix("s") in lexicon.SPELLINGS:
        return word
    return next(iter(get_close_matches(word, lexicon.SPELLINGS, n=1, cutoff=0.82)), word)


def _head(words: Words) -> Words:
    """Returns the words before the first preposition or clause. “All of” and “the next” do not end the head."""
    for index, word in enumerate(words[1:], 1):
        goes_on = words[index - 1] in lexicon.QUANTIFIERS or words[index - 1] in ("the", "a", "an")
        if (word in lexicon.PREPOSITIONS or word in lexicon.CLAUSE_OPENERS) and not goes_on:
            return words[:index]
    return words


def _form(words: Words, head: Words) -> Form:
    first = words[0]
    if len(words) == 1 and (form := _form_of_word(first)):
        return form
    if first in lexicon.DEMONSTRATIVES and words[1:] in (("one",), ("ones",)):
        return "pointer"
    if first in lexicon.DEFINITE or (first in lexicon.QUANTIFIERS and not lexicon.DEFINITE.isdisjoint(head)):
        return "definite"
    return "indefinite" if first in lexicon.INDEFINITE or _value(first) else "bare"


def _form_of_word(word: str) -> Form | None:
    if word in lexicon.PERSONS:
        return "person"
    if word in lexicon.PRONOUNS:
        return cast(Form, lexicon.PRONOUNS[word])
    if word in COLOURS:
        return "colour"
    if word in lexicon.SIDES:
        return "side"
    return "number" if _value(word) else None


def _noun(last: str, form: Form) -> str:
    """Returns the noun, or “block” where it is left out, as in “the red”, “that one” and “two more”."""
    is_left_out = last in COLOURS or last == "more" or _value(last)
    return "block" if form in NOUN_PHRASES and is_left_out else last


def _number(head: Words, noun: str, count: int | None) -> Number | None:
    if _is_plural(head[-1]) or head[0] in lexicon.PLURALS or (noun == "block" and (count or 1) > 1):
        return "plural"
    is_open = head[-1] in (*COLOURS, "this", "that", "here", "there") and head[0] not in lexicon.SINGULARS
    return None if is_open else "singular"


def _value(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 4 else lexicon.NUMBERS.get(word)


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "is", "us"))


def _lemma(word: str) -> str:
    singular = word[:-1] if _is_plural(word) else word
    return lexicon.SYNONYMS.get(singular, singular)
