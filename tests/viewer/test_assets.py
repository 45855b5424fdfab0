import re
from urllib.parse import unquote

import pytest

from mdcr_explore.viewer import assets

ENTRIES = [
    "review/mode.js",
    "entries/dialogue.js",
    "entries/cards.js",
    "entries/hits.js",
    "entries/pacts.js",
    "entries/offline.js",
    "entries/notebook.js",
]
COMPONENT_SCRIPTS = [
    "entries/component.js",
    "entries/download.js",
    "entries/leave.js",
    "entries/parameter.js",
    "entries/reveal.js",
    "entries/navigation.js",
]


def code_lines(text):
    """Those with no JSDoc on them, and without the paths that they import."""
    lines = [line.strip() for line in re.sub(r'from "[^"]+";', "", text).splitlines()]
    return [line for line in lines if line and "/**" not in line and not line.startswith("*")]


def test_the_import_map_holds_each_modules_code_and_all_that_they_import():
    imports = assets.import_map("entries/offline.js")["imports"]
    named = {"entries/offline.js"}
    for path, url in imports.items():
        assert not set(url) & set("<#\n"), path
        text = unquote(url.partition(",")[2])
        kept = iter(code_lines(text))
        assert all(line in kept for line in code_lines(assets.modules()[path])), path
        named.update(re.findall(r'from "([^"]+)";', text))
    assert named == set(imports)


def test_an_exported_file_holds_no_code_that_makes_requests():
    assert [
        path for path in assets.needed_by("entries/offline.js") if "fetch(" in assets.modules()[path]
    ] == []


@pytest.mark.parametrize("script", COMPONENT_SCRIPTS)
def test_a_script_that_streamlit_inlines_imports_nothing(script):
    assert assets.needed_by(script) == (script,)


def test_every_module_is_used():
    assert set(assets.modules()) == {
        path for entry in (*ENTRIES, *COMPONENT_SCRIPTS, assets.UNPACKER) for path in assets.needed_by(entry)
    }


def test_review_code_is_in_no_exported_file_and_the_app_loads_it_only_when_used():
    def review_modules(entry):
        return {path for path in assets.needed_by(entry) if path.startswith("review/")}

    assert review_modules("entries/offline.js") == set()
    assert review_modules("entries/dialogue.js") == {"review/gold-picker.js", "review/launcher.js"}


def test_no_module_parses_markup():
    assert [
        path for path, text in assets.modules().items() if re.search(r"(inner|outer|Adjacent)HTML", text)
    ] == []
