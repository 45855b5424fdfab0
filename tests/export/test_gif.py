import io
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageSequence

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.figure import Display, Prediction
from mdcr_explore.export.gif import animate
from mdcr_explore.export.gif.encoding import encode
from mdcr_explore.export.gif.storyboard import pose_between, storyboard
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Camera
from mdcr_explore.scene.drawing import view_picture
from mdcr_explore.scene.illustration import Scene, illustrate
from mdcr_explore.scene.raster import to_image
from tests.support.annotation import unlinked
from tests.support.needs import BELL_DIALOGUE

WORDS = [
    "lay",
    "three",
    "blocks",
    "in",
    "a",
    "row",
    "added",
    "added",
    "added",
    "this",
    "one",
    "?",
    "added",
    "yes",
]
DIALOGUE = Dialogue(
    "made-up",
    WORDS,
    utterances=[],
    actions=[],
    lines=[
        Line(0, 6, 0, 0, speaker="architect"),
        Line(6, 9, 0, 3, is_action=True),
        Line(9, 12, 1, 4, speaker="builder"),
        Line(12, 13, 1, 5, is_action=True),
        Line(13, 14, 2, 5, speaker="architect"),
    ],
    coreference=unlinked(
        Mention(
            "markable_1", [9, 10], "this one", {}, frame=3, gold=[GoldBlock("a1", Box(600, 300, 750, 450))]
        )
    ),
    blocks=[Block(f"a{x}", (x - 1, 0, 0), "blue", placed) for x, placed in enumerate([1, 2, 3, 5])],
    poses=[Pose(frame / 3, 2, -4, (350 + 5 * frame) % 360, 20) for frame in range(6)],
    structure=[],
    layers={"reference"},
)
PREDICTIONS = {"markable_1": [Prediction("guesser", [Box(100, 100, 400, 400)], 0, "")]}
VIEW_HEIGHT = 218
poses = st.builds(
    Pose, st.floats(-9, 9), st.floats(0.5, 9), st.floats(-9, 9), st.floats(-999, 999), st.floats(-90, 90)
)


def frames_of(gif):
    return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


def shows(frame, colour):
    return (frame[:VIEW_HEIGHT] == ImageColor.getrgb(colour)).all(2).sum() > 20


@pytest.fixture(scope="module")
def gif():
    return animate(DIALOGUE, predictions=PREDICTIONS, credit="The credit.", width=400)


def test_it_loops_with_the_planned_timing(gif):
    image = Image.open(io.BytesIO(gif))
    assert (image.format, image.width, image.info["loop"]) == ("GIF", 400, 0)
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(image)]
    assert durations == [shot.milliseconds for shot in storyboard(DIALOGUE, 0, 2)]


def test_pictures_that_are_the_same_become_one_with_their_whole_time():
    sky, floor = (Image.new("RGB", (8, 8), colour) for colour in (palette.SKY, palette.FLOOR))
    for pictures, expected in [
        ([sky], [100]),
        ([sky, sky], [200]),
        ([sky, floor, floor, sky], [100, 200, 100]),
    ]:
        image = Image.open(io.BytesIO(encode((picture, 100) for picture in pictures)))
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(image)] == expected
        assert image.convert("RGB").tobytes() == sky.tobytes()


def test_boxes_show_on_the_targets_own_frame_alone(gif):
    for shot, frame in zip(storyboard(DIALOGUE, 0, 2), frames_of(gif), strict=True):
        assert shows(frame, palette.GOLD) == shows(frame, palette.PREDICTED[0]) == bool(shot.target)
    assert [(s.frame, s.pose) for s in storyboard(DIALOGUE, 0, 2) if s.target] == [(3, DIALOGUE.poses[3])]


def test_without_a_log_no_box_is_drawn():
    frames = frames_of(animate(replace(DIALOGUE, poses=[]), predictions=PREDICTIONS, credit="", width=400))
    assert not any(shows(frame, palette.PREDICTED[0]) for frame in frames)


def test_differences_add_up_to_the_last_scene(gif):
    scene = illustrate(Scene(Camera(DIALOGUE.poses[5]), DIALOGUE.blocks_in(5)))
    error = np.abs(frames_of(gif)[-1][:VIEW_HEIGHT] - np.asarray(to_image(view_picture(scene), 400), int))
    assert np.median(error) == 0 and error.max() < 60


def test_flat_colours_keep_their_place_in_the_palette():
    faces = [shade for axes in palette.SOFT_FACES.values() for sides in axes for shade in sides]
    for colour in [*faces, *palette.SHADOWS, palette.GOLD, palette.GOLD_CASING, *palette.PREDICTED]:
        [frame] = frames_of(encode([(Image.new("RGB", (1, 1), colour), 100)]))
        assert frame[0, 0].tolist() == pytest.approx(ImageColor.getrgb(colour), abs=4)


