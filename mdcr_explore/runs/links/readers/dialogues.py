"""Finds the dialogue that a document belongs to, and checks that their words match."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Protocol

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.runs.links.readers.document import Document, Report
from mdcr_explore.runs.quoting import excerpt, storable

_KEY = re.compile(
    r"(?:.*[/\\])?(?P<id>.+?)(?:\.[a-z_]+)?(?:(?:_|\)?; part |_part_?)(?P<part>\d{1,3}))?",
    re.DOTALL,
)
_GENRE = re.compile(r"\A(?:[a-z]{2}[_:-]|\()")
_TREEBANK = {
    **{"-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]", "-lcb-": "{", "-rcb-": "}"},
    **{"``": '"', "''": '"', "/.": ".", "/?": "?"},
}


class Dialogues(Protocol):
    """What the readers need of a corpus."""

    def has_dialogue(self, text: str) -> bool: ...
    def dialogue(self, dialogue_id: str) -> Dialogue: ...
    @property
    def words(self) -> Mapping[str, Sequence[str]]: ...


def document_named(report: Report, place: str, key: str, corpus: Dialogues, *, has_words: bool) -> Document:
    """Finds a dialogue by id, allowing for the genre prefix and part suffix that OntoNotes systems add."""
    if len(key) > limits.NAME_CHARACTERS:
        raise report.error(place, f"an id is longer than the limit of {limits.NAME_CHARACTERS} characters")
    parts = None if corpus.has_dialogue(key) else _KEY.fullmatch(key)
    name = parts["id"] if parts else key
    known = next(filter(corpus.has_dialogue, (name, _GENRE.sub("", name))), None)
    if known is None:
        return Document(place, storable(name), None)
    if parts and int(parts["part"] or 0) and not has_words:
        raise report.error(
            place, f"'{excerpt(key)}' is a later part of its dialogue; give each dialogue whole"
        )
    dialogue = corpus.dialogue(known)
    return Document(place, dialogue.id, dialogue)


def document_with(report: Report, place: str, words: Sequence[str], corpus: Dialogues) -> Document:
    """Finds a dialogue by its words, for a row without an id. Spaces are ignored, so `words` may be one whole text."""
    text = "".join(map(plain, words))
    found = [name for name, ours in corpus.words.items() if _spell_out(ours, text)]
    if len(found) != 1:
        which = "several dialogues" if found else "no dialogue"
        raise report.error(
            place, f"the row has no dialogue_id or doc_key, and its words are those of {which}"
        )
    return Document(place, found[0], corpus.dialogue(found[0]))


def _spell_out(words: Sequence[str], text: str) -> bool:
    """Whether the words, joined, equal the text. It stops at the first difference, which usually comes early."""
    end = 0
    for word in map(plain, words):
        if not text.startswith(word, end):
            return False
        end += len(word)
    return end == len(text)


@lru_cache(maxsize=16384)
def plain(word: str) -> str:
    """Undoes what systems change in a word: its case, its spaces, and the Treebank's spelling of brackets."""
    word = unicodedata.normalize("NFKC", word).casefold()
    return re.sub(r"[\s_]", "", _TREEBANK.get(word, word))


def check_words(report: Report, place: str, words: Sequence[str], dialogue: Dialogue) -> None:
    for position, (word, ours) in enumerate(zip_longest(words, dialogue.words)):
        if word is None or ours is None or plain(word) != plain(ours):
            raise report.error(place, mismatch(dialogue, position, word))


def mismatch(dialogue: Dialogue, position: int, word: str | None) -> str:
    """Words the error for a differing word. `word` is the file's word there, or None if the file's words have ended."""
    count = len(dialogue.words)
    if word is None:
        cause = f"they end after {position:,}, and the dialogue has {count:,}"
    elif position >= count:
        cause = f"they go on with '{excerpt(word)}' after the dialogue's {count:,}"
    else:
        ours = dialogue.words[position]
        cause = f"word {position} is '{excerpt(word)}', where the corpus has '{excerpt(ours)}'"
        if word.startswith(("##", "[CLS]", "<s>", "Ġ", "▁")):
            cause += ". These are subwords, which need a subtoken_map"
        elif dialogue.line_at(position).is_action:
            cause += ". Each of the Builder's actions is one word, and has a position"
    advice = (
        "It has only a game log and no reference annotation, so leave it out of the file"
        if dialogue.is_log_only
        else "Give the system the words that `export dataset --task links` writes"
    )
    return f"the words do not match those of {dialogue.id}: {cause}. {advice}"
