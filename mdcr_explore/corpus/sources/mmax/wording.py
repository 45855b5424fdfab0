"""Puts a mention's attributes and a link's relation into words for people to read."""

from mdcr_explore.corpus.mention import Mention

_SUMMARY_ATTRIBUTES = ("reference", "non_ref_type", "category", "number")
# A second reading has no `reference_2`. Its `ref_type_2` says what `reference` and `ref_type` say of the first.
_KINDS = {"phrase": "old", "segment": "old", "undef_reference_2": "undef_reference"}
# Each description says how the anaphor relates to its antecedent.
RELATIONS = {
    "poss": "part or possession",
    "poss-inv": "whole or possessor",
    "element": "element of the set",
    "element-inv": "set that holds it",
    "subset": "subset",
    "subset-inv": "superset",
    "other": "another of the kind",
    "other-inv": "another of the kind, inverse",
    "undersp-rel": "underspecified",
    "unmarked": "relation not marked",
}


def relation_in_words(relation: str) -> str:
    """Spells out a bridging relation. One that is not in MDC-R's scheme keeps its name."""
    return RELATIONS.get(relation, relation)


def traits_of(mention: Mention) -> list[str]:
    attributes = mention.attributes
    traits = ["segment"] * mention.is_segment + [attributes.get(name, "") for name in _SUMMARY_ATTRIBUTES]
    if attributes.get("ambiguity", "").startswith("ambiguous"):
        traits.append(attributes["ambiguity"])
    return [_readable(trait) for trait in traits if trait not in ("", "unmarked")]


def reading_kinds(mention: Mention) -> tuple[str, str] | None:
    """Says whether each reading of an ambiguous mention is new, old, non-referring or undefined."""
    if not mention.is_ambiguous:
        return None
    second = mention.attributes.get("ref_type_2", "")
    return (
        _kind(mention.reference or "", mention.non_referring_kind),
        _kind(_KINDS.get(second, second), mention.attributes.get("non_ref_type_2")),
    )


def _kind(reference: str, non_referring_kind: str | None) -> str:
    detail = f" ({non_referring_kind})" if reference == "non_referring" and non_referring_kind else ""
    return _readable(reference) + detail


def _readable(value: str) -> str:
    return value.replace("non_referring", "non-referring")
