"""Other people's text, made fit for a message or a file."""


def excerpt(text: str, length: int = 60) -> str:
    """Someone's text on one short line, fit for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return shown + "…" * (len(text) > length)


def storable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no file can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()
