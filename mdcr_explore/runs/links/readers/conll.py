"""What CorefUD and CoNLL-UA share: documents of one word a line, aligned with the corpus's words.

udapi reads CorefUD, but its licence keeps it out of this package, and it gives no line numbers.
"""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from mdcr_explore import limits
from mdcr_explore.runs.links.readers.dialogues import Dialogues, document_named, mismatch, plain
from mdcr_explore.runs.links.readers.document import Document, Report
from mdcr_explore.runs.quoting import excerpt

_WORD_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
_FIRST_WORD = re.compile(r"^\d[\d.-]*+(?:(?:\t[^\t\r\n]*+){9}|(?: ++[^\s]++){9})", re.MULTILINE)
_COMMENT = re.compile(
    r"#\s*+(newdoc|sent_id|global\.entity|global\.columns)(?:[ _]id)?\b\s*+=?(.*)", re.IGNORECASE
)
_COLUMNS = 10


@dataclass(slots=True)
class Token:
    line: int
    cells: list[str]
    is_empty_node: bool
    parts: int
    """For a multiword token, the number of words that follow it."""
    position: int | None = None

    @property
    def place(self) -> str:
        return f"line {self.line}"


@dataclass(slots=True)
class _Text:
    place: str
    name: str
    header: dict[str, str]
    tokens: list[Token] = field(default_factory=list)


class Aligned(NamedTuple):
    document: Document
    tokens: list[Token]
    """The document's words and empty nodes."""
    header: dict[str, str]
    """The `global.` comments that apply to the document, by their names in lower case."""


def looks_like_conll(text: str) -> bool:
    """Whether the text starts with a CoNLL comment such as `# newdoc`, or with a word's line after other comments."""
    lines = (line.strip() for line in io.StringIO(text, newline=None))
    first = next((line for line in lines if line and (_COMMENT.match(line) or not line.startswith("#"))), "")
    return bool(_COMMENT.match(first) or _FIRST_WORD.match(first))


def aligned_documents(report: Report, text: str, corpus: Dialogues) -> Iterator[Aligned]:
    """Yields each document, aligned with its dialogue. Without naming comments, dialogues are found by their words."""
    for found in _texts(report, text, corpus):
        tokens, start = found.tokens, 0
        while start < len(tokens):
            if found.name:
                document = document_named(report, found.place, found.name, corpus, has_words=True)
            else:
                dialogue = corpus.dialogue(_likeliest(tokens, start, corpus))
                document = Document(tokens[start].place, dialogue.id, dialogue)
            end, count = _align(tokens, start, document.dialogue.words if document.dialogue else None)
            if document.dialogue and (
                count < len(document.dialogue.words) or (found.name and end < len(tokens))
            ):
                word = tokens[end].cells[1] if end < len(tokens) else None
                unnamed = "" if found.name else "no '# newdoc id' names the dialogue, and "
                place = tokens[min(end, len(tokens) - 1)].place
                raise report.error(place, unnamed + mismatch(document.dialogue, count, word))
            yield Aligned(document, [token for token in tokens[start:end] if not token.parts], found.header)
            start = end


def _texts(report: Report, text: str, corpus: Dialogues) -> Iterator[_Text]:
    header: dict[str, str] = {}
    current, has_newdoc = _Text("line 1", "", {}), False
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None)), 1):
        if comment := _COMMENT.match(line := line.lstrip("\ufeff")):
            key, value = comment[1].lower(), unquote(comment[2].strip())
            if key == "newdoc":
                yield current
                current, has_newdoc = _Text(f"line {number}", value, {}), bool(value)
            elif key != "sent_id":
                header[key] = value
            elif (
                not has_newdoc
                and (name := value.rpartition("-")[0]) != current.name
                and corpus.has_dialogue(name)
            ):
                yield current
                current = _Text(f"line {number}", name, {})
        elif line and not line.startswith("#"):
            if not current.tokens:
                current.header = dict(header)
            current.tokens.append(_token(report, number, line))
            if len(current.tokens) > limits.WORDS_PER_DIALOGUE:
                cause = f"the document has more words than the limit of {limits.WORDS_PER_DIALOGUE:,}"
                raise report.error(f"line {number}", cause)
    yield current


def _token(report: Report, number: int, line: str) -> Token:
    cells = [cell.strip() for cell in line.split("\t")]
    if len(cells) < _COLUMNS or "" in cells:
        cells = max(cells, line.split(), key=lambda found: len(found) >= _COLUMNS and "" not in found)
    if len(cells) < _COLUMNS or not (word_id := _WORD_ID.fullmatch(cells[0])):
        cause = f"'{excerpt(line)}' is no word's line, which has a number and at least {_COLUMNS} columns"
        raise report.error(f"line {number}", cause)
    parts = max(int(word_id[3]) - int(word_id[1]) + 1, 1) if word_id[2] == "-" else 0
    return Token(number, cells, word_id[2] == ".", parts)


def _align(tokens: list[Token], start: int, words: Sequence[str] | None) -> tuple[int, int]:
    """Gives tokens their word positions until one does not match. Returns that token's index and the words matched."""
    count = parts_left = 0
    for index in range(start, len(tokens)):
        token = tokens[index]
        if token.is_empty_node:
            continue
        if parts_left:
            token.position, parts_left = count - 1, parts_left - 1
            continue
        if words is not None and count == len(words):
            return index, count
        is_ours = words is not None and plain(token.cells[1]) == plain(words[count])
        if token.parts:
            # A parser may have split one of our words, or joined two of them.
            count, parts_left = (count + 1, token.parts) if is_ours else (count, 0)
        elif is_ours or words is None:
            token.position, count = count, count + 1
        else:
            return index, count
    return len(tokens), count


def _likeliest(tokens: list[Token], start: int, corpus: Dialogues) -> str:
    return max(corpus.words, key=lambda name: _align(tokens, start, corpus.words[name])[1])
