"""Where the corpora come from: upstream's repositories, and the demo in this installation."""

from pathlib import Path

MDCR_URL = "https://github.com/arciduca-project/MDC-R"
LOGS_URL = "https://github.com/prashant-jayan21/minecraft-dialogue-models"
LOGS_COMMIT = "9becd5cc53d60be4d93b0581aed3ad48db635f47"
# Upstream's name lacks the r of "Structured".
DISCOURSE_URL = "https://github.com/linagora-labs/MinecraftStucturedDialogueCorpus"
DISCOURSE_COMMIT = "8a02832add319006fbed72284ebc4930b28adfe4"

_PACKAGE = Path(__file__).resolve().parents[1]
# The wheel carries the checkout's top level (app.py, pages/, data/) inside the package.
APP_ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
DEMO_ROOT = APP_ROOT / "data" / "demo"
DEMO_DISCOURSE = DEMO_ROOT / "discourse"
