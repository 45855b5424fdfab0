import re

import pytest

from mdcr_explore.viewer import assets
from tests.support.needs import ROOT

JOINED_ENTRIES = ["entries/dialogue.js", "entries/cards.js", "entries/offline.js"]
WHOLE_SCRIPTS = {"entries/component.js", "entries/links.js"}


@pytest.mark.parametrize("entry", JOINED_ENTRIES)
def test_joining_leaves_no_import_and_only_the_entrys_exports(entry):
    script = assets.script(entry)
    assert not re.search(r"^import ", script, re.MULTILINE)
    assert script.count("\nexport ") == assets.modules()[entry].count("\nexport ")
    assert "</script" not in script


def test_every_imported_name_is_exported_by_a_module_that_comes_earlier():
    for script in map(assets.script, JOINED_ENTRIES):
        for names, path in re.findall(r'const \{([^}]*)\} = modules\["(.*?)"\]', script):
            assert script.index(f'modules["{path}"] =') < script.index(f'= modules["{path}"]')
            for name in re.findall(r"\w+", names):
                assert re.search(rf"^export .*?\b{name}\b", assets.modules()[path], re.MULTILINE), (
                    path,
                    name,
                )


def test_every_module_is_used():
    used = {
        path for entry in JOINED_ENTRIES for path in re.findall(r'modules\["(.*?)"\]', assets.script(entry))
    }
    assert set(assets.modules()) == {*used, *JOINED_ENTRIES, *WHOLE_SCRIPTS}


def test_no_module_parses_markup():
    assert [
        path for path, text in assets.modules().items() if re.search(r"(inner|outer|Adjacent)HTML", text)
    ] == []


def test_every_url_parameter_is_documented():
    source = assets.modules()["state/url.js"]
    names = re.findall(r"^  (\w+): \[", source, re.MULTILINE)
    names += re.findall(r'"(\w+)"', "".join(re.findall(r"const (?:TEXTS|NUMBERS) = .*", source)))
    manual = (ROOT / "docs" / "viewer.md").read_text(encoding="utf-8")
    assert len(names) > 10
    assert [name for name in [*names, "run", "cases"] if f"`{name}`" not in manual] == []
