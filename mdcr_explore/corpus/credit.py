"""The credit that goes with each corpus."""

CREDIT = (
    "MDC-R annotations: Madge et al. (2025), arXiv:2506.22062. "
    "Minecraft Dialogue Corpus: Narayan-Chen, Jayannavar and Hockenmaier (2019)."
)
DISCOURSE_CREDIT = "Discourse (MSDC): Thompson, Hunter and Asher (2024)."
DEMO_CREDIT = "Model-written demo: its dialogues are invented and model-labelled, and are no part of MDC-R."
REMINDER = "The file holds the corpus's text. Share it only as the corpus's authors allow."


def credit_for(is_demo: bool, has_discourse: bool = False) -> str:
    if is_demo:
        return DEMO_CREDIT
    return f"{CREDIT} {DISCOURSE_CREDIT}" if has_discourse else CREDIT
