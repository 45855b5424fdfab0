"""Seeded decisions of every kind, made by no person."""

import random

from mdcr_explore.corpus.decisions import LINK_KINDS, Antecedent, Decision
from mdcr_explore.operations.review import checked_change


def random_decisions(dialogues, seed, each):
    chance = random.Random(seed)
    for dialogue in dialogues:
        targets = dialogue.targets
        chosen = chance.sample(targets, min(len(targets), each // 2))
        for mention in chosen + chance.sample(dialogue.mentions, min(len(dialogue.mentions), each // 2)):
            reading = chance.choice([1, 1, 1, 2])
            what = chance.choice(["blocks", "blocks", "links", "both", "exclude"])
            yield Decision(
                dialogue.id,
                mention.id,
                reading,
                blocks=_blocks(chance, dialogue, mention) if what in ("blocks", "both") else None,
                exclude=what == "exclude" and reading == 1,
                links=_links(chance, dialogue, mention) if what in ("links", "both") else None,
                origin=chance.choice(["", "blind", "suggestion:chain"]),
            )


def _blocks(chance, dialogue, mention):
    standing = [block for block in dialogue.blocks_in(mention.frame) if chance.random() < 0.2]
    anywhere = chance.sample(dialogue.blocks, chance.choice([0, 0, 1]))
    kept = [label for label in mention.gold_labels if chance.random() < 0.6]
    return (*kept, *(block.label for block in standing + anywhere))


def _links(chance, dialogue, mention):
    others = [other.id for other in dialogue.mentions if other is not mention]
    return tuple(
        Antecedent(other, kind, chance.choice(["poss", "element", None]) if kind == "bridging" else None)
        for kind in chance.sample(LINK_KINDS, chance.choice([0, 1, 1, 2]))
        for other in chance.sample(others, 2 if kind == "split" else 1)
    )


def record(workspace, coder, decisions):
    corpus = workspace.snapshot().corpus
    workspace.decisions.record(coder, [checked_change(corpus, decision) for decision in decisions])
