"""Reads CorefUD's `Entity`, `Bridge` and `SplitAnte`. `export/corefud.py` gives the format's rules."""

import re
from collections import defaultdict
from collections.abc import Iterator

from mdcr_explore.runs.links.readers.cells import check_count
from mdcr_explore.runs.links.readers.conll import Aligned, Token
from mdcr_explore.runs.links.readers.document import Document, Report, StatedMention
from mdcr_explore.runs.links.readers.markables import (
    Markable,
    antecedent_among,
    brackets_in,
    clusters_of,
    entities_of,
    features_in,
    note_loose_link,
    plural_among,
)
from mdcr_explore.runs.quoting import excerpt

_MISC = 9
_PART = re.compile(r"(.+)\[(\d{1,4})/\d{1,4}\]")
_DOES_NOT_REFER = frozenset({"mark_type:segment", "reference:non_referring"})

_Entities = dict[str, list[Markable]]


def read_corefud(report: Report, aligned: Aligned) -> Document:
    document, tokens, header = aligned
    fields = header.get("global.entity", "eid-etype-head-other").split("-")
    if not {"eid", "GRP"} & set(fields):
        raise report.error(document.place, "global.Entity names no eid field")
    entities = entities_of(report, _markables(report, tokens, fields))
    document.clusters = clusters_of(report, entities)
    document.pairs = {
        "bridging": list(_bridges(report, tokens, entities)),
        "split": list(_splits(report, tokens, entities)),
    }
    return document


def _markables(report: Report, tokens: list[Token], fields: list[str]) -> list[Markable]:
    markables: list[Markable] = []
    opened: defaultdict[str, list[tuple[Markable, int]]] = defaultdict(list)
    awaiting: defaultdict[tuple[str, int], list[Markable]] = defaultdict(list)
    id_at = fields.index("eid" if "eid" in fields else "GRP")
    for index, token in enumerate(tokens):
        for opens, content, closes in brackets_in(
            report, token, features_in(token.cells[_MISC]).get("Entity", "")
        ):
            values = content.split("-")
            name = values[min(id_at, len(values) - 1)]
            entity, part = (found[1], int(found[2])) if (found := _PART.fullmatch(name)) else (name, 0)
            if opens and part > 1:
                if not awaiting[entity, part]:
                    raise report.error(
                        token.place, f"{excerpt(name)} continues a mention that has no part before it"
                    )
                opened[name].append((awaiting[entity, part].pop(), index))
            elif opens:
                if not name:
                    raise report.error(token.place, "a mention opens with no entity id")
                attributes = {*re.split("[-,]", content), *map(":".join, zip(fields, values, strict=False))}
                own_id = min((each for each in attributes if each.startswith("id:")), default="")
                markables.append(Markable(entity, token, attributes.isdisjoint(_DOES_NOT_REFER), own_id))
                opened[name].append((markables[-1], index))
                check_count(report, token.place, len(markables))
            if closes:
                if not opened[name]:
                    raise report.error(
                        token.place, f"a mention of '{excerpt(name)}' closes, but none is open"
                    )
                markable, first = opened[name].pop()
                markable.add_part(tokens, first, index)
                awaiting[entity, part + 1].append(markable)
    if unclosed := next((stack[0][0] for stack in opened.values() if stack), None):
        raise report.error(unclosed.token.place, f"a mention of '{excerpt(unclosed.entity)}' is never closed")
    return markables


def _links(report: Report, tokens: list[Token], name: str) -> Iterator[tuple[Token, str, str]]:
    """Yields the token and the two entity ids of each `antecedent<anaphor` link, dropping any relation."""
    count = 0
    for token in tokens:
        for link in filter(None, features_in(token.cells[_MISC]).get(name, "").split(",")):
            antecedent, mark, anaphor = link.partition(":")[0].partition("<")
            if not mark:
                raise report.error(token.place, f"{name} has '{excerpt(link)}', and not a link such as e1<e2")
            check_count(report, token.place, count := count + 1)
            yield token, antecedent, anaphor


def _bridges(
    report: Report, tokens: list[Token], entities: _Entities
) -> Iterator[tuple[StatedMention, StatedMention]]:
    for token, anchor, entity in _links(report, tokens, "Bridge"):
        anaphor = next((markable for markable in entities.get(entity, []) if markable.token is token), None)
        if anaphor and anchor in entities:
            yield anaphor.stated, antecedent_among(entities[anchor], anaphor).stated
        else:
            note_loose_link(report, token)


def _splits(
    report: Report, tokens: list[Token], entities: _Entities
) -> Iterator[tuple[StatedMention, StatedMention]]:
    parts_of: defaultdict[str, list[list[Markable]]] = defaultdict(list)
    for token, part, plural in _links(report, tokens, "SplitAnte"):
        if part in entities and plural in entities:
            parts_of[plural].append(entities[part])
        else:
            note_loose_link(report, token)
    for plural, parts in parts_of.items():
        anaphor = plural_among(entities[plural], [chain[0] for chain in parts])
        yield from ((anaphor.stated, antecedent_among(chain, anaphor).stated) for chain in parts)
