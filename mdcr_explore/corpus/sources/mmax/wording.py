"""A mention's attributes, summed up for people to read."""

from mdcr_explore.corpus.mention import Mention

_SUMMARY_ATTRIBUTES = ("reference", "non_ref_type", "category", "number")
# A second reading has no `reference_2`. Its `ref_type_2` says what `reference` and `ref_type` say of the first.
_KINDS = {"phrase": "old", "segment": "old", "undef_reference_2": "undef_reference"}


def traits_of(mention: Mention) -> list[str]:
    attributes = mention.attributes
    traits = ["segment"] * mention.is_segment + [attributes.get(name, "") for name in _SUMMARY_ATTRIBUTES]
    if attributes.get("ambiguity", "").startswith("ambiguous"):
        traits.append(attributes["ambiguity"])
    return [_readable(trait) for trait in traits if trait not in ("", "unmarked")]


def reading_kinds(mention: Mention) -> tuple[str, str] | None:
    """For an ambiguous mention, whether each reading is new, old, non-referring or undefined."""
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
