"""An OpenAI-compatible server on the loopback address, whose replies a test scripts."""

import json
import threading
from contextlib import contextmanager, suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

BOX = "<|box_start|>(100,200),(500,600)<|box_end|>"


class Request(NamedTuple):
    number: int
    path: str
    headers: Message
    body: dict

    @property
    def question(self):
        return json.dumps(self.body["messages"])

    @property
    def parameters(self):
        return {name: value for name, value in self.body.items() if name not in ("model", "messages")}


def completion(text=BOX, finish_reason="stop", **more_of_the_message):
    message = {"role": "assistant", "content": text, **more_of_the_message}
    return 200, {}, json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}]})


def refusal(message, param=None):
    error = {"message": message, "type": "invalid_request_error", "param": param}
    return 400, {}, json.dumps({"error": error})


def reasoning_model(request):
    """Refuses one parameter at a time, as OpenAI does."""
    if "max_tokens" in request.body:
        return refusal(
            "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", "max_tokens"
        )
    if "temperature" in request.body:
        return refusal("Unsupported value: 'temperature' does not support 0 with this model.", "temperature")
    return completion()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.counting:
            request = Request(len(self.server.requests), self.path, self.headers, body)
            self.server.requests.append(request)
        status, headers, text = self.server.reply(request)
        content = text if isinstance(text, bytes) else text.encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Retry-After": 0.001, "Content-Length": len(content), **headers}.items():
                if value is not None:
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        """Keeps the tests' output clean."""


@contextmanager
def chat_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.requests, server.counting = [], threading.Lock()
        server.reply = lambda request: completion()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
