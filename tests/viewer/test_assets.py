import re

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
    "entries/navigation.js",
]
COMPONENT_SCRIPTS = [
    "entries/first-load.js",
    "entries/component.js",
    "entries/download.js",
    "entries/leave.js",
    "entries/parameter.js",
    "entries/reveal.js",
]
WRAPPED = r'(?ms)^\$modules\["([^"]+)"\] \?\?= \(\(\) => \{\n(.*?)return \{ ([\w, ]*) \};\n\}\)\(\);$'


def code_lines(text):
    """Those with no JSDoc on them, and without their imports and the word `export`."""
    code = re.sub(r"(?m)^import [^;]+;|^export |import\(.*", "", text)
    lines = [line.strip() for line in code.splitlines()]
    return [line for line in lines if line and "/**" not in line and not line.startswith("*")]


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_script_holds_each_modules_code_after_all_that_it_imports(entry):
    exports = {}
    for path, code, names in re.findall(WRAPPED, assets.script(entry)):
        kept = iter(code_lines(code))
        assert all(line in kept for line in code_lines(assets.modules()[path])), path
        assert not re.search(r"(?m)^(import|export) ", code), path
        for imported, source in re.findall(r'const \{([^}]*)\} = \$modules\["(.+?)"\]', code):
            assert set(re.findall(r"(\w+)(?:: \w+)?", imported)) <= exports[source], path
        exports[path] = set(names.split(", "))
    assert tuple(exports) == assets.needed_by(entry)


def test_a_later_import_is_relative_to_the_script_that_holds_it():
    assert 'import("./../review/mode.js")' in assets.script("entries/dialogue.js")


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
