"""Lets the built-in models write their word lists as plain text."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def meanings(**words_by_meaning: str) -> dict[str, str]:
    return {word: meaning for meaning, words in words_by_meaning.items() for word in words.split()}
