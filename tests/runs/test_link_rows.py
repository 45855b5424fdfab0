"""Rows of clusters, in our own form and as coreference systems write them."""

import copy
import gzip
import io
import json
from itertools import accumulate

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.export.links_dataset import links_row
from mdcr_explore.runs.links.answer import PAIR_KINDS, LinksAnswer
from tests.support.annotation import WORDS, dialogue_of, mention
from tests.support.link_files import read, told

SMALL = dialogue_of(
    mention("markable_1", [0]),
    mention("markable_2", [1], ("identity", "markable_1")),
    mention("markable_3", [7, 8, 9]),
    mention("markable_4", [7, 9]),
)
CLUSTERS = [[(0, 0), (3, 4)], [(7, 9)]]
ROW = {"dialogue_id": "d-1", "clusters": CLUSTERS}


def lines(*rows):
    return "\n".join(map(json.dumps, rows))


def saved(rows, method, **options):
    buffer = io.BytesIO()
    getattr(pd.DataFrame(rows), method)(buffer, **options)
    return buffer.getvalue()


WRITERS = {
    "json lines": lambda rows: lines(*rows),
    "gzip": lambda rows: gzip.compress(json.dumps({"results": rows}, indent=1).encode()),
    "pandas' json": lambda rows: saved(rows, "to_json"),
    "csv": lambda rows: b"Dialogue results\n" + saved(rows, "to_csv", sep=";", encoding="utf-8"),
    "csv of parquet": lambda rows: pd.read_parquet(io.BytesIO(saved(rows, "to_parquet"))).to_csv(),
    "parquet": lambda rows: saved(rows, "to_parquet"),
    "xlsx": lambda rows: saved(rows, "to_excel", index=False),
}


@st.composite
def answers(draw):
    spans = st.lists(st.integers(0, len(WORDS) - 1), min_size=2, max_size=2).map(lambda e: tuple(sorted(e)))
    entity_of = draw(st.dictionaries(spans, st.integers(0, 3), max_size=8))
    clusters = [sorted(span for span in entity_of if entity_of[span] == e) for e in set(entity_of.values())]
    pairs = {kind: sorted(draw(st.sets(st.tuples(spans, spans), max_size=2))) for kind in PAIR_KINDS}
    return LinksAnswer("d-1", sorted(clusters), **pairs)


@given(answers(), st.sampled_from(list(WRITERS)))
def test_an_answer_comes_back_from_any_table(answer, form):
    row = {"dialogue_id": "D-1 ", "clusters": answer.clusters, **{k: answer.pairs(k) for k in PAIR_KINDS}}
    assert read(WRITERS[form]([row]), SMALL).answers == [answer]


@pytest.mark.parametrize(
    "printed",
    [
        [np.array(cluster) for cluster in CLUSTERS],
        [np.array(cluster, np.int32) for cluster in [*CLUSTERS, np.empty((0, 2))]],
        [[tuple(np.array(span)) for span in cluster] for cluster in CLUSTERS],
        np.array(CLUSTERS, object),
        "[tensor([[0, 0],\n [3, 4]], device='cuda:0'), tensor([[7., 9.]], dtype=torch.float64)]",
    ],
)
def test_clusters_are_read_as_numpy_and_torch_print_them(printed):
    row = {**ROW, "clusters": str(printed), "tokens": str(np.array(WORDS))}
    assert read(saved([row], "to_csv"), SMALL).answers == [LinksAnswer("d-1", CLUSTERS)]


def each_span(clusters, change):
    return [[change(*span) for span in cluster] for cluster in clusters]


def exclusive(clusters):
    return each_span(clusters, lambda first, last: [first, last + 1])


def subwords_of(dialogue, clusters):
    pieces = [
        (at, "##" * bool(n) + word[n : n + 3])
        for at, word in enumerate(dialogue.words)
        for n in range(0, len(word), 3)
    ]
    word_of, subwords = zip((0, "[CLS]"), *pieces, (pieces[-1][0], "[SEP]"), strict=True)
    firsts = {at: index for index, (at, _) in reversed(list(enumerate(pieces, 1)))}
    lasts = {at: index for index, (at, _) in enumerate(pieces, 1)}
    return subwords, word_of, each_span(clusters, lambda first, last: [firsts[first], lasts[last]])


