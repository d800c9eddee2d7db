#!/usr/bin/env python3
"""Usage: tests/bench/proxy.py. Measures what the proxy adds to 1 MB requests, beside claude-tap, on loopback."""

import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from claude_log import source_files
from measure import clean_environment, install_peer, leave_network, percentile
from mock_provider import STREAMS_AT_ONCE, Answer, Proxy, ask, calls_in, provider, reply_text, request_of

PEER = "claude-tap==0.1.146"
CALLS = 200
# Each proxy finishes its recording in the pause, and so does not slow the next one down.
PAUSE_SECONDS = 0.1


@contextmanager
def claude_tap(program: Path, upstream: str, home: Path) -> Iterator[HTTPConnection]:
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    options = ["--tap-no-launch", "--tap-no-live", "--tap-no-open", "--tap-host=127.0.0.1", f"--tap-port={port}"]
    command = [str(program), *options, f"--tap-target=http://{upstream}"]
    with subprocess.Popen(
        command, cwd=home, env=clean_environment(home), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            connection = HTTPConnection("127.0.0.1", port, timeout=60)
            while not connection.sock:
                if process.poll() is not None:
                    sys.exit("claude-tap did not start.")
                try:
                    connection.connect()
                except ConnectionRefusedError:
                    time.sleep(0.1)
            yield connection
        finally:
            process.kill()


def megabyte_conversation() -> list[object]:
    messages: list[object] = []
    files = source_files(random.Random(1))
    while len(request_of(messages)) < 1_000_000:
        name, lines = next(files)
        messages += [{"role": "user", "content": "\n".join(lines)}, {"role": "assistant", "content": f"Read {name}."}]
    return messages


def measure_delay(routes: dict[str, HTTPConnection]) -> None:
    answers: dict[str, list[Answer]] = {name: [] for name in routes}
    messages = megabyte_conversation()
    for call in range(1, CALLS + 1):
        messages.append({"role": "user", "content": f"And {call}?"})
        body = request_of(messages)
        for name in random.sample(list(routes), len(routes)):
            time.sleep(PAUSE_SECONDS)
            answers[name].append(ask(routes[name], call, body))
        messages.append({"role": "assistant", "content": reply_text(call)})
    print(f"{CALLS} requests of {len(body) / 1e6:.2f} MB at most. In ms, with what a proxy adds in brackets:")
    for moment in ("first_byte", "last_byte"):
        taken = {name: [getattr(answer, moment + "_ms") for answer in some] for name, some in answers.items()}
        for name, times in taken.items():
            median, high = statistics.median(times), percentile(times, 95)
            added = median - statistics.median(taken["direct"]), high - percentile(taken["direct"], 95)
            print(f"  {moment}, {name}: median {median:.1f} ({added[0]:+.1f}), p95 {high:.1f} ({added[1]:+.1f})")


def check_streams(proxy: Proxy, calls: range) -> None:
    """The provider finishes no stream until all have begun."""
    history = megabyte_conversation()
    bodies = {call: request_of([*history, {"role": "user", "content": f"Task {call}"}]) for call in calls}
    with ThreadPoolExecutor(len(calls)) as pool:
        answers = list(pool.map(lambda call: ask(proxy.connect(), call, bodies[call], "together"), calls))
    slowest = max(answer.last_byte_ms for answer in answers)
    print(f"{len(answers)} streams at once arrived byte for byte, the last after {slowest:.0f} ms")


def main() -> None:
    peer = install_peer(PEER) / "claude-tap"
    leave_network()
    streams = range(CALLS + 1, CALLS + 1 + STREAMS_AT_ONCE)
    with tempfile.TemporaryDirectory() as folder, provider() as upstream:
        home = Path(folder)
        with Proxy(upstream, home / "bench.workset", home) as proxy:
            with claude_tap(peer, upstream, home) as tapped:
                measure_delay({"direct": HTTPConnection(upstream), "Workset": proxy.connect(), PEER: tapped})
            check_streams(proxy, streams)
        if missing := set(range(1, streams.stop)) - calls_in(home / "bench.workset", home):
            sys.exit(f"The trace lacks calls {sorted(missing)}.")
        print(f"The trace holds all {streams.stop - 1} calls")


if __name__ == "__main__":
    main()
