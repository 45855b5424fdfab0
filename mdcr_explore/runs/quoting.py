"""Makes text from a file or a model safe to show in a message or to store."""


def excerpt(text: str, length: int = 60) -> str:
    """Shortens text to one printable line, to quote in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return shown + "…" * (len(text) > length)


def storable(text: str) -> str:
    """Replaces lone surrogates, which JSON can spell but a UTF-8 file cannot hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()
