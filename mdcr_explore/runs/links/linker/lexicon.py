"""The words that the linker knows: English function words, and the vocabulary of building with blocks."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _table(**words_by_meaning: str) -> dict[str, str]:
    return {word: meaning for meaning, words in words_by_meaning.items() for word in words.split()}


PERSONS = _table(
    speaker="i me my mine myself im i'm",
    listener="you your yours yourself u ur ya youre",
    both="we us our ours ourselves 's s lets",
    builder="builder",
    architect="architect",
)
PRONOUNS = _table(
    it="it its itself",
    they="they them their em themselves",
    pointer="this that these those",
    place="here there where",
)
DEMONSTRATIVES = _set("this that these those")
DEFINITE = DEMONSTRATIVES | _set("the your my our its their")
INDEFINITE = _set("a an another some any more no")
QUANTIFIERS = _set("all both each every either")
PLURALS = _set("these those they them their em themselves both all")
NUMBERS = {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 1
    )
}
SIDES = _table(
    top="top topmost upper uppermost highest",
    bottom="bottom bottommost lower lowest",
    left="left leftmost",
    right="right rightmost",
    middle="middle center centre central",
    front="front closest nearest",
    back="back farthest furthest far",
)
ORDINALS = _set("first second third fourth fifth 1st 2nd 3rd 4th 5th")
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
"""Nouns that are taken for one."""
SETTINGS = _set("ground board air")
WHOLES = _set("structure thing shape object")
PARTS = _set("side end edge corner top bottom middle base tip front back face left right half part rest")
MEASURES = _set("space time way degree step direction spot moment job mistake gap")
PREPOSITIONS = _set(
    "of in on at from to with by under above below between near behind over except for into onto "
    "around along towards toward beside underneath beneath against off across through like than"
)
CLAUSE_OPENERS = _set("you i we u that which where closest nearest next touching facing going")
PLACING = _set("place put add build make stack create start need do attach extend form making")
REMOVING = _set("remove delete break destroy move take erase")
COPULAS = _set("is 's are 're was were be s")