def characters_of(dialogue, clusters):
    starts = [0, *accumulate(len(word) + 1 for word in dialogue.words)]
    return each_span(clusters, lambda first, last: [starts[first], starts[last + 1] - 1])


@pytest.fixture(scope="module")
def demo(demo_dialogues):
    """A dialogue, and a prediction for it that is not gold."""
    dialogue = demo_dialogues["demo-C901-lighthouse"][0]
    spans = [mention.span for mention in dialogue.coreference.scored().mentions]
    return dialogue, sorted([spans[0::3], spans[1::3]])


def test_each_system_s_own_file_gives_the_same_clusters(demo):
    dialogue, clusters = demo
    ours, words, key = links_row(dialogue), dialogue.words, f"nw/{dialogue.id}_0"
    subwords, word_of, in_subwords = subwords_of(dialogue, clusters)
    files = {
        "e2e-coref": [{**ours, "predicted_clusters": clusters}],
        "coref-hoi": [
            {"doc_key": key, "tokens": words, "sentences": [subwords], "subtoken_map": word_of}
            | {"clusters": [], "predicted_clusters": in_subwords}
        ],
        "s2e-coref": [{key: in_subwords}, {key: word_of}],
        "fastcoref": [{"text": " ".join(words), "clusters": characters_of(dialogue, clusters)}],
        "fastcoref on words": [{"text": words, "clusters": exclusive(clusters), "clusters_strings": []}],
        "maverick": [{"tokens": words, "clusters_token_offsets": clusters, "clusters_char_offsets": None}],
        "wl-coref": [
            {"document_id": f"tc_{dialogue.id}", "cased_words": words, "span_clusters": exclusive(clusters)}
        ],
        "a dataset": [{"id": dialogue.id, "split": "val", "text": " ".join(words), "clusters": clusters}],
    }
    for system, rows in files.items():
        assert read(lines(*rows), dialogue).answers == [LinksAnswer(dialogue.id, clusters)], system


def test_positions_that_are_counted_otherwise_are_refused_with_the_cause(demo):
    dialogue, clusters = demo
    spoken = [at for line in dialogue.spoken_lines for at in range(line.start, line.end)]
    subwords, word_of, in_subwords = subwords_of(dialogue, clusters)
    causes = {
        "exclusive, which": {"clusters": exclusive(clusters)},
        "count from 1. ": {"clusters": each_span(clusters, lambda first, last: [first + 1, last + 1])},
        "count characters": {"clusters": characters_of(dialogue, clusters)},
        "leave out the Builder's": {
            "clusters": each_span(clusters, lambda *ends: [*map(spoken.index, ends)])
        },
        "may count subwords": {"clusters": in_subwords},
        "need a subtoken_map": {"clusters": in_subwords, "sentences": [subwords]},
        "our positions already": {"clusters": clusters, "sentences": [subwords], "subtoken_map": word_of},
        "taken to be exclusive": {"span_clusters": clusters},
    }
    for cause, row in causes.items():
        with pytest.raises(FileError, match=f"f: .*line 1.*{cause}"):
            read(lines({"dialogue_id": dialogue.id, **row}), dialogue)
    row = {"dialogue_id": dialogue.id, "clusters": exclusive(clusters)}
    assert read(lines(row), dialogue, span_clusters="clusters").answers[0].clusters == clusters


def test_gold_is_never_scored_in_silence(demo):
    dialogue, clusters = demo
    ours = links_row(dialogue)
    assert "may be gold" in told(read(lines(ours), dialogue))
    assert "is ignored" not in told(read(lines({**ours, "pred": clusters}), dialogue, clusters="pred"))
    assert "'pred' is ignored" in told(read(lines({**ours, "pred": clusters}), dialogue))
    pair = (clusters[0][1], clusters[0][0])
    reading = read(lines({**ours, "predicted_clusters": clusters, "predicted_bridging": [pair]}), dialogue)
    assert reading.answers == [LinksAnswer(dialogue.id, clusters, bridging=[pair])]
    assert "gold pairs, not scored" in told(reading)
    reading = read(lines(ours, {**ROW, "predicted_clusters": CLUSTERS}), dialogue, SMALL)
    assert reading.answers[0] == LinksAnswer(dialogue.id)
    assert "no predicted_clusters, which count as empty: line 1" in told(reading)


