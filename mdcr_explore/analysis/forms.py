"""The form of a mention: a pronoun, a demonstrative, "here" or a full phrase."""

from mdcr_explore.corpus.mention import Mention

_PRONOUNS = frozenset(
    ["i", "me", "my", "mine", "we", "us", "our", "you", "u", "your", "yours", "it", "its", "itself"]
) | {"he", "him", "his", "she", "her", "they", "them", "their", "em", "themselves", "one", "ones"}
_DEMONSTRATIVES = frozenset({"this", "that", "these", "those"})
_PLACE_WORDS = frozenset({"here", "there"})


def form_of(mention: Mention) -> str:
    return form_of_text(mention.text)


def form_of_text(text: str) -> str:
    words = [word for word in text.lower().split() if any(map(str.isalnum, word))]
    if not words:
        return "full phrase"
    if words[-1] in _PLACE_WORDS and set(words[:-1]) <= {"right", "over", "up", "down"}:
        return "here"
    if words[0] in _DEMONSTRATIVES:
        return "demonstrative"
    return "pronoun" if len(words) == 1 and words[0] in _PRONOUNS else "full phrase"
