"""Parses XML safely. No corpus file needs an entity, so a file that declares one is refused."""

import re
from pathlib import Path

from lxml import etree

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import decode, read_bytes

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*\?>")
_DECLARED_ENCODING = re.compile(rb"""\A\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")
# Editors save in one of these and leave the declaration as it was, so the declaration is ignored.
_EVERYDAY_ENCODING = re.compile(
    rb"utf.*|(us-)?ascii|iso-?8859[-_]1|latin-?1|(windows-|cp)1252", re.IGNORECASE
)


def parse_xml(path: Path, wrap_in: str | None = None) -> etree._Element:
    text = _DECLARATION.sub("", _text_of(path))
    if "<!ENTITY" in text:
        raise FileError(path, "it declares XML entities, which are refused")
    if wrap_in:
        text = f"<{wrap_in}>{text}</{wrap_in}>"
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise FileError(path, f"not well-formed XML: {error.msg}") from error
    # Where a file names a DTD, the parser drops an unknown entity with a mere warning.
    for warning in parser.error_log:
        if "UNDECLARED_ENTITY" in warning.type_name:
            raise FileError(path, f"line {warning.line}: {warning.message}")
    if root.xpath(f"boolean({'/*' * (limits.NESTING + 1)})"):
        raise FileError(path, f"XML is nested more than {limits.NESTING} levels deep")
    return root


def _text_of(path: Path) -> str:
    content = read_bytes(path, limits.CORPUS_FILE_BYTES)
    declared = _DECLARED_ENCODING.match(content)
    if not declared or _EVERYDAY_ENCODING.fullmatch(declared[1]):
        return decode(path, content)
    encoding = declared[1].decode()
    try:
        return content.decode(encoding)
    except (LookupError, UnicodeError) as error:
        raise FileError(path, f"it cannot be read in {encoding}, the encoding that it declares") from error
