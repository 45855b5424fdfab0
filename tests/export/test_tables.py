import csv
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.export.csv import rows_to_csv
from mdcr_explore.export.tables import to_csv, to_latex


def read_back(text):
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+cmd|x", "-2+3", "@SUM(1)", "  =1", "\t=1", "\n=1"])
def test_formulas_are_defused(text):
    assert read_back(rows_to_csv([text], [[text]])) == [[f"'{text}"]] * 2


def test_numbers_and_harmless_words_are_left_alone():
    assert read_back(rows_to_csv(["a"], [[-1.5], ["-"], ["-5"], ["a=b"]]))[1:] == [
        ["-1.5"],
        ["-"],
        ["-5"],
        ["a=b"],
    ]


@given(st.text(alphabet="=a,\"\r\n' "), st.sampled_from(["\n", "\r\n"]))
def test_text_never_leaves_its_cell(text, line_end):
    (_, (cell, last)) = read_back(rows_to_csv(["a", "b"], [[text, "end"]], line_end))
    assert last == "end" and (cell == "=" or not cell.lstrip().startswith("="))


def test_frames_keep_missing_values_and_accents():
    frame = pd.DataFrame({"a": ["é", None], "b": [float("nan"), 2.0]})
    assert to_csv(frame) == "\ufeffa,b\r\né,\r\n,2.0\r\n".encode()


def test_latex_escapes_text():
    assert r"a\_b \& \textbackslash{}input\{x\} 5\% & 0.3 \\" in to_latex(
        pd.DataFrame({"run": [r"a_b & \input{x} 5%"], "x": [0.26]})
    )


def test_latex_spells_the_greek_letters_and_signs_that_pdflatex_refuses():
    assert r"$\tau$$\geq$0.7, $\lambda$, $\omega$" in to_latex(pd.DataFrame({"group": ["τ≥0.7, λ, ω"]}))


def test_latex_keeps_quotes_and_repeated_hyphens_and_drops_control_characters():
    latex = to_latex(pd.DataFrame({"run": ['qwen--7b "v2" `x', "a\r\r\x1bb"]}))
    assert r'qwen-{}-7b \texttt{"}v2\texttt{"} \textasciigrave{}x' in latex and "a   b" in latex
