"""The commands of the ablation in docs/guides/experiments.md, run as written, against a server on loopback."""

import random
import re
import shutil
import subprocess
import zlib

import pytest
from PIL import Image
from typer.testing import CliRunner

from mdcr_explore import Explorer
from mdcr_explore.cli.main import command_line
from mdcr_explore.export.comparison import p_text
from tests.support.chat_server import chat_server, completion
from tests.support.needs import ROOT

GUIDE = (ROOT / "docs/guides/experiments.md").read_text("utf-8")
SCRIPT = re.search(r"```sh\n(ask=.*?)```", GUIDE, re.DOTALL)[1]


def by_prompt_and_seed(request):
    chance = random.Random(zlib.crc32(f"{request.question}{request.body['seed']}".encode()))
    left, top = chance.randrange(200, 500), chance.randrange(200, 500)
    return completion(f"({left},{top}),({left + 250},{top + 350})")


def commands(url):
    """Each command's arguments as bash expands them, and the file that it redirects to."""
    script = re.sub(r"http://127\.0\.0\.1:\d+/v1", url, SCRIPT).replace(" > ", " '>' ")
    echo = "mdcr-explore() { printf '%s\\t' \"$@\"; echo; }\n"
    for line in subprocess.check_output(["bash", "-ec", echo + script], text=True).splitlines():
        arguments, _, file = line.strip().partition("\t>\t")
        yield arguments.split("\t"), file


@pytest.mark.skipif(not shutil.which("bash"), reason="the commands are for a POSIX shell")
def test_three_prompts_by_two_seeds_become_a_table_and_a_figure(demo_copy, tmp_path, monkeypatch):
    # Each request draws a scene, so two dialogues keep this quick.
    for path in list(demo_copy.rglob("demo-C90[1-4]*.*")):
        path.unlink()
    Explorer().build(demo_copy, logs=demo_copy)
    monkeypatch.chdir(tmp_path)
    with chat_server() as server:
        server.reply = by_prompt_and_seed
        script = list(commands(server.url))
        assert len(script) <= 10
        for arguments, file in script:
            done = CliRunner().invoke(command_line(), arguments, catch_exceptions=False)
            assert done.exit_code == 0, done.output
            if file:
                (tmp_path / file).write_text(done.stdout, "utf-8")
    assert {(r.body["seed"], r.body["temperature"]) for r in server.requests} == {(1, 0.7), (2, 0.7)}

    table, explorer = (tmp_path / "table.tex").read_text("utf-8"), Explorer()
    assert table.count(r"\begin{tabular}") == 1
    assert table.isascii()
    for group in ("whole", "short", "spoken"):
        scores = explorer.score(f"{group}-1", f"{group}-2")["miou"] * 100
        assert scores.std() > 0
        assert rf"{group} & 2 & {scores.mean():.1f} $\pm$ {scores.std():.1f} &" in table
    for row in explorer.compare("whole", "short", "spoken").itertuples():
        assert re.search(
            rf"^{row.second} .* & {p_text(row.p_value)} & {p_text(row.p_corrected)} ", table, re.M
        )
    assert "corrected for 2 comparisons by Holm's method" in table
    assert Image.open(tmp_path / "figure.png").width == 2700
