import gc
import os
import shutil
import sys

import pytest
from filelock import FileLock
from hypothesis import settings

from mdcr_explore.corpus.origin import DEMO_DISCOURSE, DEMO_ROOT
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.store.processes import collect_less_often
from mdcr_explore.store.workspace import Workspace
from tests.support.chat_server import chat_server
from tests.support.corpora import grounded
from tests.support.needs import ROOT, data_folder, lacking
from tests.support.quick import quick_tests

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# No test may reach upstream. Its addresses are https, so this makes git refuse them.
os.environ["GIT_ALLOW_PROTOCOL"] = "file:http"
for name in ("MDCR_SOURCE", "MDCR_LOGS_SOURCE", "MDCR_DISCOURSE_SOURCE"):
    os.environ.pop(name, None)

# The processes that tests start import this checkout, and must not each compile it again.
os.environ["PYTHONPATH"] = str(ROOT)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

collect_less_often()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in quick_tests(items):
        item.add_marker("quick")


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so the garbage collector need not look at them."""
    gc.freeze()


@pytest.fixture(scope="session")
def real_data():
    folder = data_folder()
    if not (folder / "mdc-r").is_dir():
        lacking("the real corpus is not here: set MDCR_TEST_DATA")
    return folder


@pytest.fixture(scope="session")
def real_dialogues(real_data):
    """Each id's dialogue and the views of its target frames."""
    return grounded(real_data / "mdc-r", real_data / "mdc", real_data / "msdc")


@pytest.fixture(scope="session")
def demo_dialogues():
    return grounded(DEMO_ROOT, DEMO_ROOT, DEMO_DISCOURSE)


@pytest.fixture(autouse=True)
def own_workspace(tmp_path, monkeypatch):
    """No test may touch the user's own workspace."""
    monkeypatch.setenv("MDCR_WORKSPACE", str(tmp_path / "workspace"))
    monkeypatch.delenv("MDCR_READ_ONLY", raising=False)


@pytest.fixture
def server(monkeypatch):
    """A scripted chat endpoint on loopback."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with chat_server() as server:
        yield server


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Returns the folder of a name, which `fill(folder)` makes for whichever worker asks first."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "made-once"
    shared.mkdir(exist_ok=True)

    def folder_of(name, fill):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                fill(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(scope="session")
def built_template(made_once, tmp_path_factory):
    """Returns this worker's copy of a built workspace, since even reading one may write to its cache."""

    def built(name, corpus, logs, **options):
        def build(folder):
            build_corpus(Workspace(folder), corpus, logs, strict=True, **options)

        return shutil.copytree(made_once(name, build), tmp_path_factory.mktemp(name), dirs_exist_ok=True)

    return built


@pytest.fixture(scope="session")
def demo_workspace_template(built_template):
    return built_template("demo", DEMO_ROOT, DEMO_ROOT, discourse=DEMO_DISCOURSE)


@pytest.fixture(scope="session")
def real_workspace_template(built_template, real_data):
    return built_template("real", real_data / "mdc-r", real_data / "mdc", discourse=real_data / "msdc")


@pytest.fixture(scope="session")
def all_logs(made_once, real_data):
    archive = real_data / "mdc-all.tar.xz"
    return made_once("logs", lambda folder: shutil.unpack_archive(archive, folder, filter="data"))


@pytest.fixture(scope="session")
def whole_workspace_template(built_template, real_data, all_logs):
    """All of MDC, with its discourse."""
    return built_template(
        "whole", real_data / "mdc-r", all_logs, discourse=real_data / "msdc", all_dialogues=True
    )


@pytest.fixture
def demo_copy(tmp_path):
    return shutil.copytree(DEMO_ROOT, tmp_path / "mon corpus d'été [1]")


@pytest.fixture
def demo_workspace(tmp_path, demo_workspace_template):
    return Workspace(shutil.copytree(demo_workspace_template, tmp_path / "workspace", dirs_exist_ok=True))


@pytest.fixture
def real_workspace(tmp_path, real_workspace_template):
    return Workspace(shutil.copytree(real_workspace_template, tmp_path / "workspace", dirs_exist_ok=True))


@pytest.fixture
def whole_workspace(tmp_path, whole_workspace_template):
    return Workspace(shutil.copytree(whole_workspace_template, tmp_path / "workspace", dirs_exist_ok=True))
