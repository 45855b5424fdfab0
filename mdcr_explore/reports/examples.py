"""Finds a good example of each phenomenon in the paper's sections 4 and 6, in whatever corpus is loaded."""

from typing import NamedTuple

from mdcr_explore.corpus.discourse import CORRECTION
from mdcr_explore.corpus.repairs import Mending, Repair, repairs_of
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_SHAPES = "arch|bell|tower|pillar|column|beam|square|triangle|ring|bridge|[0-9]|l|u|t"


class Phenomenon(NamedTuple):
    title: str
    description: str
    condition: str
    """SQL over the `example_candidates` query."""
    cited: str | None = None
    """The dialogue that the paper cites, which is preferred when it is loaded."""
    preferably: str = "true"
    """SQL that marks the clearer examples, which are preferred after the cited dialogue."""


class FoundExample(NamedTuple):
    phenomenon: Phenomenon
    dialogue_id: str
    mention_id: str


PICTURE = Phenomenon("", "", "n_blocks > 2 AND form = 'full phrase'")
PHENOMENA = (
    Phenomenon(
        "Deixis", "Pointing at the scene (section 4).", "n_blocks > 0 AND form IN ('here', 'demonstrative')"
    ),
    Phenomenon(
        "Bridging",
        "A new thing, known by its relation to an old one (section 4).",
        "'bridging' IN kinds AND form = 'full phrase' AND length(text) < 30",
    ),
    Phenomenon(
        "Named for its shape",
        "A set of blocks becomes one object (section 4).",
        rf"n_blocks > 2 AND regexp_full_match(lower(text), 'the (\w+ )?({_SHAPES})s?')",
    ),
    Phenomenon(
        "A changing world",
        "Named again, in a world that has grown (section 6.1).",
        "growth > 3 AND form = 'full phrase'",
    ),
    Phenomenon(
        "Perspective",
        "Whose left is it? (section 6.2)",
        r"regexp_matches(lower(text), '^(my|your) (left|right)\b') AND length(utterance) < 60",
        cited="B36-A38-C66-1524262976017",
    ),
    Phenomenon(
        "Grounding and repair",
        "A misunderstanding, and the way out of it (section 6.3).",
        r"n_blocks > 0 AND regexp_matches(lower(utterance), '\b(sorry|mistake|i mean|i meant|wrong|oops)\b')",
    ),
    Phenomenon(
        "Named before it exists",
        "First a plan, later a thing to point at (section 6.4).",
        "named_before AND lower(text) NOT LIKE 'a %'",
        cited="B29-A8-C1-1522863856364",
        preferably="n_blocks > 1",
    ),
    Phenomenon("Ambiguity", "Two readings, both annotated.", "ambiguous", preferably="has_second_link"),
    Phenomenon(
        "Split antecedents",
        "A plural that gathers earlier mentions.",
        "'split' IN kinds AND category <> 'person'",
    ),
    Phenomenon("Discourse deixis", "Pointing at a stretch of talk or action.", "'discourse_deixis' IN kinds"),
)


def examples(snapshot: Snapshot) -> list[FoundExample]:
    """Returns an example of each phenomenon that the corpus has, after one for Overview's picture."""
    return snapshot.remember("examples", lambda: _find(snapshot))


def example_correction(snapshot: Snapshot) -> tuple[str, Repair] | None:
    """Finds the first correction in which words lead to blocks being replaced, and its dialogue's id."""

    def find() -> tuple[str, Repair] | None:
        for dialogue_id, *_ in snapshot.tables.rows(
            "SELECT DISTINCT dialogue_id, log_only FROM discourse_relations JOIN dialogues USING (dialogue_id) "
            f"WHERE relation = '{CORRECTION}' ORDER BY log_only, dialogue_id"
        ):
            for repair in repairs_of(snapshot.corpus.dialogue(dialogue_id)):
                mending = repair.outcome
                if repair.said and isinstance(mending, Mending) and mending.removed and mending.added:
                    return dialogue_id, repair
        return None

    return snapshot.remember("example correction", find)


def _find(snapshot: Snapshot) -> list[FoundExample]:
    phenomena = (PICTURE, *PHENOMENA)
    tests = ", ".join(phenomenon.condition for phenomenon in phenomena)
    preferences = ", ".join(phenomenon.preferably for phenomenon in phenomena)
    rows = snapshot.tables.rows(
        f"FROM (SELECT dialogue_id, mention_id, [{tests}] AS shows, [{preferences}] AS is_clear "
        f"FROM ({QUERIES['example_candidates']})) WHERE true IN shows"
    )
    found: list[FoundExample] = []
    for index, phenomenon in enumerate(phenomena):
        taken = {(example.dialogue_id, example.mention_id) for example in found}
        shown = {example.dialogue_id for example in found}
        ranks = {
            (dialogue_id, mention_id): (
                dialogue_id != phenomenon.cited,
                not is_clear[index],
                dialogue_id in shown,
            )
            for dialogue_id, mention_id, shows, is_clear in rows
            if shows[index] and (dialogue_id, mention_id) not in taken
        }
        if ranks:
            found.append(FoundExample(phenomenon, *min(ranks, key=ranks.__getitem__)))
    return found
