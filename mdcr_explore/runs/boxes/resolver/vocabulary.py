"""The words that the resolver knows, by meaning."""

from difflib import get_close_matches
from functools import lru_cache

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.word_lists import meanings, word_set

Words = tuple[str, ...]


def _counted(words: str, start: int) -> dict[str, int]:
    return {word: number for number, word in enumerate(words.split(), start)}


NUMBERS = {
    **{str(number): number for number in range(2, 21)},
    **_counted("two three four five six seven eight nine ten eleven twelve", 2),
    **dict.fromkeys(("both", "pair", "either", "couple"), 2),
}
ORDINALS = {
    **_counted("first second third fourth fifth sixth seventh eighth ninth tenth", 1),
    **_counted("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th", 1),
    **dict.fromkeys(("original", "initial", "starting"), 1),
}
SIDES = meanings(
    top="top tops topmost upper uppermost highest higher tallest peak roof",
    bottom="bottom bottoms bottommost lower lowest lowermost base ground floor",
    left="left leftmost lefthand",
    right="right rightmost righthand",
    near="closest nearest closer nearer near front frontmost",
    far="farthest furthest far back backmost rear farther further",
)
PLACES = meanings(
    middle="middle center centre central centermost midpoint mid inner innermost inside",
    end="end ends endmost endpoints outer outermost outside outward corner corners tip tips point",
)
SHAPES = meanings(
    upright="column tower pillar stack pole post leg stem vertical trunk",
    line="row line bar beam edge horizontal arm branch",
    slope="diagonal staircase stair stairway",
    level="layer level platform",
    flat="square rectangle ring circle wall plane loop base plate frame cross plus triangle diamond arch "
    "l t u s c h x z",
    whole="structure thing everything design figure whole entire",
)
BLOCK_NOUNS = word_set(
    "block brick one cube box piece end corner tip midpoint point placeholder temp step stair"
)
PART_NOUNS = word_set("side part half section face portion")
POINTERS = word_set("this that it here there so its")
PLURALS = word_set("these those they them their each all both rest others")
DEMONSTRATIVES = word_set("this that these those")
DEFINITES = DEMONSTRATIVES | word_set("the your my our its their each both either all")
DETERMINERS = DEFINITES | word_set("a an another some")
RECENT = word_set(
    "last just new newest latest recent recently previous current final placed put added made built"
)
PREPOSITIONS = word_set(
    "of in on at from to with by under underneath beneath above below between next beside behind over atop "
    "except towards toward along off for like touching facing sticking hanging coming going attached "
    "connected adjacent directly"
)
CLAUSE_OPENERS = word_set("you u i we that which thats is are")
FILLERS = word_set("other same very most more existing and or out floating single next")
COMPARATIVES = word_set("closest closer nearest nearer near farthest furthest farther further")
ORDERS = word_set("put place move shift add build stack make extend connect do repeat")
MAKING = word_set("make making build building create form start do add begin for now")
BEING = word_set("is 's are 're was have thats call called made built completed")
ADVERBS = word_set("now too again also as instead please sorry though already earlier before only")
STOPS = word_set(", . ; : ? ! ( ) then so but")

_SPELLINGS = sorted(
    {*COLOURS, *SIDES, *PLACES, *word_set("block brick column pillar square second third structure placed")}
)
_KNOWN = {
    *NUMBERS, *ORDINALS, *SHAPES, *BLOCK_NOUNS, *PART_NOUNS, *POINTERS, *PLURALS, *DETERMINERS, *RECENT,
    *PREPOSITIONS, *CLAUSE_OPENERS, *FILLERS, *ADVERBS, *word_set("place space black blank light height"),
}  # fmt: skip
_SLIPS = {
    "hte": "the",
    "teh": "the",
    "thge": "the",
    "rde": "red",
    "bleu": "blue",
    "blok": "block",
    "closes": "closest",
}


@lru_cache(4096)
def respell(word: str) -> str:
    """Corrects a likely typing mistake to the nearest known word."""
    if (
        len(word) < 5
        or word in _SLIPS
        or not {word, word.removesuffix("s")}.isdisjoint((*_KNOWN, *_SPELLINGS))
    ):
        return _SLIPS.get(word, word)
    stem = word.removesuffix("s")
    swapped = (known for known in _SPELLINGS if known[0] == stem[0] and sorted(known) == sorted(stem))
    mended = next(swapped, None) or next(iter(get_close_matches(stem, _SPELLINGS, n=1, cutoff=0.8)), None)
    return mended + word[len(stem) :] if mended and mended[0] == word[0] else word


def singular(word: str) -> str:
    if len(word) < 3 or word.endswith(("ss", "plus", "this")):
        return word
    return word[:-2] if word.endswith(("sses", "xes", "ches")) else word.removesuffix("s")


def colours_in(words: Words) -> frozenset[str]:
    return frozenset(singular(respell(word)) for word in words).intersection(COLOURS)
