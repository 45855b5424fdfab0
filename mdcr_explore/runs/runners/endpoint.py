"""A model behind an OpenAI-compatible server. Credentials reach the server and nothing else."""

import base64
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.finish_reasons import Finish
from mdcr_explore.runs.runners.asking import RESUME_ADVICE, NoReplyError, RefusedError, ServerFailedError
from mdcr_explore.runs.runners.completions import Completion, completion_in, error_message_in, reports_a_cut
from mdcr_explore.runs.runners.extras import require
from mdcr_explore.runs.runners.parameters import GREEDY, Sampling, parameters_for, refused_in
from mdcr_explore.runs.runners.protocol import GENERATOR_OPTIONS, Ask, Profile, Question, Reply
from mdcr_explore.runs.runners.server import KEY_VARIABLE, Server

if TYPE_CHECKING:
    import httpx2
    import openai

_CONNECT_SECONDS = 10.0
_SHORTEST_SECRET_IN_REPLIES = 8
_PLAIN_HEADERS = ("Accept", "Content-Type", "User-Agent")
_BAD_REQUEST = (400, 422)
_ABOUT_THE_RUN = {
    401: f"check {KEY_VARIABLE}",
    402: "check the account",
    403: f"check {KEY_VARIABLE}",
    404: "check the URL and the model's name",
    405: "check the URL",
    407: "check the proxy's settings",
}
_STOP: ContextVar[threading.Event] = ContextVar("stop")


