"""One links run's answers in one dialogue, as JSON for the viewer."""

from mdcr_explore.analysis.links.causes import CAUSES, CORRECT
from mdcr_explore.reports.link_view import JudgedMention, LinkView
from mdcr_explore.reports.referents import referent_of
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.viewer.payload import Json

_VERDICTS = {**CAUSES, CORRECT: "Correct"}


def links_payload(view: LinkView) -> Json:
    dialogue = view.dialogue
    anaphors = dict.fromkeys([*(m.name for m in view.mentions), *(link.anaphor for link in view.links)])
    contrasts = {name: contrast for name in anaphors if (contrast := view.contrast(name))}
    antecedents = dict.fromkeys(name for each in contrasts.values() for name in (*each.gold, *each.predicted))
    referents = {name: referent_of(dialogue, mention_named(dialogue, name)) for name in antecedents}
    chains = [entity.mentions for entity in dialogue.coreference.scored().entities]
    return {
        "answered": view.answered,
        "conllF1": view.conll_f1,
        "kinds": view.kinds,
        "spans": [span.id for span in view.spans],
        "mentions": [_mention(mention) for mention in view.mentions],
        "links": [list(link) for link in view.links],
        "goldChains": [[mention.id for mention in chain] for chain in chains if len(chain) > 1],
        "contrasts": {name: contrast._asdict() for name, contrast in contrasts.items()},
        "referents": {
            name: {"labels": [block.label for block in referent.blocks], "source": referent.wording}
            for name, referent in referents.items()
        },
    }


def _mention(mention: JudgedMention) -> Json:
    return {
        "name": mention.name,
        "foundAs": mention.found_as,
        "cluster": mention.cluster,
        "cause": _VERDICTS.get(mention.cause or ""),
        "isError": mention.is_error,
        "explanation": mention.explanation,
        "reason": mention.reason,
    }
