"""A stretch of dialogue as a gb4e example."""

import re
import shutil
import string
import subprocess
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mdcr_explore
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.dialogue import Action, Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.example import example_of, set_out, to_gb4e
from mdcr_explore.export.example_brackets import brackets_of
from mdcr_explore.export.example_excerpt import excerpt_of
from mdcr_explore.export.latex import as_typed
from mdcr_explore.operations.review import decide
from tests.support.cli import cli
from tests.support.needs import BELL_DIALOGUE, ROOT, lacking

LIGHTHOUSE = "demo-C901-lighthouse"
ACTED = "added red@0,0,0"


def talk(*texts, mentions=(), links=()):
    """The players take turns. Mentions are lists of positions, and links are (anaphor, antecedent, kind)."""
    words, lines, actions, step = [], [], [], -1
    for text in texts:
        start = len(words)
        if text == ACTED:
            words.append(text)
            actions.append(Action(start, 0, "added", [("red", (0, 0, 0))]))
        else:
            words += text.split(" ")
            step += 1
        lines.append(Line(start, len(words), step, 0, text == ACTED, ("architect", "builder")[step % 2]))
    marked = [Mention(f"m{number}", list(positions), "") for number, positions in enumerate(mentions)]
    linked = [Link(marked[anaphor], marked[antecedent], kind) for anaphor, antecedent, kind in links]
    coreference = Coreference.from_links(marked, linked)
    return Dialogue("d_1", words, [], actions, lines, coreference, [], [], [], {"reference"})


def example(dialogue, focus=None, first=None, last=None, actions=True):
    mention = None if focus is None else dialogue.mentions[focus]
    stretch = excerpt_of(dialogue, mention, None, first, last, antecedents=first is None)
    return set_out(dialogue, stretch, mention, actions, "source")


def plain(chosen):
    forms = {"open": "[%s", "close": "]%s"}
    return ["".join(forms.get(kind, "%s") % text for kind, text in row.pieces) for row in chosen.rows]


def test_a_near_antecedent_is_reached_and_the_response_ends_the_stretch():
    lines = ("hi", "a tower", "ok", "ok", "raise it", "sure", ACTED, "bye")
    dialogue = talk(*lines, mentions=[[1, 2], [6]], links=[(1, 0, "identity")])
    rows = ["[a tower]1", "ok", "ok", "raise [it]1", "sure", "(Builder added 1 red block)"]
    assert plain(example(dialogue, 1)) == rows
    assert plain(example(dialogue, 1, actions=False)) == rows[:-1]
    assert plain(example(dialogue, 1, first=4, last=4)) == ["raise [it]1"]


def test_what_lies_before_a_far_antecedent_is_left_out():
    dialogue = talk("a tower", *["ok"] * 6, "its top", mentions=[[0, 1], [8, 9]], links=[(1, 0, "bridging")])
    chosen = example(dialogue, 1)
    assert plain(chosen) == ["[a tower]1", "…", "ok", "[its top]2"]
    assert chosen.small_print == "2 bridges to 1. (source; dialogue d_1, turns 0, 6–7)"


@pytest.mark.parametrize(
    ("antecedent", "anaphor", "rows"),
    [
        ([0, 1, 2], [1], ["[a [b]2 c]1", "d e"]),
        ([0, 1], [1, 2], ["[a]1a [[b]1b c]2", "d e"]),
        ([0, 2], [4], ["[a]1a b [c]1b", "d [e]2"]),
        ([0, 1], [0, 1], ["[a b]1,2 c", "d e"]),
        ([2, 3], [4], ["a b [c", "d]1 [e]2"]),
    ],
)
def test_awkward_mentions(antecedent, anaphor, rows):
    dialogue = talk("a b c", "d e", mentions=[antecedent, anaphor], links=[(1, 0, "bridging")])
    assert plain(example(dialogue, 1)) == rows


def test_a_plural_is_a_sum_only_when_all_its_parts_are_on_show():
    dialogue = talk("a", "b", "both", mentions=[[0], [1], [2]], links=[(2, 0, "split"), (2, 1, "split")])
    assert example(dialogue, 2).small_print.startswith("3 = 1 + 2. ")
    assert example(dialogue, 2, first=1).small_print.startswith("2 includes 1. ")


def test_only_recurring_things_are_bracketed_and_no_placeholder():
    links = [(3, 0, "identity"), (4, 1, "identity")]
    dialogue = talk("i it one", "you it", mentions=[[0], [1], [2], [3], [4]], links=links)
    dialogue.mentions[0].category = dialogue.mentions[3].category = "person"
    assert plain(example(dialogue)) == ["i [it]1 one", "you [it]1"]
    assert plain(example(replace(dialogue, layers=set()), 1)) == ["i it one", "you it"]


@pytest.mark.parametrize(
    ("first", "last", "named"), [(0, 9, "no step 9"), (-1, 1, "no step -1"), (1, 0, "after"), (1, 1, "m0")]
)
def test_a_wrong_range_is_named(first, last, named):
    with pytest.raises(MdcrError, match=named):
        example(talk("a", "b", mentions=[[0]]), 0, first, last)


