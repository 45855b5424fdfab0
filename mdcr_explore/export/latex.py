"""Escapes users' and models' text for LaTeX."""

import re
import unicodedata

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu "
    "nu xi pi rho sigma tau upsilon phi chi psi omega"
)
# pdflatex stops at these, which are usual in the name of an experiment.
_MATHS = {
    **dict(zip("αβγδεζηθικλμνξπρστυφχψω", _GREEK.split(), strict=True)),
    **{"Δ": "Delta", "Σ": "Sigma", "≤": "leq", "≥": "geq", "≈": "approx", "≠": "neq", "∞": "infty"},
}
_LATEX = {
    **{character: f"$\\{name}$" for character, name in _MATHS.items()},
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{'"': r'\texttt{"}', "`": r"\textasciigrave{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}"},
    **{"–": "--", "−": "$-$", "†": r"\dag{}", "‡": r"\ddag{}", "³": "$^3$", "±": r"$\pm$"},
}
# LaTeX's default fonts set these as other glyphs, join them into ligatures, or lack them.
_AS_TYPED = {
    **_LATEX,
    **{"–": r"\textendash{}", "—": r"\textemdash{}"},
    **{"\N{LEFT SINGLE QUOTATION MARK}": "{`}", "’": "{'}", "“": "{``}", "”": "{''}"},
    **{"…": r"\ldots{}", "×": r"$\times$"},
    **{"ß": r"\ss{}", "æ": r"\ae{}", "Æ": r"\AE{}", "œ": r"\oe{}", "ø": r"\o{}", "Ø": r"\O{}", "ł": r"\l{}"},
    **{"Ł": r"\L{}", "°": r"\textdegree{}", "£": r"\pounds{}", "€": r"\texteuro{}"},
    **{"¿": r"\textquestiondown{}", "¡": r"\textexclamdown{}"},
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_BETWEEN_A_LIGATURE = re.compile(r"(?<=-)(?=-)|(?<=')(?=')|(?<=,)(?=,)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def escaped(text: str) -> str:
    """Escapes the text of a table's cell. Letters outside ASCII are left for the document's own setup to handle."""
    pieces = _BETWEEN_A_LIGATURE.split(_CONTROL.sub(" ", text))
    return "{}".join(piece.translate(str.maketrans(_LATEX)) for piece in pieces)


def as_typed(text: str) -> str:
    """Escapes text as ASCII that pdflatex can set with no package.

    A character that it lacks is shown as its code point.
    """
    return _BETWEEN_A_LIGATURE.sub("{}", "".join(map(_character, unicodedata.normalize("NFC", text))))


def _character(character: str) -> str:
    if character.isspace():
        return " "
    if character in _AS_TYPED:
        return _AS_TYPED[character]
    if character.isascii() and character.isprintable():
        return character
    decomposed = unicodedata.normalize("NFD", character)
    letter, accent = decomposed[0], decomposed[1:]
    if letter.isascii() and letter.isalpha() and accent in _ACCENTS:
        return f"\\{_ACCENTS[accent]}{{{letter}}}"
    return rf"\texttt{{<U+{ord(character):04X}>}}"
