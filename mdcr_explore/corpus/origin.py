"""Where the corpora come from, and the credit that goes with them."""

from pathlib import Path

MDCR_URL = "https://github.com/arciduca-project/MDC-R"
LOGS_URL = "https://github.com/prashant-jayan21/minecraft-dialogue-models"
LOGS_COMMIT = "9becd5cc53d60be4d93b0581aed3ad48db635f47"
# Upstream's name lacks the r of "Structured".
DISCOURSE_URL = "https://github.com/linagora-labs/MinecraftStucturedDialogueCorpus"
DISCOURSE_COMMIT = "8a02832add319006fbed72284ebc4930b28adfe4"

CREDIT = (
    "MDC-R annotations: Madge et al. (2025), arXiv:2506.22062. "
    "Minecraft Dialogue Corpus: Narayan-Chen, Jayannavar and Hockenmaier (2019)."
)
DISCOURSE_CREDIT = "Discourse (MSDC): Thompson, Hunter and Asher (2024)."
DEMO_CREDIT = "Model-written demo: its dialogues are invented and model-labelled, and are no part of MDC-R."
REMINDER = "The file holds the corpus's text. Share it only as the corpus's authors allow."

_PACKAGE = Path(__file__).resolve().parents[1]
# The wheel carries the checkout's top level (app.py, pages/, data/) inside the package.
APP_ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
DEMO_ROOT = APP_ROOT / "data" / "demo"
DEMO_DISCOURSE = DEMO_ROOT / "discourse"


def credit_for(is_demo: bool, has_discourse: bool = False) -> str:
    if is_demo:
        return DEMO_CREDIT
    return f"{CREDIT} {DISCOURSE_CREDIT}" if has_discourse else CREDIT
