"""Part of step 1: removes a prompt that was decoded together with the reply."""

import re

_ASSISTANT_TOKENS = re.compile(
    r"<\|(?:im_start|start|start_header_id|header_start|start_of_role|im_assistant)\|>\s?assistant\b"
    r"(?:<\|(?:end_header_id|header_end|end_of_role|im_middle|im_sep|message)\|>)?"
    r"|(?:<start_of_turn>|<\|turn>)model\b|\[/INST\]|<[|\uff5c](?:assistant|chatbot_token|bot)[|\uff5c]>:?",
    re.IGNORECASE,
)
_USER_TOKENS = re.compile(
    r"(?:<\|(?:im_start|start|start_header_id|header_start|start_of_role|im_user)\|>|<start_of_turn>|<\|turn>)\s?user\b"
    r"|\[INST\]|<[|\uff5c]user(?:_token)?[|\uff5c]>",
    re.IGNORECASE,
)
_END_OF_TURN = re.compile(r"<\|(?:im_end|eot_id|eot|end|endoftext)\|>|<end_of_turn>|</s>")
_ANY_ROLE = re.compile(r"[>|\[<]\s?(?:system|sys>|assistant)|\Asystem|<start_of_turn>", re.IGNORECASE)
# Without their tokens, role names are ordinary words. They count only after a user's turn of the same kind.
_USER_WORD = re.compile(
    r"^(?:user|system) ?\r?$|user\n\n|\b(?:USER|User|Human|HUMAN):|^### (?:Instruction|User)", re.MULTILINE
)
_ASSISTANT_WORD = re.compile(
    r"^model\r?$|assistant\r?$|\b(?:ASSISTANT|Assistant):|^### Response:?", re.MULTILINE
)
_ASSISTANT_LINE = re.compile(r"^assistant\r?$(?=\s*+\S)", re.MULTILINE)
_SHORTEST_PROMPT = 20


def without_echo(text: str, prompt: str = "") -> str | None:
    """Returns only the model's own turn, or None if the text is nothing but the prompt."""
    user = _USER_TOKENS.search(text)
    if user and _is_own_turn(text[: user.start()], text[user.end() :]):
        return text[: user.start()]
    if turn := _last(_ASSISTANT_TOKENS, text):
        return _USER_TOKENS.split(text[turn.end() :], maxsplit=1)[0]
    if user:
        return None
    asked = _USER_WORD.search(text)
    if turn := _last(_ASSISTANT_WORD, text, asked.end()) if asked else _last(_ASSISTANT_LINE, text):
        return text[turn.end() :]
    if asked and asked[0].islower() and not text[: asked.start()].strip():
        return None
    # A short prompt is not looked for, since it may be just the phrase, which a reply can well repeat.
    if len(prompt := prompt.strip()) >= _SHORTEST_PROMPT and (rest := text.partition(prompt))[1]:
        is_echo = not rest[0].strip() or rest[0].endswith("\n")
        return text if not is_echo else rest[2] if rest[2].strip() else None
    return text


def _is_own_turn(before: str, after: str) -> bool:
    """Whether the text before a user token is the model's reply, and not the start of a prompt.

    GLM ends its turn with the user's token, and any model may go on to make up the user's next turn.
    """
    if _ANY_ROLE.search(before):
        return False
    return not after.strip() or (any(map(str.isdigit, before)) and bool(_END_OF_TURN.search(before)))


def _last(pattern: re.Pattern[str], text: str, start: int = 0) -> re.Match[str] | None:
    return next(reversed(list(pattern.finditer(text, start))), None)
