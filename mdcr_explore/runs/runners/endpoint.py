"""A model behind an OpenAI-compatible server. Credentials reach the server and nothing else."""

import base64
import json
import math
import os
import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.claims import excerpt
from mdcr_explore.runs.runners.asking import RESUME_ADVICE, Ask, NoReplyError, ServerFailedError
from mdcr_explore.runs.runners.extras import require
from mdcr_explore.runs.runners.questions import Question

if TYPE_CHECKING:
    import httpx

KEY_VARIABLE = "OPENAI_API_KEY"
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 300.0
_CONNECT_SECONDS = 10.0
_SHORTEST_SECRET_IN_REPLIES = 8
_ROUTE = "/chat/completions"
_TRANSIENT = {408, 409, 425, 429}
_ABOUT_THE_RUN = {
    401: f"check {KEY_VARIABLE}",
    402: "check the account",
    403: f"check {KEY_VARIABLE}",
    404: "check the URL and the model's name",
    405: "check the URL",
    407: "check the proxy's settings",
}


class _Reply(NamedTuple):
    text: str
    is_cut_short: bool


class Endpoint:
    def __init__(self, url: str, model: str, *, max_tokens: int, retries: int, timeout: float) -> None:
        require("endpoint", "httpx")
        try:
            parts = urlsplit(url.strip())
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError
        except ValueError:
            raise MdcrError("--endpoint must be a URL such as http://localhost:8000/v1.") from None
        base = parts.path.rstrip("/").removesuffix(_ROUTE) if parts.path.strip("/") else "/v1"
        self.address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{base}"
        """The URL without its credentials or query, fit to show and to store."""
        self._url = parts._replace(path=base + _ROUTE, fragment="").geturl()
        self._is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise MdcrError(f"{KEY_VARIABLE} holds characters that no key has.")
        login = [unquote(part or "") for part in (parts.username, parts.password)]
        basic = base64.b64encode(":".join(login).encode()).decode() if any(login) else ""
        secrets = {self._key, basic, login[1] or login[0], *(value for _, value in parse_qsl(parts.query))}
        self._secrets = sorted(secrets - {""}, key=len, reverse=True)
        self._model, self._max_tokens, self._retries, self._timeout = model, max_tokens, retries, timeout
        self.cut_short: list[Question] = []
        """The questions whose reply ended at the limit on tokens."""

    @contextmanager
    def connected(self) -> Iterator[Ask]:
        import httpx

        with httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(self._timeout, connect=min(self._timeout, _CONNECT_SECONDS)),
            limits=httpx.Limits(max_connections=None),
            trust_env=not self._is_local,
        ) as client:
            yield lambda question, stop: self._ask(client, question, stop)

    def _ask(self, client: "httpx.Client", question: Question, stop: threading.Event) -> str:
        import httpx

        body = self._body(question)
        wait, status, cause = 0.0, 0, ""
        for attempt in range(self._retries + 1):
            if stop.wait(min(wait, LONGEST_WAIT_SECONDS)):
                raise NoReplyError("the run was stopped")
            wait = FIRST_WAIT_SECONDS * 2 ** min(attempt, 6) * random.uniform(0.75, 1.25)
            try:
                status, retry_after, text = self._post(client, body)
            except httpx.InvalidURL:
                raise MdcrError("--endpoint is not a valid URL.") from None
            except httpx.HTTPError as error:
                status = 504 if isinstance(error, httpx.ReadTimeout) else 0
                cause = f"no answer ({self._shown(str(error) or type(error).__name__)})"
                continue
            if status == 200 and (reply := _reply_in(text)) is not None:
                return self._text_of(reply, question)
            cause = f"HTTP {status}{', but no chat completion' * (status == 200)} ({self._shown(text)})"
            if status in _ABOUT_THE_RUN or 300 <= status < 400:
                raise MdcrError(f"{self.address}: {cause}: {_ABOUT_THE_RUN.get(status, 'check the URL')}.")
            if 400 <= status < 500 and status not in _TRANSIENT:
                raise NoReplyError(cause)
            wait = max(wait, seconds_to_wait(retry_after))
        failure = f"{self.address}: {cause}, after {self._retries} retries"
        if status in (0, 429):
            raise MdcrError(f"{failure}. {RESUME_ADVICE}")
        raise ServerFailedError(failure)

    def _text_of(self, reply: _Reply, question: Question) -> str:
        if reply.is_cut_short:
            if not reply.text.strip():
                raise NoReplyError(f"the model used up --max-tokens ({self._max_tokens}) before it answered")
            self.cut_short.append(question)
        return self._hidden(reply.text, _SHORTEST_SECRET_IN_REPLIES)

    def _body(self, question: Question) -> dict[str, Any]:
        picture = "data:image/png;base64," + base64.b64encode(question.picture.png()).decode()
        content = [
            {"type": "image_url", "image_url": {"url": picture}},
            {"type": "text", "text": question.user},
        ]
        system = [{"role": "system", "content": question.system}] if question.system else []
        messages = [*system, {"role": "user", "content": content}]
        return {"model": self._model, "messages": messages, "temperature": 0, "max_tokens": self._max_tokens}

    def _post(self, client: "httpx.Client", body: dict[str, Any]) -> tuple[int, str, str]:
        received = bytearray()
        with client.stream("POST", self._url, json=body) as response:
            for chunk in response.iter_bytes():
                received += chunk
                if len(received) > limits.SMALL_FILE_BYTES:
                    raise NoReplyError(f"the reply is over {limits.SMALL_FILE_BYTES // limits.MEGABYTE} MB")
        return (
            response.status_code,
            response.headers.get("Retry-After", ""),
            received.decode(errors="replace"),
        )

    def _shown(self, text: str) -> str:
        return excerpt(self._hidden(" ".join(text.split()), 1), 200)

    def _hidden(self, text: str, shortest: int) -> str:
        for secret in self._secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, "***")
        return text


def seconds_to_wait(retry_after: str) -> float:
    """A Retry-After header holds seconds or a date."""
    with suppress(ValueError):
        seconds = float(retry_after)
        return max(seconds, 0.0) if math.isfinite(seconds) else 0.0
    with suppress(ValueError, OverflowError):
        return max(parsedate_to_datetime(retry_after).timestamp() - time.time(), 0.0)
    return 0.0


def _reply_in(text: str) -> _Reply | None:
    try:
        choice = json.loads(text)["choices"][0]
        content = choice["message"].get("content") or choice["message"].get("refusal") or ""
        said = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        return _Reply(said, choice.get("finish_reason") == "length")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
