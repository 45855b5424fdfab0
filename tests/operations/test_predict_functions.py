"""Python functions as models."""

import gc
import threading
import types
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore import Explorer
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.runs.boxes.claims import Claim
from mdcr_explore.runs.boxes.conventions import PixelBudget
from mdcr_explore.runs.boxes.conversion import answer_to
from mdcr_explore.runs.boxes.returned import content_returned
from mdcr_explore.runs.runners.code_digest import code_digest
from mdcr_explore.runs.runners.values import plain_value

A, B = [10, 20, 110, 220], [5, 5, 50, 50]


@pytest.fixture
def run(demo_workspace):
    def run(function, **options):
        usual = {"name": "mine", "limit": 3} | ({} if "task" in options else {"boxes": "xyxy"})
        return predict(demo_workspace, function, PredictOptions(**usual | options))

    return run


def answer_for(value):
    return answer_to(Claim("d", "m", content_returned(plain_value(value)), ""), "xyxy", PixelBudget())


@pytest.mark.parametrize(
    ("value", "boxes", "scores"),
    [
        (A, [A], None),
        ([A, B], [A, B], None),
        ([A, B, A, B], [A, B, A, B], None),
        (Box(*np.float32(A)), [A], None),
        ((box for box in (A, B)), [A, B], None),
        (np.array([[A, B]]), [A, B], None),
        ([np.float32(A), [np.int64(n) for n in B]], [A, B], None),
        ([*A, 0.5], [A], [0.5]),
        (np.array([[*A, 0.5], [*B, 0.25]]), [A, B], [0.5, 0.25]),
        ((A, 0.5), [A], [0.5]),
        ([(A, 0.5), (B, 0.25)], [A, B], [0.5, 0.25]),
        ((np.array([A, B]), np.array([0.5, 0.25])), [A, B], [0.5, 0.25]),
        ({"boxes": np.array([A]), "scores": np.array([0.5]), "labels": np.array([0])}, [A], [0.5]),
        ([{"box": A, "score": 0.5}], [A], [0.5]),
        ([{"score": 0.5, "label": "x", "box": {"xmin": 5, "ymin": 5, "xmax": 50, "ymax": 50}}], [B], [0.5]),
        (pd.DataFrame([A], columns=["x1", "y1", "x2", "y2"]), [A], None),
    ],
)
def test_the_forms_of_boxes(value, boxes, scores):
    answer = answer_for(value)
    assert (answer.status, list(map(list, answer.boxes)), answer.scores) == ("answered", boxes, scores)


@pytest.mark.parametrize(
    ("value", "status", "labels"),
    [
        *(
            (value, "answered", ["a0", "a1"])
            for value in (["a0", "a1"], {"a1", "a0"}, {"blocks": ("a0", "a1")})
        ),
        *(
            (value, "empty", [])
            for value in (None, [], np.empty((0, 4)), {"boxes": [], "scores": []}, ([], []))
        ),
        *(
            (value, "unparsable", [])
            for value in (
                7,
                True,
                object(),
                b"x",
                np.zeros((100, 100)),
                [1, 2, 3],
                [A, None],
                ["the red one"],
                [0, 0, np.nan, 1],
                {"a": 1},
            )
        ),
    ],
)
def test_labels_nothing_and_what_cannot_be_used(value, status, labels):
    answer = answer_for(value)
    assert (answer.status, answer.labels, bool(answer.reason)) == (status, labels, status == "unparsable")


LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.just(A)
KEYS = st.sampled_from(["boxes", "box", "score", "scores", "labels", "blocks", "x1", "choices"])


@given(
    st.recursive(
        LEAVES, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(KEYS, inner), max_leaves=12
    )
)
def test_no_value_raises(value):
    answer = answer_for(value)
    assert bool(answer.boxes or answer.labels) == (answer.status == "answered")


def reachable_from(root):
    found, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not isinstance(item, type | types.ModuleType | types.FunctionType):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return found.values()


def test_a_question_has_its_parts_and_no_gold(run, demo_workspace):
    seen = []

    def look(question):
        seen.append((question, question.image, threading.current_thread()))
        return "[1, 2, 30, 40]"

    made = run(look, limit=1, history=1)
    [(question, image, thread)] = seen
    mention = demo_workspace.snapshot().corpus.dialogue(question.dialogue_id).mention(question.mention_id)
    assert (question.mention, len(question.dialogue), image.size) == (mention.text, 1, (1366, 745))
    assert question.dialogue[0] in question.prompt and thread is threading.current_thread()
    assert set(mention.gold_labels) <= set(question.blocks)
    assert not any(isinstance(item, Dialogue | Mention | GoldBlock) for item in reachable_from(question))
    assert (made.run.info.images, made.run.info.uses_world_state, made.warnings) == ("drawings", False, [])
    sent = Explorer(demo_workspace.root).sent("mine", question.dialogue_id, question.mention_id)
    assert (sent.system, sent.prompt, sent.image.tobytes()) == (
        question.system,
        question.prompt,
        image.tobytes(),
    )


