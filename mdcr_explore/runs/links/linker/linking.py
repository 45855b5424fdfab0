"""Goes through the mentions in order, and gives each to the likeliest entity or to a new one."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.conversation import Conversation
from mdcr_explore.runs.links.linker.bridging import bridging_options
from mdcr_explore.runs.links.linker.description import PRONOUNS
from mdcr_explore.runs.links.linker.identity import identity_options
from mdcr_explore.runs.links.linker.memory import Memory
from mdcr_explore.runs.links.linker.options import Option, odds
from mdcr_explore.runs.links.linker.phrases import Phrase, read_phrases
from mdcr_explore.runs.links.linker.reasons import Names, why_linked, why_new
from mdcr_explore.runs.links.linker.weights import WEIGHTS, Weights

IDENTITY_ODDS = 1 / 2
BRIDGING_ODDS = 1 / 4
"""A link is made when its odds relative to no link exceed these. They are below 1, as F1 rewards a fair guess."""
_RIVAL_ODDS = 1 / 10
"""A link that was not made is named in the reason if its odds exceed these."""


class Step(NamedTuple):
    phrase: Phrase
    identity: list[Option]
    chosen: Option
    """One of `identity`."""
    bridging: list[Option]
    """The options for a bridge. It is empty unless the mention is new."""


def walk(conversation: Conversation, choose: Callable[[Phrase, list[Option]], Option]) -> Iterator[Step]:
    """Yields each mention's options. `choose` picks an antecedent: by the weights to link, or by gold to fit them."""
    memory = Memory(conversation.rows)
    for phrase in read_phrases(conversation):
        memory.advance_to(phrase)
        options = identity_options(phrase, memory)
        chosen = choose(phrase, options)
        yield Step(phrase, options, chosen, [] if chosen.antecedent else bridging_options(phrase, memory))
        memory.add(phrase, chosen.antecedent)


def link(conversation: Conversation, weights: Weights = WEIGHTS) -> LinksAnswer:
    """Puts every span in one cluster. A span gets a reason if it is linked, or if it is new but looked anaphoric."""
    answer = LinksAnswer(conversation.dialogue_id)
    cluster_of: dict[Span, list[Span]] = {}
    names: dict[Phrase, str] = {}
    for step in walk(
        conversation, lambda _, options: _likeliest(options, weights, IDENTITY_ODDS) or options[0]
    ):
        span, antecedent = step.phrase.span, step.chosen.antecedent
        cluster_of[span] = cluster_of[antecedent.span] if antecedent else []
        cluster_of[span].append(span)
        if not antecedent:
            answer.clusters.append(cluster_of[span])
        elif step.phrase.said.form in PRONOUNS and (
            antecedent in names or antecedent.said.form not in PRONOUNS
        ):
            names[step.phrase] = names.get(antecedent, antecedent.text)
        bridge = _likeliest(step.bridging, weights, BRIDGING_ODDS)
        if bridge and bridge.antecedent:
            answer.bridging.append((span, bridge.antecedent.span))
        if reason := " ".join(_reasons(step, bridge, weights, names)):
            answer.reasons.append((span, reason))
    answer.clusters = sorted(map(sorted, answer.clusters))
    return answer


def _reasons(step: Step, bridge: Option | None, weights: Weights, names: Names) -> Iterator[str]:
    if step.chosen.antecedent:
        yield why_linked("Linked to", step.chosen, weights, names)
        return
    rival = _likeliest(step.identity, weights, _RIVAL_ODDS)
    if rival or step.phrase.said.form in ("definite", *PRONOUNS):
        yield why_new(step.chosen, rival, weights, names)
    if bridge:
        yield why_linked("Bridged to", bridge, weights, names)


def _likeliest(options: list[Option], weights: Weights, needed: float) -> Option | None:
    """Returns the likeliest link if its odds relative to the first option (no link) exceed `needed`, or else None."""
    if len(options) < 2:
        return None
    unlinked, *linked = odds(options, weights)
    best = max(linked)
    return options[1 + linked.index(best)] if best > needed * unlinked else None
