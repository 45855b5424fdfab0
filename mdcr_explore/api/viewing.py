"""Looking at a dialogue from a notebook."""

import io

from PIL import Image

from mdcr_explore.api.base import OnWorkspace
from mdcr_explore.arguments import checked
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.export.pictures import figure_of
from mdcr_explore.scene.drawing import draw_frame


class ViewingMethods(OnWorkspace):
    @checked
    def scene(self, dialogue_id: str, frame: int, *, labels: bool = False) -> Image.Image:
        """The Builder's view in the boxes' pixels: the screenshot if there is one, else our drawing.

        >>> explorer.scene("demo-C901-lighthouse", 20, labels=True).size
        (1366, 745)
        """
        snapshot = self._now()
        dialogue = snapshot.corpus.dialogue(dialogue_id)
        last = max(len(dialogue.poses) - 1, *(line.frame for line in dialogue.lines))
        if not 0 <= frame <= last:
            raise MdcrError(f"Dialogue {dialogue.id} has frames 0 to {last}, not {frame}.")
        if path := snapshot.screenshots.file(dialogue.id, frame, labels):
            try:
                with Image.open(path) as screenshot:
                    return screenshot.convert("RGB")
            except OSError as error:
                raise FileError(path, "not an image that can be read") from error
        return draw_frame(dialogue, frame, labels=labels)

    @checked
    def figure(self, dialogue_id: str, mention_id: str | int, *runs: str, utterances: int = 0) -> Image.Image:
        """A mention's scene with its gold and up to two runs, of boxes or links.

        >>> figure = explorer.figure("demo-C901-lighthouse", 70, "last-placed", utterances=2)
        >>> figure.save("boat.png")
        """
        png = figure_of(
            self._now(), dialogue_id, mention_id=str(mention_id), runs=runs, utterances=utterances
        )
        return Image.open(io.BytesIO(png))
