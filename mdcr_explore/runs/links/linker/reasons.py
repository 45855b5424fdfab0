"""Words a decision by the cues that weighed most."""

from mdcr_explore.runs.links.linker.options import Option
from mdcr_explore.runs.links.linker.weights import CUES, NEW_BY_FORM, Weights

_CUES_IN_REASON = 2


def why_linked(verb: str, link: Option, weights: Weights) -> str:
    cues = _strongest(link, weights)[:_CUES_IN_REASON]
    why = " and ".join(CUES[cue].wording for cue in cues) or "nothing else fits better"
    return f"{verb} {_quoted(link)}, because {why}."


def why_new(new: Option, rival: Option | None, weights: Weights) -> str:
    """`rival` is the likeliest of the links that were passed over."""
    particular = [cue for cue in _strongest(new, weights) if cue not in NEW_BY_FORM]
    cue = particular[0] if particular else next(cue for cue in new.cues if cue in NEW_BY_FORM)
    reason = f"Left new, because {CUES[cue].wording}."
    if rival and (against := _strongest(rival, weights, sign=-1)):
        reason += f" The likeliest antecedent was {_quoted(rival)}, but {CUES[against[0]].wording}."
    return reason


def _strongest(option: Option, weights: Weights, sign: int = 1) -> list[str]:
    """The cues that speak for an option, or with a sign of -1 against it."""
    worth = {cue: sign * weights[cue] * value for cue, value in option.cues.items()}
    return sorted((cue for cue in worth if worth[cue] > 0), key=lambda cue: -worth[cue])


def _quoted(link: Option) -> str:
    return f"“{link.antecedent.text}”" if link.antecedent else "nothing"