class Endpoint:
    def __init__(
        self,
        url: str,
        model: str,
        *,
        max_tokens: int,
        retries: int,
        timeout: float,
        concurrency: int,
        sampling: Sampling = GREEDY,
    ) -> None:
        require("endpoint", "openai")
        self._server = Server(url)
        self._model, self._max_tokens, self._retries, self._timeout = model, max_tokens, retries, timeout
        self._sampling = sampling
        self._refused: set[str] = set()
        self.profile = Profile(
            model,
            sees_images=True,
            threshold=0.0,
            is_slow=True,
            concurrency=concurrency,
            settings={"endpoint": self._server.address},
            parameters=parameters_for(max_tokens, sampling=sampling),
            options=GENERATOR_OPTIONS | {"endpoint", "extra_body", "concurrency", "retries", "timeout"},
        )

    @contextmanager
    def connected(self) -> Iterator[Ask]:
        import httpx2
        import openai

        with openai.OpenAI(
            base_url=self._server.address,
            api_key="unused",  # The library insists on one; `_headers` decides what is sent.
            max_retries=self._retries,
            timeout=httpx2.Timeout(self._timeout, connect=min(self._timeout, _CONNECT_SECONDS)),
            http_client=self._http_client(),
        ) as client:
            yield lambda question, stop: self._ask(client, question, stop)

    def _http_client(self) -> "httpx2.Client":
        """Makes a client that checks every attempt, including retries, for a stop, an oversized reply or a failure."""
        import httpx2

        completion_of = self._completion_of

        class Client(httpx2.Client):
            def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
                if _STOP.get().is_set():
                    raise NoReplyError("the run was stopped")
                options["stream"] = True
                with closing(super().send(request, **options)) as arriving:
                    response = _within_the_size_limit(arriving)
                if response.is_success:
                    completion_of(response)  # What this raises, the library retries.
                return response

        return Client(
            follow_redirects=False,
            limits=httpx2.Limits(max_connections=None),
            trust_env=not self._server.is_local,
        )

    def _ask(self, client: "openai.OpenAI", question: Question, stop: threading.Event) -> Reply:
        """Asks one question, and asks again without any parameter that the server refuses.

        Later questions drop that parameter only once doing so has worked. Otherwise an error about one question
        that happens to name a parameter would change the whole run.
        """
        _STOP.set(stop)
        messages = _messages(question)
        refused: set[str] = set()
        while True:
            refused |= self._refused
            parameters = parameters_for(self._max_tokens, refused, self._sampling)
            response = self._post(client, {"model": self._model, "messages": messages, **parameters})
            if completion := self._completion_of(response):
                self._refused |= refused
                return self._reply(completion, parameters)
            named = refused_in(response.text) if response.status_code in _BAD_REQUEST else set()
            if self._sampling.temperature is not None:
                named.discard("temperature")
            if named <= refused:
                raise self._status_error(response) from None
            refused |= named

    def _post(self, client: "openai.OpenAI", body: dict[str, Any]) -> "httpx2.Response":
        import httpx2
        import openai

        try:
            # The whole URL is given, so that its login and query go out as they were typed.
            return client.post(
                self._server.url,
                body=body,
                cast_to=httpx2.Response,
                options={"headers": self._headers(client)},
            )
        except openai.APIStatusError as error:
            return error.response
        except openai.APIConnectionError as error:
            raise self._connection_error(error.__cause__ or error) from None

    def _headers(self, client: "openai.OpenAI") -> "dict[str, str | openai.Omit]":
        """Leaves out what the library takes from the environment, which is meant for OpenAI's own servers."""
        from openai import omit

        return {
            **{name: omit for name in client.default_headers if name not in _PLAIN_HEADERS},
            "Authorization": f"Bearer {self._server.key}" if self._server.key else omit,
        }

    def _completion_of(self, response: "httpx2.Response") -> Completion | None:
        """Returns the completion, or None for an error status.

        Raises if a 200 holds a failure or a proxy's own page.
        """
        import httpx2

        if not response.is_success:
            is_cut = response.status_code in _BAD_REQUEST and reports_a_cut(response.text)
            return Completion(Finish.CUT_SHORT, "") if is_cut else None
        completion = completion_in(response.content.decode(errors="replace"))
        if completion is None:
            fault = f"no chat completion ({self._server.quoted(error_message_in(response.text))})"
        elif completion.finish is Finish.FAILED:
            fault = f"the reply ended in an error ({self._server.quoted(completion.text)})"
        else:
            return completion
        raise httpx2.DecodingError(f"HTTP {response.status_code}, but {fault}")

    def _reply(self, completion: Completion, parameters: dict[str, Any]) -> Reply:
        if completion.finish is Finish.FILTERED:
            raise NoReplyError("the server's content filter withheld the reply (content_filter)")
        if completion.finish is Finish.DECLINED:
            raise NoReplyError(f"the model declined ({self._server.quoted(completion.text) or 'refusal'})")
        return Reply(
            self._server.redacted(completion.text, _SHORTEST_SECRET_IN_REPLIES),
            is_cut_short=completion.finish is Finish.CUT_SHORT,
            parameters=None if parameters == self.profile.parameters else parameters,
        )

    def _status_error(self, response: "httpx2.Response") -> MdcrError:
        status = response.status_code
        cause = f"HTTP {status} ({self._server.quoted(error_message_in(response.text))})"
        if status in _ABOUT_THE_RUN or 300 <= status < 400:
            return MdcrError(
                f"{self._server.address}: {cause}: {_ABOUT_THE_RUN.get(status, 'check the URL')}."
            )
        if status == 429:
            return MdcrError(f"{self._gave_up(cause)}. {RESUME_ADVICE}")
        if status in (408, 409) or status >= 500:
            return ServerFailedError(self._gave_up(cause))
        return RefusedError(cause)

    def _connection_error(self, error: BaseException) -> MdcrError:
        import httpx2

        if isinstance(error, httpx2.DecodingError):
            return ServerFailedError(self._gave_up(str(error)))
        failure = self._gave_up(f"no answer ({self._server.quoted(str(error) or type(error).__name__)})")
        if isinstance(error, httpx2.ReadTimeout):
            return ServerFailedError(failure)
        return MdcrError(f"{failure}. {RESUME_ADVICE}")

    def _gave_up(self, cause: str) -> str:
        return f"{self._server.address}: {cause}, after up to {self._retries} retries"


def _messages(question: Question) -> list[dict[str, Any]]:
    content: list[dict[str, Any]] = [{"type": "text", "text": question.user}]
    if question.image:
        picture = "data:image/png;base64," + base64.b64encode(question.image.png()).decode()
        content.insert(0, {"type": "image_url", "image_url": {"url": picture}})
    system = [{"role": "system", "content": question.system}] if question.system else []
    return [*system, {"role": "user", "content": content}]


def _within_the_size_limit(response: "httpx2.Response") -> "httpx2.Response":
    import httpx2

    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > limits.SMALL_FILE_BYTES:
            raise NoReplyError(f"the reply is over {limits.SMALL_FILE_BYTES // limits.MEGABYTE} MB")
    response.headers.pop("Content-Encoding", None)  # The content is unpacked by now.
    return httpx2.Response(
        response.status_code, headers=response.headers, content=bytes(content), request=response.request
    )
