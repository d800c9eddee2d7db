"""A provider of the Messages API on loopback, a client for it, and Workset's proxy to put between them."""

import http.client
import json
import multiprocessing
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import WORKSET, Command, clean_environment, timed

MODEL = "claude-haiku-4-5"
STREAMS_AT_ONCE = 32


def reply_text(call: int) -> str:
    return f"This is reply {call}, 缓存命中 🙂. "


def document_of(call: int) -> bytes:
    """The call's number stands as its output count, by which it is known in a report."""
    content = [{"type": "text", "text": reply_text(call)}]
    usage = {"input_tokens": 1000, "output_tokens": call}
    return json.dumps({"type": "message", "content": content, "stop_reason": "end_turn", "usage": usage}).encode()


def events_of(call: int) -> list[bytes]:
    opening = {"id": f"msg_{call}", "role": "assistant", "model": MODEL, "content": [], "usage": {"input_tokens": 1000}}
    events: list[dict[str, object]] = [
        {"type": "message_start", "message": opening},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        *(
            {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": character}}
            for character in reply_text(call)
        ),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": call}},
        {"type": "message_stop"},
    ]
    return [f"event: {event['type']}\ndata: {json.dumps(event, ensure_ascii=False)}\n\n".encode() for event in events]


class Provider(BaseHTTPRequestHandler):
    """X-Call numbers the call. X-Reply says how to answer: "stream", "document", "together" or "file PATH CODING"."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    all_begun = threading.Barrier(STREAMS_AT_ONCE, timeout=30)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        call, (manner, *details) = int(self.headers["X-Call"]), self.headers["X-Reply"].split()
        if manner == "document":
            self.send_whole(document_of(call), "identity")
        elif manner == "file":
            self.send_whole(Path(details[0]).read_bytes(), details[1])
        else:
            self.send_stream(events_of(call), waits_for_others=manner == "together")

    def send_whole(self, body: bytes, coding: str) -> None:
        head = f"HTTP/1.1 200 OK\r\nContent-Encoding: {coding}\r\nContent-Length: {len(body)}\r\n\r\n"
        self.wfile.write(head.encode() + body)

    def send_stream(self, events: list[bytes], waits_for_others: bool) -> None:
        first, *others = (b"%x\r\n%s\r\n" % (len(event), event) for event in events)
        head = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
        self.wfile.write(head + first)
        if waits_for_others:
            self.all_begun.wait()
        time.sleep(0.01)
        for chunk in [*others, b"0\r\n\r\n"]:
            self.wfile.write(chunk)


class Server(ThreadingHTTPServer):
    request_queue_size = 2 * STREAMS_AT_ONCE

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            raise


@contextmanager
def provider() -> Iterator[str]:
    """Gives its address. It has a process of its own, so that it shares no interpreter with the client."""
    with Server(("127.0.0.1", 0), Provider) as server:
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
        process.start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            process.terminate()


@dataclass
class Answer:
    body: bytes
    first_byte_ms: float
    last_byte_ms: float


def request_of(messages: Sequence[object]) -> bytes:
    return json.dumps({"model": MODEL, "max_tokens": 1000, "stream": True, "messages": messages}).encode()


def send(
    connection: http.client.HTTPConnection, call: int, body: bytes, manner: str, coding: str | None = None
) -> http.client.HTTPResponse:
    headers = {"Content-Type": "application/json", "X-Call": str(call), "X-Reply": manner}
    connection.request("POST", "/v1/messages", body, headers | ({"Content-Encoding": coding} if coding else {}))
    return connection.getresponse()


def ask(connection: http.client.HTTPConnection, call: int, body: bytes, manner: str = "stream") -> Answer:
    """Ends the script unless the answer is the provider's, byte for byte."""
    started = time.perf_counter()
    response = send(connection, call, body, manner)
    received = response.read(1)
    first_byte = time.perf_counter()
    received += response.read()
    last_byte = time.perf_counter()
    if received != (document_of(call) if manner == "document" else b"".join(events_of(call))):
        sys.exit(f"Call {call} got another answer than was sent: {received[:300]!r}")
    return Answer(received, (first_byte - started) * 1000, (last_byte - started) * 1000)


class Proxy:
    """`workset proxy`, until the end of its `with` block. `launcher` goes before the program, and `harness` after."""

    def __init__(self, upstream: str, trace: Path, home: Path, launcher: Command = (), harness: Command = ()) -> None:
        command = [*launcher, WORKSET, "proxy", "--upstream", f"http://{upstream}", "--out", trace]
        self.notes_path = home / "notes.txt"
        with self.notes_path.open("w") as notes:
            self.process = subprocess.Popen(
                [*command, *(["--", *harness] if harness else [])],
                env=clean_environment(home),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=notes,
                text=True,
            )
        assert self.process.stdout
        self.first_line = self.process.stdout.readline().strip()

    def __enter__(self) -> "Proxy":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(self.first_line.split("//")[-1], timeout=60)

    def notes(self) -> str:
        return self.notes_path.read_text()


def calls_in(trace: Path, home: Path) -> set[int]:
    """The numbers of the calls that a trace holds whole. Ends the script if it does not open."""
    report = json.loads(timed([WORKSET, "report", trace, "--json"], env=clean_environment(home)).output)
    return {call["output"] for call in report["calls"]}
