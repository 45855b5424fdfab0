"""Reads CoNLL-UA's IDENTITY, BRIDGING and DISCOURSE_DEIXIS. `export/conllua.py` gives the format's rules."""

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

_COLUMNS = (
    "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC IDENTITY BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM"
)
_NON_REFERRING_TYPES = frozenset(
    {"expletive", "predicate", "quantifier", "coordination", "idiom", "incomplete"}
)
_IDENTITY = 10

_Pairs = Iterator[tuple[StatedMention, StatedMention]]
_Column = list[tuple[Token, str]]


def is_conllua(aligned: Aligned) -> bool:
    return any(len(token.cells) > _IDENTITY for token in aligned.tokens)


def read_conllua(report: Report, aligned: Aligned) -> Document:
    document, tokens, header = aligned
    names = header.get("global.columns", _COLUMNS).upper().split()
    if "IDENTITY" not in names:
        raise report.error(document.place, "global.columns names no IDENTITY column")

    def column(name: str) -> _Column:
        at = names.index(name) if name in names else None
        return [
            (token, token.cells[at] if at is not None and at < len(token.cells) else "_") for token in tokens
        ]

    markables = _markables(report, column("IDENTITY"))
    for _, features in _entries(column("NOM_SEM")):
        is_dropped = features.get("mark_type") == "segment" or features.get("reference") == "non_referring"
        if is_dropped and (markable := markables.get(features.get("MarkableID", ""))):
            markable.refers = False
    report.places["Entries of a SPLIT column, not read; split antecedents are ElementOf in IDENTITY"] += [
        token.place for token, _ in _entries(column("SPLIT"))
    ]
    entities = entities_of(report, markables.values())
    document.clusters = clusters_of(report, entities)
    document.pairs = {
        "bridging": list(_bridges(report, column("BRIDGING"), markables, entities)),
        "split": list(_splits(report, entities)),
        "discourse_deixis": list(_deixis(report, column("DISCOURSE_DEIXIS"))),
    }
    return document


def _markables(report: Report, column: _Column) -> dict[str, Markable]:
    """Reads a column's mentions by id. A repeated id adds a part to its mention. A closing bracket may name an id."""
    tokens = [token for token, _ in column]
    markables: dict[str, Markable] = {}
    opened: list[tuple[str, int]] = []
    for index, (token, cell) in enumerate(column):
        for opens, content, closes in brackets_in(report, token, cell):
            if opens:
                features = features_in(content.rstrip("@"))
                if not (entity := features.get("EntityID")):
                    raise report.error(token.place, f"the mention '{excerpt(content)}' has no EntityID")
                name = features.get("MarkableID", f"unnamed {len(markables)}")
                refers = (
                    not entity.endswith("-Pseudo") and features.get("SemType") not in _NON_REFERRING_TYPES
                )
                if (
                    markables.setdefault(name, Markable(entity, token, refers, name, features)).entity
                    != entity
                ):
                    raise report.error(token.place, f"the mention {excerpt(name)} is in two clusters")
                opened.append((name, index))
                check_count(report, token.place, max(len(markables), len(opened)))
            if closes:
                wanted = "" if opens else content.strip("@")
                at = next((at for at in reversed(range(len(opened))) if wanted in ("", opened[at][0])), None)
                if at is None:
                    raise report.error(token.place, "a mention closes, but none is open")
                name, first = opened.pop(at)
                markables[name].add_part(tokens, first, index)
    if opened:
        raise report.error(tokens[opened[0][1]].place, f"the mention {excerpt(opened[0][0])} is never closed")
    return markables


def _entries(column: _Column) -> Iterator[tuple[Token, dict[str, str]]]:
    for token, cell in column:
        if cell != "_":
            yield from (
                (token, features) for features in map(features_in, re.split("[()@]", cell)) if features
            )


def _bridges(
    report: Report, column: _Column, markables: dict[str, Markable], entities: dict[str, list[Markable]]
) -> _Pairs:
    for token, features in _entries(column):
        anaphor, anchor = (markables.get(features.get(name, "")) for name in ("MarkableID", "MentionAnchor"))
        if anaphor and not anchor and (chain := entities.get(features.get("EntityAnchor", ""))):
            anchor = antecedent_among(chain, anaphor)
        if anaphor and anchor and anaphor.parts and anchor.parts:
            yield anaphor.stated, anchor.stated
        else:
            note_loose_link(report, token)


def _splits(report: Report, entities: dict[str, list[Markable]]) -> _Pairs:
    parts_of: defaultdict[str, list[Markable]] = defaultdict(list)
    for part in (markable for chain in entities.values() for markable in chain):
        for plural in filter(None, part.features.get("ElementOf", "").split(",")):
            if plural in entities:
                parts_of[plural].append(part)
            else:
                note_loose_link(report, part.token)
    for plural, parts in parts_of.items():
        anaphor = plural_among(entities[plural], parts)
        yield from ((anaphor.stated, part.stated) for part in parts)


def _deixis(report: Report, column: _Column) -> _Pairs:
    """Links each anaphor to the nearest earlier segment of its cluster, since the column has clusters and no links."""
    for chain in entities_of(report, _markables(report, column).values()).values():
        anaphors = [markable for markable in chain if markable.features.get("SemType") == "do"] or chain[1:]
        segments = [markable for markable in chain if markable not in anaphors] or chain[:1]
        for anaphor in anaphors:
            if (segment := antecedent_among(segments, anaphor)) is not anaphor:
                yield anaphor.stated, segment.stated
