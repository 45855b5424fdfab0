import os
import shutil

import pytest
from hypothesis import settings

from mdcr_explore.corpus.origin import DEMO_DISCOURSE, DEMO_ROOT
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.store.workspace import Workspace
from tests.support.chat_server import chat_server
from tests.support.corpora import grounded
from tests.support.needs import data_folder, lacking

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# No test may reach upstream. Its addresses are https, so this makes git refuse them.
os.environ["GIT_ALLOW_PROTOCOL"] = "file:http"
for name in ("MDCR_SOURCE", "MDCR_LOGS_SOURCE", "MDCR_DISCOURSE_SOURCE"):
    os.environ.pop(name, None)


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


def built(folder, corpus, logs, **options):
    workspace = Workspace(folder)
    build_corpus(workspace, corpus, logs, strict=True, **options)
    return folder


@pytest.fixture(scope="session")
def demo_workspace_template(tmp_path_factory):
    return built(tmp_path_factory.mktemp("demo"), DEMO_ROOT, DEMO_ROOT, discourse=DEMO_DISCOURSE)


@pytest.fixture(scope="session")
def real_workspace_template(tmp_path_factory, real_data):
    return built(
        tmp_path_factory.mktemp("real"), real_data / "mdc-r", real_data / "mdc", discourse=real_data / "msdc"
    )


@pytest.fixture(scope="session")
def all_logs(tmp_path_factory, real_data):
    folder = tmp_path_factory.mktemp("logs")
    shutil.unpack_archive(real_data / "mdc-all.tar.xz", folder, filter="data")
    return folder


@pytest.fixture(scope="session")
def whole_workspace_template(tmp_path_factory, real_data, all_logs):
    """All of MDC, with its discourse."""
    folder = tmp_path_factory.mktemp("whole")
    return built(folder, real_data / "mdc-r", all_logs, discourse=real_data / "msdc", all_dialogues=True)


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
