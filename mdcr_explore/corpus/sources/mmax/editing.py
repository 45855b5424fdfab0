"""Changes some attributes in a file of markables, and leaves every other byte as it is.

An XML library would write the whole file again, with its own quotes, entities, declaration and line ends.
"""

import re
from collections.abc import Mapping
from xml.sax.saxutils import escape, unescape

from mdcr_explore.corpus.sources.mmax.spelling import Spelling, published_name

Edits = Mapping[str, str | None]
"""Maps an attribute's published name to its new value. None removes the attribute."""

_ATTRIBUTE = re.compile(r"""(\s+)([^\s=<>]+)(\s*=\s*)("[^"]*"|'[^']*')""", re.ASCII)
_MARKABLE = re.compile(
    rf"<!--.*?-->|(?P<tag><(?:[\w.-]+:)?markable)(?P<attributes>(?:{_ATTRIBUTE.pattern})+)",
    re.DOTALL | re.ASCII,
)
_ENTITIES = {'"': "&quot;", "'": "&apos;"}
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def edited(content: bytes, edits: Mapping[str, Edits]) -> bytes:
    """Applies the edits, which are keyed by markable id, to a file's content."""
    encoding = _encoding_that_keeps_bytes(content)
    text = content.decode(encoding)
    tags = (match["attributes"] or "" for match in _MARKABLE.finditer(text))
    spelling = Spelling(pair for attributes in tags for pair in _stated(attributes))

    def edit(match: re.Match[str]) -> str:
        attributes = match["attributes"] or ""
        markable_id = next((value for name, value in _stated(attributes) if name.lower() == "id"), "")
        if markable_id not in edits:
            return match[0]
        return match["tag"] + _edited_attributes(attributes, edits[markable_id], spelling)

    return _MARKABLE.sub(edit, text).encode(encoding)


def _encoding_that_keeps_bytes(content: bytes) -> str:
    """Picks an encoding that round-trips the file. We only write ASCII, so Latin-1 serves for any 8-bit one."""
    for encoding in _WIDE_ENCODINGS:
        if content[:4].decode(encoding, "replace")[0] in "\ufeff< \t\r\n":
            return encoding
    return "latin-1"


def _stated(attributes: str) -> list[tuple[str, str]]:
    return [(name, unescape(quoted[1:-1])) for _, name, _, quoted in _ATTRIBUTE.findall(attributes)]


def _edited_attributes(attributes: str, edits: Edits, spelling: Spelling) -> str:
    def edit(match: re.Match[str]) -> str:
        space, stated_name, equals, quoted = match.groups()
        if (name := published_name(stated_name)) not in edits:
            return match[0]
        if (value := edits[name]) is None:
            return ""
        return f"{space}{stated_name}{equals}{_quoted(spelling.value(name, value), quoted[0])}"

    present = {published_name(name) for name, _ in _stated(attributes)}
    added = (
        f" {spelling.name(name)}={_quoted(spelling.value(name, value), attributes[-1])}"
        for name, value in edits.items()
        if value is not None and name not in present
    )
    return _ATTRIBUTE.sub(edit, attributes) + "".join(added)


def _quoted(value: str, quote: str) -> str:
    return (
        quote + escape(value, {quote: _ENTITIES[quote]}).encode("ascii", "xmlcharrefreplace").decode() + quote
    )
