"""The words that the linker knows: English function words, and the vocabulary of building with blocks."""

from mdcr_explore.corpus.blocks import COLOURS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _table(**words_by_meaning: str) -> dict[str, str]:
    return {word: meaning for meaning, words in words_by_meaning.items() for word in words.split()}


PERSONS = _table(
    speaker="i me my mine myself im i'm",
    listener="you your yours yourself u ur ya youre",
    both="we us our ours ourselves 's lets",
    builder="builder",
    architect="architect",
)
PRONOUNS = _table(
    it="it its itself he him his she her",
    they="they them their em themselves",
    pointer="this that these those",
    place="here there where",
)
DEMONSTRATIVES = _set("this that these those")
DEFINITE = DEMONSTRATIVES | _set("the your my our its their")
INDEFINITE = _set("a an another some any more no")
QUANTIFIERS = _set("all both each every either")
SINGULARS = _set("a an another one 1")
PLURALS = _set("these those they them their em themselves both all")
CLITICS = _set("'s 'll 're 'm 've")
COPULAS = _set("is 's are 're was were be s")
MODALS = _set("should will 'll would must can needs has goes")
PREPOSITIONS = _set(
    "of in on at from to with by under above below between near behind over except for into onto "
    "around along towards toward beside underneath beneath against off across through like than"
)
CLAUSE_OPENERS = _set("you i we u that which where closest nearest next touching facing going")
CLAUSE_ENDS = _set(". ? ! ; and then so but now")
IDIOM_OPENERS = _set("got get do did done try like about")
"""As in “got it” and “like this”."""
REMOVING = _set("remove delete break destroy erase")

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
SIDES = _table(
    top="top topmost upper uppermost highest",
    bottom="bottom bottommost lower lowest",
    left="left leftmost",
    right="right rightmost",
    middle="middle center centre central",
    front="front closest nearest",
    back="back farthest furthest far",
)
CONTRASTS = _set("other another next more opposite second 2nd third 3rd new different")
RECENT = _set("last just previous latest recent")

SYNONYMS = _table(
    block="block brick cube box",
    column="column tower pillar stack pole",
    row="row line",
    ground="ground floor",
    board="board grid map area field",
    structure="structure design figure",
    layer="layer level",
    middle="middle center centre",
)
"""The sets below hold only the first noun of each group."""
SETTINGS = _set("ground board air")
PARTS = _set("side end edge corner top bottom middle base tip front back face left right half part rest")
ABSTRACTIONS = _set("space way degree step direction spot job mistake gap")
TIMES = _set("now time mission moment sec")
VAGUE = _set("block structure thing shape object")
"""Nouns that can stand for any object."""
NO_OBJECTS = SETTINGS | PARTS | ABSTRACTIONS | TIMES
EVERYDAY = PARTS | ABSTRACTIONS | {"block"}
"""Any other noun, such as “bell”, is taken for the name of one thing."""

SPELLINGS = frozenset({*COLOURS, *SIDES, *SYNONYMS, *PARTS, "blocks", "square"})
"""What a misspelt word may be mended to."""
