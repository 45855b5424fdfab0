"""Merges two decisions on one reading of a mention."""

from dataclasses import replace

from mdcr_explore.corpus.decisions import Decision


def merged(held: Decision, new: Decision) -> Decision | None:
    """Fills in what `held` left undecided from `new`. Returns None if they disagree."""
    adds_blocks = held.labels is None and new.labels is not None
    adds_links = held.links is None and new.links is not None
    adds_reason = bool(new.reason) and f"\n{new.reason}\n" not in f"\n{held.reason}\n"
    if _blocks_differ(held, new) or _links_differ(held, new):
        return None
    if adds_reason and held.reason and not (adds_blocks or adds_links):
        return None
    result = held
    if adds_blocks:
        result = replace(
            result, blocks=new.blocks, exclude=new.exclude, origin=new.origin, skipped=new.skipped
        )
    if adds_links:
        result = replace(result, links=new.links)
    if adds_reason:
        result = replace(result, reason=f"{held.reason}\n{new.reason}".strip())
    return result


def _blocks_differ(first: Decision, second: Decision) -> bool:
    if first.labels is None or second.labels is None:
        return False
    return (first.exclude, set(first.labels)) != (second.exclude, set(second.labels))


def _links_differ(first: Decision, second: Decision) -> bool:
    return first.links is not None and second.links is not None and set(first.links) != set(second.links)