@pytest.mark.parametrize(("quiz", "has_ghosts"), [("off", True), ("phrase", False)])
def test_an_instruction_is_read_beside_its_response_unless_a_quiz_hides_it(quiz, has_ghosts):
    display = Display(quiz=quiz, response=True)
    first, *others = frames_of(animate(DIALOGUE, last_step=0, credit="", width=400, display=display))
    ghost = palette.mixed(palette.FLOOR, palette.SOFT_FACES["blue"][2][0], palette.GHOST_OPACITY)
    assert shows(first, ghost) == has_ghosts
    assert all((frame[VIEW_HEIGHT:] == first[VIEW_HEIGHT:]).all() for frame in others)


def test_a_caption_holds_still_until_the_next_one(gif):
    captions = {}
    for shot, frame in zip(storyboard(DIALOGUE, 0, 2), frames_of(gif), strict=True):
        captions.setdefault((shot.line.step, bool(shot.target)), set()).add(frame[VIEW_HEIGHT:].tobytes())
    assert [len(versions) for versions in captions.values()] == [1] * 4
    assert len(set.union(*captions.values())) == 4


def test_blocks_appear_one_by_one_and_the_last_line_is_acted_on():
    counts = [len(DIALOGUE.blocks_in(shot.frame)) for shot in storyboard(DIALOGUE, 0, 0)]
    assert counts == sorted(counts) and set(counts) == {0, 1, 2, 3}


def test_longer_lines_stay_longer():
    long, short = (storyboard(DIALOGUE, step, step)[0].milliseconds for step in (0, 1))
    assert long > short >= 1000


@given(poses, poses, st.floats(0, 1))
def test_a_glide_joins_its_ends_the_short_way_above_the_floor(start, end, share):
    assert pose_between(start, end, 0) == pytest.approx(start, abs=1e-6)
    arrived = pose_between(start, end, 1)
    assert arrived._replace(yaw=end.yaw) == pytest.approx(end, abs=1e-6)
    assert np.cos(np.radians(arrived.yaw - end.yaw)) == pytest.approx(1)
    between = pose_between(start, end, share)
    assert abs(between.yaw - start.yaw) <= 180 + 1e-6 and between.y > 0


def test_progress_counts_every_picture():
    reports = []
    gif = animate(
        DIALOGUE, first_step=1, credit="", width=200, progress=lambda *report: reports.append(report[1:])
    )
    total = len(frames_of(gif))
    assert reports == [(done, total) for done in range(1, total + 1)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"first_step": -1}, "no step -1"),
        ({"first_step": 3}, "from 0 to 2"),
        ({"last_step": 3}, "no step 3"),
        ({"first_step": 2, "last_step": 1}, "comes before"),
        ({"width": 0}, "pixels wide"),
    ],
)
def test_impossible_requests_are_refused(options, message):
    with pytest.raises(MdcrError, match=message):
        animate(DIALOGUE, credit="", **options)


def test_a_silent_dialogue_is_refused():
    with pytest.raises(MdcrError, match="nothing is said"):
        animate(replace(DIALOGUE, lines=[]), credit="")


def test_eight_real_utterances_make_a_small_file(real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    assert len(animate(dialogue, first_step=len(dialogue.spoken_lines) - 8, credit="")) < 1_500_000


def test_every_demo_target_and_line_has_its_turn(demo_dialogues):
    for dialogue, _ in demo_dialogues.values():
        shots = storyboard(dialogue, 0, len(dialogue.spoken_lines) - 1)
        assert {shot.target.id for shot in shots if shot.target} == {target.id for target in dialogue.targets}
        assert {shot.line.step for shot in shots} == set(range(len(dialogue.spoken_lines)))


def test_a_quiz_ends_before_the_builder_acts_on_the_last_line():
    options = {"first_step": 1, "last_step": 1, "predictions": PREDICTIONS, "credit": "", "width": 400}
    quiz = frames_of(animate(DIALOGUE, display=Display(quiz="model"), **options))
    assert shows(quiz[-1], palette.PREDICTED[0]) and not any(shows(frame, palette.GOLD) for frame in quiz)
    assert not shows(frames_of(animate(DIALOGUE, **options))[-1], palette.PREDICTED[0])


def test_a_dialogue_with_only_a_log_is_marked():
    options = {"last_step": 0, "width": 400}
    log_only = animate(replace(DIALOGUE, is_log_only=True), credit="MDC.", **options)
    marked = "This dialogue has no reference annotation. MDC."
    assert log_only == animate(DIALOGUE, credit=marked, **options)