@st.composite
def tangles(draw):
    word = st.text(st.sampled_from(string.punctuation) | st.characters(exclude_characters=" "), min_size=1)
    said = st.lists(word, min_size=1, max_size=4).map(" ".join)
    texts = [draw(said), *draw(st.lists(said | st.just(ACTED), max_size=5))]
    positions = st.sets(st.integers(0, len(talk(*texts).words) - 1), min_size=1).map(sorted)
    mentions = draw(st.lists(positions, min_size=1, max_size=6))
    end = st.integers(0, len(mentions) - 1)
    kind = st.sampled_from(["identity", "split", "bridging", "discourse_deixis"])
    return talk(*texts, mentions=mentions, links=draw(st.lists(st.tuples(end, end, kind), max_size=8)))


@given(tangles(), st.booleans())
def test_brackets_nest_and_any_text_stays_text(dialogue, actions):
    spans = brackets_of(dialogue, range(len(dialogue.words)), dialogue.mentions[0]).indices
    assert not any(a < c <= b < d for a, b in spans for c, d in spans)
    chosen = example(dialogue, 0, actions=actions)
    depth = 0
    for kind in (kind for row in chosen.rows for kind, _ in row.pieces):
        depth += (kind == "open") - (kind == "close")
        assert depth >= 0
    assert depth == 0
    latex = to_gb4e(chosen)
    assert latex.isascii() and len(latex.splitlines()) == len(chosen.rows) + 7
    bare = re.sub(r"\$(\\[a-zA-Z]+|-|\^3)\$|\\[^a-zA-Z]", "", latex.partition("\n")[2])
    assert not set(bare) & set("_^#%&$~") and bare.count("{") == bare.count("}")


def test_no_ligature_changes_what_was_typed():
    assert as_typed("a--b '' ?` é😀") == r"a-{}-b '{}' ?\textasciigrave{} \'{e}\texttt{<U+1F600>}"


@pytest.mark.parametrize("preamble", ["", r"\usepackage[T1]{fontenc}"])
def test_it_compiles_with_gb4e_alone(tmp_path, demo_dialogues, preamble):
    if (
        not shutil.which("pdflatex")
        or subprocess.run(["kpsewhich", "gb4e.sty"], capture_output=True).returncode
    ):
        lacking("pdflatex with gb4e is not installed: Debian has both in texlive-humanities")
    signs = [*string.punctuation, *map(chr, range(0xA1, 0x180)), *"–—‘’“”…€αΔ≤−†😀中\0"]  # noqa: RUF001
    hostile = talk(*(f"{sign}{sign} {sign}x" for sign in signs), mentions=[[0, 1]])
    examples = [example(hostile, 0, 0, len(signs) - 1), *(example(d) for d, _ in demo_dialogues.values())]
    body = "".join(map(to_gb4e, examples))
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass{{article}}{preamble}\usepackage{{gb4e}}\begin{{document}}{body}\end{{document}}"
    )
    command = ["pdflatex", "-draftmode", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout[-800:]
    assert "Missing character" not in (tmp_path / "paper.log").read_text(errors="replace")


def test_the_verb_the_api_and_the_docs_agree(demo_workspace, tmp_path):
    explorer, path = mdcr_explore.open_workspace(), tmp_path / "boat.tex"
    cli("export", "example", "--dialogue", LIGHTHOUSE, "--mention", 70, "-o", path)
    assert path.read_text() == explorer.example(LIGHTHOUSE, 70)
    assert path.read_text() in (ROOT / "docs" / "guides" / "export.md").read_text(encoding="utf-8")
    cli("export", "example", "--dialogue", LIGHTHOUSE, "--last-step", 9, "--no-actions", "-o", path)
    assert path.read_text() == explorer.example(LIGHTHOUSE, last_step=9, actions=False)
    assert path.read_text() != explorer.example(LIGHTHOUSE, last_step=9)


def test_latex_is_not_written_under_a_pictures_name(demo_workspace, tmp_path):
    done = cli("export", "example", "-o", tmp_path / "boat.PDF", check=False)
    assert done.returncode and "name a .tex file" in done.stderr
    assert not (tmp_path / "boat.PDF").exists()


def test_a_coders_links_are_bracketed_and_cited(demo_workspace):
    decide(demo_workspace, "a_b", Decision(LIGHTHOUSE, "markable_70", links=()))
    latex = mdcr_explore.open_workspace().example(LIGHTHOUSE, 70, gold="a_b")
    assert r"gold as corrected by a\_b" in latex and "{[}the boat]" not in latex


def test_a_chat_line_that_annotators_cut_is_whole_again(real_workspace):
    chosen = example_of(real_workspace.snapshot(), BELL_DIALOGUE, first_step=11, last_step=11)
    assert plain(chosen) == ["yes, one moment"]
    assert chosen.small_print == f"(MDC-R, Madge et al. 2025; dialogue {BELL_DIALOGUE}, turns 10–11)"


def test_a_dialogue_with_only_a_log_is_cited_as_mdc(whole_workspace):
    snapshot = whole_workspace.snapshot()
    (logged,) = (
        mdcr_explore.open_workspace().sql("SELECT min(dialogue_id) FROM dialogues WHERE log_only").iloc[0]
    )
    assert example_of(snapshot, logged, step=3).small_print.startswith("(MDC, Narayan-Chen")
