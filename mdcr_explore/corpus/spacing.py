"""Restores the spacing that tokenising lost, so that "do n't" can be shown as "don't"."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, groupby, pairwise

from mdcr_explore.corpus.dialogue import Line
from mdcr_explore.corpus.matching import squeeze_word
from mdcr_explore.corpus.talk import ChatLine

# Moses knows punctuation and "'s", but not these splits, which tokenisers in the Penn Treebank's style make.
_SPLIT_WORD = re.compile(r"\w+ n['’]?t|(gon|wan) na|got ta|(that|there|what) s|(you|they) re|i m", re.I)


def joined_words(words: list[str], lines: list[Line], chat_at: dict[int, ChatLine]) -> set[int]:
    """Finds the words that were typed with no space after them. It guesses for lines that the log lacks."""
    joined: set[int] = set()
    for _, group in groupby(chat_at, lambda position: id(chat_at[position])):
        positions = list(group)
        joined.update(_joined_in(chat_at[positions[0]].text, words, positions))
    for line in lines:
        for is_logged, group in groupby(range(line.start, line.end), chat_at.__contains__):
            positions = [position for position in group if words[position]]
            if not is_logged and not line.is_action and len(positions) > 1:
                joined.update(_guessed(words, positions))
    return joined


def _joined_in(typed: str, words: list[str], positions: list[int]) -> Iterator[int]:
    """Yields the positions that have no space after them in `typed`.

    That text must match the words, apart from case and white space.
    """
    spaces = set(accumulate(map(len, typed.lower().split())))
    ends = accumulate([len(squeeze_word(words[position])) for position in positions])
    for (position, following), end in zip(pairwise(positions), ends, strict=False):
        if end not in spaces and following == position + 1:
            yield position


def _guessed(words: list[str], positions: list[int]) -> Iterator[int]:
    # Moses would shorten its own mark for a split hyphen, "@-@".
    typed = _detokeniser()([words[position].replace("@-@", "@_@") for position in positions])
    yield from _joined_in(typed, words, positions)
    yield from (at for at in positions[:-1] if _SPLIT_WORD.fullmatch(f"{words[at]} {words[at + 1]}"))


@cache
def _detokeniser() -> Callable[[list[str]], str]:
    # Importing it takes a third of a second, which a corpus with its logs need not pay.
    from sacremoses import MosesDetokenizer

    moses = MosesDetokenizer("en")
    return lambda words: str(moses.detokenize(words, unescape=False))