@pytest.fixture(scope="module")
def dataset(demo):
    """Five copies of a dialogue, and their exported rows."""
    dialogues = [copy.copy(demo[0]) for _ in range(5)]
    for number, dialogue in enumerate(dialogues):
        dialogue.id = f"d-{number}"
    return dialogues, list(map(links_row, dialogues))


def test_gold_that_is_left_in_a_few_large_dialogues_is_named_by_line(demo, dataset):
    dialogues, rows = dataset
    overwritten = [{**row, "clusters": demo[1], "bridging": row["bridging"][:1]} for row in rows]
    reading = read(lines(*overwritten[:3], *rows[3:]), *dialogues)
    assert "the clusters equal gold in 2 of 5" in told(reading)
    for what in ("clusters", "bridging pairs"):
        assert f"{what} equal gold, scored as they stand: line 4; line 5\n" in told(reading)
    assert len(reading.answers[4].bridging) == len(rows[4]["bridging"])
    assert "clusters equal gold" not in told(read(lines(*overwritten[:4], rows[4]), *dialogues))


def test_a_system_may_get_small_dialogues_right(demo, dataset):
    dialogues, rows = dataset
    small = [copy.copy(SMALL), copy.copy(SMALL)]
    small[0].id, small[1].id = "s-1", "s-2"
    predicted = [{"dialogue_id": row["dialogue_id"], "clusters": demo[1]} for row in rows]
    assert "equal gold" not in told(read(lines(*predicted, *map(links_row, small)), *dialogues, *small))


@pytest.mark.parametrize("predicted", [1, 3])
def test_gold_pairs_that_are_left_among_predictions_count_as_empty(demo, dataset, predicted):
    dialogues, rows = dataset
    rows = [{**row, "predicted_clusters": demo[1]} for row in rows]
    pair = (demo[1][0][1], demo[1][0][0])
    content = lines(*({**row, "bridging": [pair]} for row in rows[:predicted]), *rows[predicted:])
    reading = read(content, *dialogues)
    assert [answer.bridging for answer in reading.answers] == [[pair]] * predicted + [[]] * (5 - predicted)
    assert f"gold left in bridging, where it counts as empty: line {predicted + 1};" in told(reading)
    assert "the only ones scored: line 1" in told(reading)
    assert all(answer.bridging for answer in read(content, *dialogues, bridging="bridging").answers)


def test_gold_pairs_from_before_a_correction_are_not_taken_for_predictions(demo, dataset):
    dialogues, rows = dataset
    rows = [{**row, "predicted_clusters": demo[1]} for row in rows]
    rows[0]["bridging"] = rows[0]["bridging"][1:]
    reading = read(lines(*rows), *dialogues)
    assert not any(answer.bridging for answer in reading.answers)
    assert "differs a little from gold, not scored either: line 1" in told(reading)


@pytest.mark.parametrize("form", ["json lines", "csv", "parquet"])
def test_any_other_column_of_clusters_is_named(form):
    row = {**ROW, "coref": CLUSTERS, "mine": [["markable_1"]], "speakers": [["A"]], "gold": CLUSTERS}
    doubts = read(WRITERS[form]([row]), SMALL).report.column_doubts
    assert [doubt.split("'")[1] for doubt in doubts] == ["coref", "mine"]


def test_rows_may_name_their_clusters_in_either_way_and_a_closing_line_is_left_out(demo):
    dialogue, clusters = demo
    table = f'doc_key,clusters,predicted_clusters\nd-1,"{CLUSTERS}",\n{dialogue.id},,"{clusters}"\nTotal\n'
    reading = read(table, SMALL, dialogue)
    assert [answer.clusters for answer in reading.answers] == [CLUSTERS, clusters]
    assert "name no dialogue, left out: line 4" in told(reading)


