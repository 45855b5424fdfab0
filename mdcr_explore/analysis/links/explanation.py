"""Says in words what a run did with a mention."""

from collections.abc import Callable

from mdcr_explore.analysis.links.causes import CORRECT, Judged
from mdcr_explore.corpus.mention import Mention, Span

_LONGEST_QUOTE = 60


def explain(judged: Judged, text_of: Callable[[Span], str], mention: Mention | None) -> str:
    """Explains a verdict. `mention` is the corpus's mention with that span, if any, even one that is not scored."""

    def quoted(span: Span | None) -> str:
        text = text_of(span) if span else ""
        return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE].rstrip()}…”"

    wanted = quoted(judged.gold_antecedent.gold) if judged.gold_antecedent else None
    given = quoted(judged.predicted_antecedent.predicted) if judged.predicted_antecedent else None
    match judged.cause:
        case "missed_mention":
            return "not found; " + (f"gold links it to {wanted}" if wanted else "it starts a gold chain")
        case "spurious_mention":
            return f"{f'linked to {given}' if given else 'starts a chain'}, but {_why_not_gold(mention)}"
        case "wrong_span":
            return f"found as {quoted(judged.predicted)}; gold has {quoted(judged.gold)}"
        case "missed_link":
            return f"taken as new; gold links it to {wanted}"
        case "wrong_antecedent":
            return f"linked to {given}; gold links it to {_another(wanted, given)}"
        case "link_from_new_entity" if mention and mention.reference == "old":
            return f"linked to {given}; gold marks it as old, but has no earlier mention in its chain"
        case "link_from_new_entity" if mention and mention.reference != "new":
            return f"linked to {given}; gold has no earlier mention in its chain"
        case "link_from_new_entity":
            return f"linked to {given}; in gold it is new"
        case cause if cause == CORRECT and given and judged.gold_antecedent is judged.predicted_antecedent:
            return f"linked to {given}, which is in its gold chain"
        case cause if cause == CORRECT:
            return (
                "taken as new, as in gold"
                if not (given or wanted)
                else "right, apart from an earlier mention"
            )
    return ""


def _why_not_gold(unscored: Mention | None) -> str:
    if unscored is None:
        return "gold has no mention here"
    return "in gold it is a segment" if unscored.is_segment else "in gold it does not refer"


def _another(wanted: str | None, given: str | None) -> str | None:
    return f"another {wanted}" if wanted == given else wanted
