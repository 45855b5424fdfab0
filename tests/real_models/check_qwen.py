"""The in-process runner on Qwen2-VL's architecture. Run with `make check-qwen`."""

import pytest
import transformers

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS
from tests.real_models.tiny_qwen import END, save_tiny_qwen
from tests.support.chat_server import BOX
from tests.support.cli import cli, cli_json

FEW_PIXELS = 100_000
PATCH = 14

pytestmark = pytest.mark.filterwarnings("error::FutureWarning")


@pytest.fixture
def run(demo_workspace, tmp_path):
    def run(says="", **options):
        usual = {"name": "tiny", "limit": 2, "boxes": "qwen2-vl", "max_pixels": FEW_PIXELS, "device": "cpu"}
        folder = save_tiny_qwen(tmp_path / "tiny", says)
        predict(demo_workspace, folder, PredictOptions(**usual | options))
        return demo_workspace.snapshot().load_run("tiny")

    return run


@pytest.fixture
def inputs(monkeypatch):
    """What each call of the library's `generate` was given."""
    seen, generate = [], transformers.Qwen2VLForConditionalGeneration.generate

    def watched(model, **given):
        seen.append(given)
        return generate(model, **given)

    monkeypatch.setattr(transformers.Qwen2VLForConditionalGeneration, "generate", watched)
    return seen


def test_noise_is_saved_and_scored_from_the_command_line(demo_workspace, tmp_path):
    folder = save_tiny_qwen(tmp_path / "tiny")
    done = cli("predict", folder, "--limit", 2, "--max-tokens", 8, "--boxes", "qwen2-vl", "--device", "cpu")
    assert "cut short" in done.stderr
    answers = demo_workspace.snapshot().load_run("tiny").answers
    assert [(answer.status, answer.is_cut_short) for answer in answers] == [("unparsable", True)] * 2
    assert cli_json("score", "tiny")[0]["unparsable"] == 2


@pytest.mark.parametrize(("most", "size"), [(MAX_PIXELS, (1372, 756)), (FEW_PIXELS, (420, 224))])
def test_the_model_gets_the_prompt_and_the_image_at_the_size_asked_for(run, inputs, tmp_path, most, size):
    saved = run(limit=1, max_tokens=1, max_pixels=most)
    [given] = inputs
    [(_, rows, columns)] = given["image_grid_thw"].tolist()
    assert (columns * PATCH, rows * PATCH) == size
    prompt = transformers.AutoTokenizer.from_pretrained(tmp_path / "tiny").decode(given["input_ids"][0])
    assert prompt.startswith("<|im_start|>system\n" + saved.info.settings["system_prompt"][:100])
    assert prompt.count("<|image_pad|>") == rows * columns // 4
    assert "<|vision_end|><dialogue>" in prompt and prompt.endswith("<|im_start|>assistant\n")


@pytest.mark.parametrize("end", [END, "<|endoftext|>"])
def test_box_tokens_survive_decoding_and_tell_the_convention(run, end):
    saved = run(BOX + end, boxes=None)
    assert saved.info.convention == "qwen2-vl"
    for answer in saved.answers:
        assert (answer.output, answer.is_cut_short) == (BOX, False)
        assert answer.boxes == [pytest.approx((136.6, 149, 683, 447))]


@pytest.mark.parametrize(("max_tokens", "is_cut"), [(21, True), (22, False)])
def test_a_reply_is_cut_unless_its_closing_token_fits(run, max_tokens, is_cut):
    [answer] = run(BOX + END, limit=1, max_tokens=max_tokens).answers
    assert (answer.output, answer.is_cut_short) == (BOX, is_cut)


def test_a_cut_in_the_reasoning_is_kept_when_the_run_is_resumed(run, inputs, monkeypatch):
    says = f"<think>Perhaps {BOX}, or the other one</think>{BOX}{END}"
    generate = transformers.Qwen2VLForConditionalGeneration.generate

    def fails_the_second_time(model, **given):
        if inputs:
            raise RuntimeError("out of memory")
        return generate(model, **given)

    with monkeypatch.context() as patch, pytest.raises(MdcrError, match="out of memory"):
        patch.setattr(transformers.Qwen2VLForConditionalGeneration, "generate", fails_the_second_time)
        run(says, max_tokens=45)
    answers = run(says, max_tokens=45).answers
    assert len(inputs) == 2
    assert [(a.status, a.boxes, a.is_cut_short) for a in answers] == [("unparsable", [], True)] * 2


def test_a_seed_decides_what_is_sampled_and_no_image_sends_none(run, inputs):
    def outputs(seed, limit=2):
        saved = run(
            seed=seed, limit=limit, temperature=1.0, max_tokens=6, no_image=True, history=1, replace=True
        )
        return [answer.output for answer in saved.answers]

    first = outputs(1)
    assert first[:1] == outputs(1, limit=1) != outputs(2, limit=1)
    assert not any("pixel_values" in given for given in inputs)
