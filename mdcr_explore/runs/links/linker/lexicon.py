"""The words that the linker knows: English function words, and the vocabulary of building with blocks."""

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.runs.word_lists import meanings, word_set

PERSONS = meanings(
    speaker="i me my mine myself im i'm",
    listener="you your yours yourself u ur ya youre",
    both="we us our ours ourselves 's lets",
    builder="builder",
    architect="architect",
)
PRONOUNS = meanings(
    it="it its itself he him his she her",
    they="they them their em themselves",
    pointer="this that these those",
    place="here there where",
)
DEMONSTRATIVES = word_set("this that these those")
DEFINITE = DEMONSTRATIVES | word_set("the your my our its their")
INDEFINITE = word_set("a an another some any more no")
QUANTIFIERS = word_set("all both each every either")
SINGULARS = word_set("a an another one 1")
PLURALS = word_set("these those they them their em themselves both all")
CLITICS = word_set("'s 'll 're 'm 've")
MODALS = word_set("should will 'll would must can needs has goes")
PREPOSITIONS = word_set(
    "of in on at from to with by under above below between near behind over except for into onto "
    "around along towards toward beside underneath beneath against off across through like than"
)
CLAUSE_OPENERS = word_set("you i we u that which where closest nearest next touching facing going")
CLAUSE_ENDS = word_set(". ? ! ; and then so but now")
IDIOM_OPENERS = word_set("got get do did done try like about")
"""Words after which a pronoun is often idiomatic, as in “got it” and “like this”."""
REMOVING = word_set("remove delete break destroy erase")

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
SIDES = meanings(
    top="top topmost upper uppermost highest",
    bottom="bottom bottommost lower lowest",
    left="left leftmost",
    right="right rightmost",
    middle="middle center centre central",
    front="front closest nearest",
    back="back farthest furthest far",
)
CONTRASTS = word_set("other another next more opposite second 2nd third 3rd new different")
RECENT = word_set("last just previous latest recent")

SYNONYMS = meanings(
    block="block brick cube box",
    column="column tower pillar stack pole",
    row="row line",
    ground="ground floor",
    board="board grid map area field",
    structure="structure design figure",
    layer="layer level",
    middle="middle center centre",
)
"""Maps a noun to its standard word. The sets below list only the standard words."""
SETTINGS = word_set("ground board air")
PARTS = word_set("side end edge corner top bottom middle base tip front back face left right half part rest")
ABSTRACTIONS = word_set("space way degree step direction spot job mistake gap")
TIMES = word_set("now time mission moment sec")
VAGUE = word_set("block structure thing shape object")
"""Nouns that can stand for any object."""
NO_OBJECTS = SETTINGS | PARTS | ABSTRACTIONS | TIMES
EVERYDAY = PARTS | ABSTRACTIONS | {"block"}
"""Nouns that fit many things. Any other noun, such as “bell”, is taken for the name of one thing."""

SPELLINGS = frozenset({*COLOURS, *SIDES, *SYNONYMS, *PARTS, "blocks", "square"})
"""The words to which a misspelt word may be corrected."""
