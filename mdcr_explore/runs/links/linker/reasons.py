"""Explains the linker's decisions by the cues that weighed most."""

from collections.abc import Mapping

from mdcr_explore.runs.links.linker.options import Option
from mdcr_explore.runs.links.linker.phrases import Phrase
from mdcr_explore.runs.links.linker.weights import CUES, NEW_BY_FORM, Weights

Names = Mapping[Phrase, str]
"""For a pronoun that was linked, the words that it stands for."""

_CUES_IN_REASON = 2
_REAL_OBJECTION = 0.8
"""How much a cue must lower the log odds to be named. A gap of one line lowers them less."""


def why_linked(verb: str, link: Option, weights: Weights, names: Names) -> str:
    cues = _supporting_cues(link, weights)[:_CUES_IN_REASON]
    why = " and ".join(CUES[cue].wording for cue in cues) or "nothing else fits better"
    return f"{verb} {_quoted(link, names)}, because {why}."


def why_new(new: Option, rival: Option | None, weights: Weights, names: Names) -> str:
    """Explains why a mention was left new. `rival` is the link that came closest, if any did."""
    particular = [cue for cue in _supporting_cues(new, weights) if cue not in NEW_BY_FORM]
    cue = particular[0] if particular else next(cue for cue in new.cues if cue in NEW_BY_FORM)
    reason = f"Left new, because {CUES[cue].wording}."
    if rival is None:
        return reason
    worth = _worth(rival, weights)
    worst = min(worth, key=worth.__getitem__, default="")
    objection = f", but {CUES[worst].wording}" if worst and worth[worst] <= -_REAL_OBJECTION else ""
    return f"{reason} The likeliest antecedent was {_quoted(rival, names)}{objection}."


def _supporting_cues(option: Option, weights: Weights) -> list[str]:
    """The cues that speak for an option, strongest first."""
    worth = _worth(option, weights)
    return sorted((cue for cue in worth if worth[cue] > 0), key=lambda cue: -worth[cue])


def _worth(option: Option, weights: Weights) -> dict[str, float]:
    return {cue: weights[cue] * value for cue, value in option.cues.items()}


def _quoted(link: Option, names: Names) -> str:
    if link.antecedent is None:
        return "nothing"
    name = names.get(link.antecedent)
    return f"“{link.antecedent.text}”" + (f" (“{name}”)" if name else "")
