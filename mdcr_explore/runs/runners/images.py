"""The image that a model is shown."""

import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import FileError
from mdcr_explore.files import read_bytes
from mdcr_explore.scene.drawing import draw_frame


@dataclass(frozen=True, slots=True)
class ModelImage:
    """The corpus's screenshot if there is one, else a drawing from the Builder's pose."""

    dialogue: Dialogue
    frame: int
    labelled: bool
    screenshot: Path | None

    @property
    def kind(self) -> str:
        return "screenshot" if self.screenshot else "drawing"

    def opened(self) -> Image.Image:
        if self.screenshot is None:
            return draw_frame(self.dialogue, self.frame, labels=self.labelled).convert("RGB")
        try:
            return Image.open(io.BytesIO(self.png())).convert("RGB")
        except (OSError, Image.DecompressionBombError) as error:
            raise FileError(self.screenshot, "not a readable image") from error

    def png(self) -> bytes:
        if self.screenshot:
            return read_bytes(self.screenshot, limits.CORPUS_FILE_BYTES)
        buffer = io.BytesIO()
        self.opened().save(buffer, "PNG", compress_level=3)
        return buffer.getvalue()

    def identity(self) -> bytes:
        """Differs when the pixels would, and costs no drawing."""
        if self.screenshot:
            return self.png()
        # Journals on users' disks depend on this text, and so on the names and fields of Pose and Block.
        scene = self.dialogue.pose_in(self.frame), self.dialogue.blocks_in(self.frame), self.labelled
        return repr(scene).encode()


def images_seen(images: list[ModelImage]) -> str | None:
    kinds = {image.kind for image in images}
    return "both" if len(kinds) > 1 else next((f"{kind}s" for kind in kinds), None)
