"""Goes through the mentions in order, and gives each to the likeliest chain or to a new one."""

from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.links.conversation import Conversation
from mdcr_explore.runs.links.linker.chains import Chain
from mdcr_explore.runs.links.linker.identity import measure
from mdcr_explore.runs.links.linker.phrases import read_phrases
from mdcr_explore.runs.links.linker.weights import CUES, WEIGHTS, Weights


def link(conversation: Conversation, weights: Weights = WEIGHTS) -> LinksAnswer:
    answer = LinksAnswer(conversation.dialogue_id)
    chains: list[Chain] = []
    for phrase in read_phrases(conversation):
        scored = [
            (weights[cue] * value, cue, c) for c in reversed(chains) for cue, value in measure(phrase, c)
        ]
        score, cue, chain = max(scored, key=lambda option: option[0], default=(0, "", Chain()))
        if score > 0.3:
            answer.reasons.append((phrase.span, f"Linked to “{chain.last.text}”: {CUES[cue].wording}."))
        else:
            chains.append(chain := Chain())
        chain.add(phrase)
    answer.clusters = [sorted(phrase.span for phrase in chain.phrases) for chain in chains]
    return answer