def test_blocks_and_labels_are_world_state(run):
    for function in (lambda question: list(question.blocks.values()), lambda question: ["a0"]):
        info = run(function, boxes=None, replace=True).run.info
        assert (info.uses_world_state, info.images) == (True, None)


def test_a_fault_costs_only_its_target(run):
    calls = []

    def flaky(question):
        calls.append(question.mention_id)
        return [lambda: 1 / 0, object, lambda: A, lambda: B][len(calls) - 1]()

    made = run(flaky)
    assert [answer.status for answer in made.run.answers] == ["unparsable", "answered"]
    assert f"{calls[0]}: ZeroDivisionError: division by zero (in flaky, line " in made.warnings[0]
    assert "(object)" in made.warnings[1]
    assert [answer.status for answer in run(flaky, replace=True).run.answers] == [
        "answered",
        "unparsable",
        "answered",
    ]
    with pytest.raises(MdcrError, match="answered for no target: AttributeError"):
        run(lambda question: question.gold, name="other")


def test_a_run_resumes_unless_its_function_was_edited(run):
    calls = []

    def model(question, box):
        calls.append(box)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return [(box, 0.5)] if len(calls) > 1 else list(question.blocks)[:1]

    with pytest.raises(KeyboardInterrupt):
        run(partial(model, box=tuple(A)))
    assert run(partial(model, box=tuple(B))).warnings == []
    assert len(calls) == 3 + 3
    made = run(partial(model, box=tuple(A)), replace=True)
    assert len(calls) == 3 + 3 + 1 and "reused (2)" in made.warnings[0]
    assert made.run.info.uses_world_state and made.run.answers[0].labels
    assert [(answer.boxes, answer.scores) for answer in made.run.answers[1:]] == [([Box(*A)], [0.5])] * 2


SOURCE = """
import functools
PROMPT, calls = "find", 0
def helper(x): return x + 1
class Model:
    def __call__(self, question): return self.guess()
    def guess(self): return 10
@functools.lru_cache
def model(question, top=5):
    global calls
    calls += 1
    return [helper(n) for n in (2, 3) if question in {"a", "b"}], PROMPT, Model()(question)
"""


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        ("(2, 3)", "(2, 4)", True),
        ("x + 1", "x - 1", True),
        ('"find"', '"seek"', True),
        ("top=5", "top=6", True),
        ("return 10", "return 11", True),
        ('"find", 0', '"find", 7', False),
        ("    global calls", "\n    # A remark.\n    global calls", False),
    ],
)
def test_which_edits_make_another_function(old, new, differs):
    def digest(source):
        exec(source, names := {"__name__": "notebook"})
        return code_digest(names["model"])

    assert (digest(SOURCE) != digest(SOURCE.replace(old, new))) == differs


def test_bare_numbers_wait_for_their_convention(run):
    calls = []

    def model(question):
        calls.append(question)
        return A

    with pytest.raises(ConventionNeededError, match="boxes="):
        run(model, boxes=None)
    assert (run(model, boxes="xywh").run.answers[0].boxes, len(calls)) == ([(10, 20, 120, 240)], 3)


def test_links_with_faults_and_resumption(run):
    calls = []

    def link(question):
        calls.append(question)
        first, second = question.mentions[:2]
        if len(calls) == 3:
            raise KeyboardInterrupt
        if len(calls) == 4:
            return [[[0, len(question.words)]]]
        return (
            np.array([[first, second]])
            if len(calls) == 1
            else {"clusters": [], "bridging": [(second, first)]}
        )

    with pytest.raises(KeyboardInterrupt):
        run(link, task="links")
    made = run(link, task="links")
    assert made.run.answers[0].clusters == [calls[0].mentions[:2]]
    assert made.run.answers[1].bridging == [tuple(calls[1].mentions[1::-1])]
    assert (len(made.run.answers), made.run.info.gold_mentions) == (2, True)
    assert "is outside its dialogue" in made.warnings[1]
    assert not run(lambda question: [[(0, 0), (1, 1)]], task="links", replace=True).run.info.gold_mentions


def test_progress_is_shown_and_misuse_is_refused_at_once(demo_workspace, capsys):
    explorer = Explorer(demo_workspace.root)
    assert explorer.predict(lambda question: None, limit=2, concurrency=2) == "lambda"
    assert "2/2" in capsys.readouterr().err

    async def waits(question):
        return None

    for function, options, cause in [
        (lambda: None, {}, "one argument"),
        (waits, {}, "async"),
        (print, {"seed": 1}, "takes no --seed"),
        (print, {"max_tokens": 1}, "takes no --max-tokens"),
        (print, {"task": "links", "history": 1}, "takes no --history"),
        ("random", {"task": "links"}, "predicts boxes"),
    ]:
        with pytest.raises(MdcrError, match=cause):
            explorer.predict(function, name="other", **options)
