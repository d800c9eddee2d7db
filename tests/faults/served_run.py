"""A run with subagents, offloading and summaries, against a model on loopback whose replies follow from the request."""

import hashlib
import itertools
import json
import random
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench"))

from measure import WORKSET, Command, Run, clean_environment, timed

TASK = "Read the files."
WORDS = ["the", "cat", "dog", "sat", "ran", "far", "out", "and", "was", "not"]
LAST_STEP = 11
DELEGATING_STEPS = (3, 8)
SUBAGENT_STEPS = 2
FIRST_SUMMARY = 2000
STRATEGY = {
    "name": "busy",
    "extends": "jit",
    "subagent": {"strategy": "jit"},
    "pressure": {
        "offload": {"budget": 1500},
        "compact": {"as": "summary", "budget": 1700, "keep_calls": 1, "max_tokens": 200},
    },
}

# A call goes by a number that its reply reports as its output: the step, plus a hundred times the subagent's number.
CallNumber = int
ToolCall = tuple[str, dict[str, str]]


def expect(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(failure)


def reply_to(body: str) -> tuple[CallNumber, str, list[ToolCall]]:
    # Materials are numbered in the order in which parallel subagents happen to finish.
    digest = hashlib.sha256(re.sub(r"S-\d+((\.\.| )S-\d+)*", "S", body).encode()).hexdigest()
    if "tools" not in json.loads(body):
        last_read = max(map(int, re.findall(r"read (\d+)\.txt", body)))
        return FIRST_SUMMARY + last_read, f"A summary of request {digest}.", []
    step = 1 + max(map(int, re.findall(r'"step(\d+)_', body)), default=0)
    if TASK not in body:
        subagent = int(re.findall(r"Part (\d+)", body)[0])
        reading: list[ToolCall] = [("read", {"path": f"{subagent}.txt"})] if step < SUBAGENT_STEPS else []
        return 100 * subagent + step, f"Step {step} of part {subagent}.", reading
    if step in DELEGATING_STEPS:
        return step, "I delegate.", [("explore", {"task": f"Part {step + part}"}) for part in range(3)]
    if step < LAST_STEP:
        return step, "I read on.", [("read", {"path": f"{step}.txt"})]
    return step, f"The last request was {digest}.", []


def stream_of(body: str) -> tuple[CallNumber, list[bytes]]:
    number, text, tools = reply_to(body)
    calls = [
        {"index": i, "id": f"step{number % 100}_{i}", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for i, (name, arguments) in enumerate(tools)
    ]
    usage = {"prompt_tokens": len(body) // 4, "completion_tokens": number}
    chunks = [
        {"choices": [{"index": 0, "delta": {"role": "assistant", "content": text}}]},
        {"choices": [{"index": 0, "delta": {"tool_calls": calls}, "finish_reason": "tool_calls" if calls else "stop"}]},
        {"choices": [], "usage": usage},
    ]
    return number, [f"data: {data}\n\n".encode() for data in [*map(json.dumps, chunks), "[DONE]"]]


@dataclass
class Served:
    """What the model has seen of one process."""

    mid_reply: Callable[[CallNumber], object] = lambda _: None
    asked: list[CallNumber] = field(default_factory=list)
    answered: set[CallNumber] = field(default_factory=set)

    def acted_on(self) -> set[CallNumber]:
        """The calls that a later request followed from. The main agent waits for all, a subagent for its own."""

        def waits_for(later: CallNumber, earlier: CallNumber) -> bool:
            return not 100 < later < FIRST_SUMMARY or later // 100 == earlier // 100

        return {earlier for earlier, later in itertools.combinations(self.asked, 2) if waits_for(later, earlier)}


class Stage:
    """A scratch home with the workspace and the strategy, and the model."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.served: list[Served] = []
        (home / "work").mkdir()
        for number in range(1, LAST_STEP + 1):
            lines = (" ".join(random.Random(f"{number}:{line}").choices(WORDS, k=12)) for line in range(40))
            (home / "work" / f"{number}.txt").write_text("\n".join(lines))
        (home / "strategy.json").write_text(json.dumps(STRATEGY))
        stage = self

        class Model(BaseHTTPRequestHandler):
            disable_nagle_algorithm = True

            def do_POST(self) -> None:
                served, length = stage.served[int(self.path.split("/")[1])], int(self.headers["Content-Length"])
                with suppress(ConnectionError):
                    if len(body := self.rfile.read(length)) == length:
                        number, (first, *rest) = stream_of(body.decode())
                        served.asked.append(number)
                        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/event-stream\r\n\r\n" + first)
                        served.mid_reply(number)
                        self.wfile.write(b"".join(rest))
                        served.answered.add(number)

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def command(self, served: Served, *options: str | Path) -> Command:
        self.served.append(served)
        url = f"http://127.0.0.1:{self.server.server_port}/{len(self.served) - 1}/v1"
        model = ["--model", "chat:reader", "--base-url", url, "--window", "100000"]
        return [WORKSET, "run", self.home / "work", *model, *options]

    def new_run(self, served: Served, trace: Path) -> Command:
        return self.command(served, "--task", TASK, "--strategy", self.home / "strategy.json", "--out", trace)

    def resumed_run(self, served: Served, trace: Path) -> Command:
        return self.command(served, "--resume", trace)

    def scripted_run(self, *options: str | Path) -> Command:
        """One call, which answers at once."""
        script = self.home / "script.json"
        if not script.exists():
            script.write_text('["Nothing."]')
        return [WORKSET, "run", self.home / "work", "--model", f"script:{script}", *options]

    def finish(self, command: Command, *, check: bool = True) -> Run:
        return timed(command, env=clean_environment(self.home), check=check)

    @contextmanager
    def start(self, command: Command) -> Iterator[subprocess.Popen[bytes]]:
        """The process is killed at the end, if it still runs."""
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, env=clean_environment(self.home), stdout=quiet, stderr=quiet) as process:
            try:
                yield process
            finally:
                process.kill()

    def report(self, trace: Path) -> dict[str, Any]:
        report: dict[str, Any] = json.loads(self.finish([WORKSET, "report", trace, "--json"]).output)
        return report


def calls_of(report: dict[str, Any]) -> list[CallNumber]:
    return sorted(call["output"] for call in report["calls"])
