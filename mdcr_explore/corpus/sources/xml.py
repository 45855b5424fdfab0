"""XML that is safe to parse. No corpus file needs an entity, so a file that declares one is refused."""

import re
from pathlib import Path

from lxml import etree

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import read_text

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*\?>")


def parse_xml(path: Path, wrap_in: str | None = None) -> etree._Element:
    text = _DECLARATION.sub("", read_text(path, limits.CORPUS_FILE_BYTES))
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
