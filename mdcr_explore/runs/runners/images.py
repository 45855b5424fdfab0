"""The image that a model is shown."""

import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PIL import Image

from mdcr_explore import limits
from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import IMAGE_WIDTH
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import FileError
from mdcr_explore.files import read_bytes
from mdcr_explore.scene.camera import DEFAULT_POSE
from mdcr_explore.scene.drawing import scene_shapes, view_picture
from mdcr_explore.scene.raster import to_image


@dataclass(slots=True)
class ModelImage:
    """The corpus's screenshot if there is one, else a drawing from the Builder's pose."""

    dialogue: Dialogue
    frame: int
    labelled: bool
    screenshot: Path | None
    _png: bytes | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def kind(self) -> str:
        return "screenshot" if self.screenshot else "drawing"

    @property
    def is_encoded(self) -> bool:
        return self._png is not None

    def painter(self) -> Callable[[], Image.Image]:
        """Returns a function that makes the image.

        That function holds only the scene, and nothing of the annotation.
        """
        if self.screenshot:
            return partial(_decoded, self.screenshot, self.png())
        pose = self.dialogue.pose_in(self.frame) or DEFAULT_POSE
        return partial(_drawn, pose, self.dialogue.blocks_in(self.frame), self.labelled)

    def opened(self) -> Image.Image:
        return self.painter()()

    def png(self) -> bytes:
        """Encodes the image once, so that the bytes kept with a run are those that its model was sent."""
        if self._png is None:
            self._png = self._encoded()
        return self._png

    def _encoded(self) -> bytes:
        if self.screenshot:
            return read_bytes(self.screenshot, limits.CORPUS_FILE_BYTES)
        buffer = io.BytesIO()
        self.opened().save(buffer, "PNG", compress_level=3)
        return buffer.getvalue()

    def identity(self) -> bytes:
        """Returns bytes that change whenever the pixels would, without drawing the image."""
        if self.screenshot:
            return self.png()
        # Journals on users' disks depend on this text, and so on the names and fields of Pose and Block.
        scene = self.dialogue.pose_in(self.frame), self.dialogue.blocks_in(self.frame), self.labelled
        return repr(scene).encode()


def _drawn(pose: Pose, blocks: Iterable[Block], labelled: bool) -> Image.Image:
    return to_image(view_picture(scene_shapes(pose, blocks, labels=labelled)), IMAGE_WIDTH).convert("RGB")


def _decoded(screenshot: Path, png: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(png)).convert("RGB")
    except (OSError, Image.DecompressionBombError) as error:
        raise FileError(screenshot, "not a readable image") from error


def images_seen(images: list[ModelImage]) -> str | None:
    kinds = {image.kind for image in images}
    return "both" if len(kinds) > 1 else next((f"{kind}s" for kind in kinds), None)
