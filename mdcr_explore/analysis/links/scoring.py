"""Scores a links run on one dialogue, as rows of the tables in `store/link_schema.sql`."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from mdcr_explore.analysis.forms import form_of_text
from mdcr_explore.analysis.links import metrics
from mdcr_explore.analysis.links.causes import CAUSES, Judged, judge
from mdcr_explore.analysis.links.explanation import explain
from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.analysis.links.metrics import CLUSTER_METRICS, Clusters, Counts, without_singletons
from mdcr_explore.analysis.links.verdicts import Verdict, identity_verdicts, pair_verdicts
from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.mention import Span
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer, span_id

RULES_VERSION = 1
"""Raise it with any change to these rows, so that stored scores are made again."""

_ERROR_COLUMNS = ("first_position", "last_position", "mention_id", "cause")

Row = dict[str, Any]


def paired(
    golds: Iterable[LinkGold], answers: Iterable[LinksAnswer]
) -> list[tuple[LinkGold, LinksAnswer | None]]:
    """Pairs each dialogue's gold with its answer. It ignores the case of ids, which an early import may have kept."""
    answer_of = {answer.dialogue_id.lower(): answer for answer in answers}
    return [(gold, answer_of.get(gold.dialogue.id.lower())) for gold in golds]


def kinds_attempted(answers: Collection[LinksAnswer]) -> list[LinkKind]:
    return [kind for kind in PAIR_KINDS if any(answer.pairs(kind) for answer in answers)]


def score(gold: LinkGold, answer: LinksAnswer | None, kinds: Sequence[LinkKind]) -> dict[str, list[Row]]:
    """Returns each table's rows, without the run and dialogue columns. A missing answer is scored as an empty one."""
    given = answer or LinksAnswer(gold.dialogue.id)
    key, predicted = gold.coreference, given.coreference(len(gold.dialogue.words))
    pairs = [verdict for kind in kinds for verdict in pair_verdicts(key, predicted, kind)]
    counts = _counts(gold, predicted.clusters, pairs, kinds)
    mentions = _MentionRows(gold, dict(given.reasons)).of(
        judge(key.clusters, predicted.clusters, key.antecedents)
    )
    errors = [row for row in mentions if row["cause"] in CAUSES]
    return {
        "link_counts": [{**row, "answered": answer is not None} for row in counts],
        "link_mentions": mentions,
        "link_errors": [{name: row[name] for name in _ERROR_COLUMNS} for row in errors],
        "link_verdicts": [_verdict_row(verdict) for verdict in identity_verdicts(key, predicted) + pairs],
    }


def _counts(
    gold: LinkGold, clusters: Clusters, pairs: list[Verdict], kinds: Sequence[LinkKind]
) -> Iterator[Row]:
    sides = gold.coreference.clusters, clusters
    subsets = {
        "all": (sides, pairs),
        "concrete": (map(gold.concrete_only, sides), [v for v in pairs if v.anaphor in gold.concrete]),
    }
    for subset, ((key, response), verdicts) in subsets.items():
        chains = without_singletons(key), without_singletons(response)
        counts: dict[tuple[str, bool | None], Counts] = {
            ("mention", None): metrics.mentions(key, response),
            ("chain_mention", None): metrics.mentions(*chains),
        }
        for name, metric in CLUSTER_METRICS.items():
            counts |= {(name, False): metric(*chains), (name, True): metric(key, response)}
        for kind in kinds:
            outcomes = Counter(verdict.outcome for verdict in verdicts if verdict.kind == kind)
            right = outcomes["right"]
            counts[kind, None] = Counts(
                right, right + outcomes["missed"], right, right + outcomes["spurious"]
            )
        for (name, singletons), numbers in counts.items():
            yield {"subset": subset, "metric": name, "singletons": singletons, **numbers._asdict()}


def _verdict_row(verdict: Verdict) -> Row:
    return {
        "kind": verdict.kind,
        "outcome": verdict.outcome,
        "first_position": verdict.anaphor[0],
        "last_position": verdict.anaphor[1],
        "antecedent_first": verdict.antecedent[0],
        "antecedent_last": verdict.antecedent[1],
    }


class _MentionRows:
    def __init__(self, gold: LinkGold, reasons: dict[Span, str]) -> None:
        self._dialogue = gold.dialogue
        self._reasons = reasons
        self._mention_at = gold.mention_at

    def of(self, judged: list[Judged]) -> list[Row]:
        """Makes a row for each mention, except for gold singletons that the run did not predict."""
        return [self._row(mention) for mention in judged if mention.cause or mention.predicted]

    def _row(self, judged: Judged) -> Row:
        first, last = span = judged.predicted or judged.span
        mention, line = self._mention_at.get(judged.span), self._dialogue.line_at(judged.span[0])
        antecedent = judged.gold_antecedent or judged.predicted_antecedent
        return {
            "first_position": first,
            "last_position": last,
            "mention_id": mention.id if mention else None,
            "typed_text": self._text(judged.span),
            "cluster": judged.cluster,
            "cause": judged.cause,
            "pairs": judged.pairs,
            "gold_antecedent": self._name(judged.gold_antecedent),
            "predicted_antecedent": self._name(judged.predicted_antecedent),
            "form": form_of_text(mention.text if mention else self._dialogue.text(first, last + 1)),
            "category": mention.category if mention else None,
            "speaker": line.speaker,
            "step": line.step,
            "distance": line.step - self._dialogue.line_at(antecedent.span[0]).step if antecedent else None,
            "explanation": explain(judged, self._text, mention),
            "reason": self._reasons.get(span, ""),
        }

    def _name(self, judged: Judged | None) -> str | None:
        if judged is None:
            return None
        mention = self._mention_at.get(judged.span)
        return mention.id if mention else span_id(judged.span)

    def _text(self, span: Span) -> str:
        if mention := self._mention_at.get(span):
            return mention.typed_text
        return self._dialogue.typed_text(range(span[0], span[1] + 1))
