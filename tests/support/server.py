"""A scripted OpenAI-compatible server on loopback."""

import json
import os
import socket
import struct
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DROP = object()  # close the connection without a response
RESET = object()  # the same, abruptly
_NO_BODY = '{"model": "", "prompt": "-"}'


@dataclass
class Raw:
    status: int = 200
    body: object = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Stream:
    """Server-sent events. A number among them is a pause, and DROP cuts the connection."""

    events: list
    headers: dict = field(default_factory=dict)


def said(content, finish="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}}
    usage = {"prompt_tokens": 11, "completion_tokens": 7}
    return Raw(body={"choices": [{**choice, "finish_reason": finish}], "usage": usage})


def called(*calls, text=None, finish="tool_calls", **message):
    """Each call is a name and its arguments, which are sent as they are if they are text."""
    listed = [
        {
            "id": f"id{at}",
            "type": "function",
            "function": {"name": name, "arguments": a if isinstance(a, str) else json.dumps(a)},
        }
        for at, (name, a) in enumerate(calls)
    ]
    return said(text, finish, tool_calls=listed, **message)


def submitted(answer):
    return called(("submit_answer", {"answer": answer}))


def failure(status, message, headers=None, **details):
    return Raw(status, {"error": {"message": message, **details}}, headers or {})


@dataclass
class Call:
    path: str
    body: dict
    headers: dict
    time: float
    attempt: int  # 1 the first time that this model is sent this prompt

    @cached_property
    def prompt(self):
        body = self.body
        return body.get("prompt") or (body.get("messages") or body["input"])[-1].get("content")

    @property
    def question(self):
        return next(m["content"] for m in self.body["messages"] if m["role"] == "user")

    @property
    def turn(self):
        return 1 + sum(message["role"] == "assistant" for message in self.body["messages"])

    @property
    def results(self):
        return [m["content"] for m in self.body["messages"] if m["role"] == "tool"]


class Server(ThreadingHTTPServer):
    """`script` gets each Call, and returns text, a Raw or DROP."""

    request_queue_size = 256

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/v1"
        self.script = lambda call: "So the answer is True."
        self.calls = []
        self.batch_api = None  # it takes every request
        self.in_flight = self.most_in_flight = 0
        self.lock = threading.Lock()
        self.stopped = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, replies):
        """Reply with the value of the first key that is in the prompt."""
        self.script = lambda call: next(v for key, v in replies.items() if key in call.prompt)

    def play(self, *turns):
        """Give every conversation these turns, and the last one for ever."""
        self.script = lambda call: turns[min(call.turn, len(turns)) - 1]

    def wait_for_calls(self, count):
        deadline = time.monotonic() + 60
        while len(self.calls) < count:
            assert time.monotonic() < deadline, f"only {len(self.calls)} calls came"
            time.sleep(0.01)

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # clients hang up on purpose


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        self.close_connection = True  # unless a whole response is sent
        if server.stopped.is_set():
            return None
        data = self.rfile.read(int(self.headers["Content-Length"] or 0))
        headers = {name.lower(): value for name, value in self.headers.items()}
        if server.batch_api:
            result = server.batch_api.serve(self.command, self.path, headers, data)
            return result is DROP or self._send(result)
        body = json.loads(data or _NO_BODY)
        call = Call(self.path, body, headers, time.monotonic(), 1)
        with server.lock:
            call.attempt += sum(
                (old.prompt, old.body["model"]) == (call.prompt, body["model"])
                for old in server.calls[-200:]
            )
            server.calls.append(call)
            server.in_flight += 1
            server.most_in_flight = max(server.most_in_flight, server.in_flight)
        try:
            result = server.script(call)
        finally:
            with server.lock:
                server.in_flight -= 1
        if isinstance(result, str) and "prompt" in body:
            result = Raw(body={"choices": [{"text": result, "finish_reason": "stop"}]})
        if result is RESET:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            os.close(self.connection.detach())
        elif isinstance(result, Stream):
            self._stream(result)
        elif result is not DROP:
            self._send(said(result) if isinstance(result, str) else result)
        return None

    do_GET = do_POST

    def _stream(self, stream):
        self.send_response(200)
        self.send_header("Connection", "close")
        for name, value in {"Content-Type": "text/event-stream", **stream.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for event in stream.events:
            if event is DROP:
                return
            if isinstance(event, int | float):
                self.server.stopped.wait(event)
            else:
                text = event if isinstance(event, str) else f"data: {json.dumps(event)}"
                self.wfile.write(f"{text}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")

    def _send(self, raw):
        data = raw.body if isinstance(raw.body, str | bytes) else json.dumps(raw.body)
        data = data if isinstance(data, bytes) else data.encode()
        self.send_response(raw.status)
        usual = {"Content-Type": "application/json", "Content-Length": str(len(data))}
        for name, value in (usual | raw.headers).items():
            self.send_header(name, value)
        with suppress(OSError):
            self.end_headers()
            self.wfile.write(data)
            self.close_connection = "Content-Length" in raw.headers

    def log_message(self, *args):
        pass