def test_a_run_on_the_gold_mentions_is_told_from_one_that_finds_its_own(demo):
    dialogue, some = demo
    every = [[mention.span] for mention in dialogue.coreference.scored().mentions]
    ids = [[mention.id for mention in dialogue.mentions[:2]]]
    given_them = [
        read(lines({**ROW, "dialogue_id": dialogue.id, "clusters": c}), dialogue) for c in (every, ids, some)
    ]
    assert [reading.has_gold_mentions for reading in given_them] == [True, True, False]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (
            {"clusters": [[[0, 10]]]},
            r"\[0, 10\] is outside its dialogue, d-1, whose positions run from 0 to 9",
        ),
        ({"clusters": [[[-1, 0]]]}, "outside its dialogue"),
        ({"bridging": [[[0, 0], [99, 99]]]}, "outside its dialogue"),
        ({"clusters": [[[4, 3]]]}, "ends before it starts"),
        ({"clusters": [[[1, 1]], [[0, 0], [1, 1]]]}, r"\[1, 1\] \('it'\) of d-1 is in two clusters"),
        ({"clusters": [["markable_2"], [[1, 1]]]}, "is in two clusters"),
        ({"clusters": [[0, 1]]}, '\'0\' is no mention: write an id in quotes, as "0" or "markable_0"'),
        ({"clusters": [[[0, 1.5]]]}, "is no mention"),
        ({"clusters": [[[True, True]]]}, "is no mention"),
        ({"clusters": [["put it"]]}, "'put it' is no mention id of d-1"),
        ({"clusters": "[[[0, 0], [1"}, "is no list of clusters"),
        (
            {"clusters": str([np.zeros((600, 2), int)])},
            r"clusters is an array that was printed with '\.\.\.'",
        ),
        ({"subtoken_map": str(np.arange(2000))}, "subtoken_map is an array that was printed with"),
        ({"bridging": [[0, 1]]}, "is no pair"),
        ({"sentences": [["put", "that"]]}, "word 1 is 'that', where the corpus has 'it'"),
        ({"tokens": WORDS[:-1]}, "they end after 9, and the dialogue has 10"),
        ({"tokens": " ".join(WORDS).split()}, "actions is one word"),
        ({"dialogue_id": "d-1_1"}, "a later part of its dialogue"),
        ({"clusters": [[[0, 0]] * (limits.MENTIONS_PER_DIALOGUE + 1)]}, "more than the limit"),
        ({"dialogue_id": "other", "clusters": [[[0, 10**30]]]}, "outside any dialogue"),
    ],
)
def test_a_fault_is_refused_with_its_line(row, message):
    with pytest.raises(FileError, match=f"f: line 2: .*{message}"):
        read(lines(ROW, {**ROW, **row}), SMALL)


def test_ids_name_mentions_and_of_two_with_one_extent_the_longer_cluster_keeps_it():
    clusters = [["markable_3"], ["Markable_4", "1", "3-4"], []]
    row = {**ROW, "clusters": clusters, "split": [["markable_3", ["markable_1", [1, 1]]]]}
    reading = read(lines(row), SMALL)
    split = [((7, 9), (0, 0)), ((7, 9), (1, 1))]
    assert reading.answers == [LinksAnswer("d-1", [[(0, 0), (3, 4), (7, 9)]], split=split)]
    assert "same extent is in a cluster at least as long: line 1 (markable_3)" in told(reading)


def test_repeats_count_once_and_unknown_dialogues_are_kept():
    twice = {**ROW, "clusters": [[(7, 9), (7, 9)], [(3, 4), (0, 0)]]}
    reading = read(
        lines(ROW, twice, {**ROW, "dialogue_id": "bc/d-2_0"}, {"dialogue_id": "d-3", "clusters": [["7"]]}),
        SMALL,
    )
    assert reading.answers == [LinksAnswer("d-1", CLUSTERS), LinksAnswer("d-2", CLUSTERS)]
    for said in (
        "counted once: line 2 ([7, 9])",
        "counted once: line 2\n",
        "has them: line 3 (d-2)",
        ": line 4 (d-3)",
    ):
        assert said in told(reading)
    with pytest.raises(FileError, match="line 1: d-1 has another answer at line 2"):
        read(lines(ROW, {**ROW, "clusters": []}), SMALL)
