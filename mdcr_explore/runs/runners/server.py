"""A server's URL and credentials, kept apart so that no credential is ever shown or stored."""

import base64
import os
from urllib.parse import parse_qsl, unquote, urlsplit

from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.quoting import excerpt

KEY_VARIABLE = "OPENAI_API_KEY"
_ROUTE = "/chat/completions"


class Server:
    def __init__(self, url: str) -> None:
        import httpx2

        try:
            parts = urlsplit(url.strip())
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError
            httpx2.URL(parts.geturl())
        except (ValueError, httpx2.InvalidURL):
            raise MdcrError("--endpoint must be a URL such as http://localhost:8000/v1.") from None
        base = parts.path.rstrip("/").removesuffix(_ROUTE) if parts.path.strip("/") else "/v1"
        self.address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{base}"
        """The URL without its credentials or query, fit to show and to store."""
        self.url = parts._replace(path=base + _ROUTE, fragment="").geturl()
        self.is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self.key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self.key.isascii() and self.key.isprintable()):
            raise MdcrError(f"{KEY_VARIABLE} holds characters that an API key cannot have.")
        login = [unquote(part or "") for part in (parts.username, parts.password)]
        basic = base64.b64encode(":".join(login).encode()).decode() if any(login) else ""
        secrets = {self.key, basic, login[1] or login[0], *(value for _, value in parse_qsl(parts.query))}
        self._secrets = sorted(secrets - {""}, key=len, reverse=True)

    def quoted(self, text: str) -> str:
        """Shortens something that the server said and removes the credentials, for an error message."""
        return excerpt(self.redacted(" ".join(text.split()), 1), 300)

    def redacted(self, text: str, shortest: int) -> str:
        """Replaces each credential of at least `shortest` characters with asterisks."""
        for secret in self._secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, "***")
        return text
