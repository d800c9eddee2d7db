#!/usr/bin/env python3
"""Usage: tests/faults/kill_recording.py [KILLS]. Kills the proxy while it records, and takes its disk away."""

import itertools
import os
import random
import re
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench"))

from measure import leave_network
from mock_provider import Proxy, ask, calls_in, document_of, events_of, provider, reply_text, request_of, send

HARNESSES = ["stream", "stream", "document"]
# The namespace's root could write to any folder.
WITHOUT_PRIVILEGES = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]


def expect(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(failure)


def wait_for(condition: Callable[[], object], failure: str) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        expect(time.monotonic() < deadline, failure)
        time.sleep(0.05)


def question(call: int) -> object:
    return {"role": "user", "content": random.Random(call).randbytes(10_000).hex(" ", 3)}


def converse(proxy: Proxy, first_call: int, manner: str) -> set[int]:
    """Calls until the proxy dies. A call is finished once its last event is here, even if its HTTP message is not."""
    finished: set[int] = set()
    messages: list[object] = []
    connection = proxy.connect()
    with suppress(OSError, HTTPException):
        for call in itertools.count(first_call):
            messages.append(question(call))
            response, received = send(connection, call, request_of(messages), manner), b""
            while piece := response.read1():
                received += piece
                if received == (document_of(call) if manner == "document" else b"".join(events_of(call))):
                    finished.add(call)
            response.close()
            messages.append({"role": "assistant", "content": reply_text(call)})
    return finished


def kill_at_random(upstream: str, home: Path, kills: int) -> None:
    trace, chance = home / "killed.workset", random.Random(1)
    finished_in_all = mid_save = 0
    for kill in range(kills):
        with Proxy(upstream, trace, home) as proxy, ThreadPoolExecutor(len(HARNESSES)) as pool:
            talks = [pool.submit(converse, proxy, 1 + 10_000 * at, manner) for at, manner in enumerate(HARNESSES)]
            time.sleep(chance.uniform(0, 0.3))
            proxy.process.kill()
        finished = set[int]().union(*(talk.result() for talk in talks))
        mid_save += Path(f"{trace}-journal").exists()
        lost = finished - calls_in(trace, home)
        expect(not lost, f"After kill {kill + 1} the trace lacks the finished calls {sorted(lost)}.")
        finished_in_all += len(finished)
    expect(finished_in_all, "No call finished, so nothing was checked.")
    print(
        f"{kills} kills, {mid_save} of them in mid-save: each trace opened, with all {finished_in_all} finished calls"
    )


@contextmanager
def full(folder: Path) -> Iterator[None]:
    with suppress(OSError), (folder / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    yield
    (folder / "filler").unlink()


@contextmanager
def read_only(folder: Path) -> Iterator[None]:
    folder.chmod(0o500)
    yield
    folder.chmod(0o700)


def make_calls(proxy: Proxy, calls: range) -> None:
    for call in calls:
        ask(proxy.connect(), call, request_of([question(call)]))


def lose_the_disk(upstream: str, home: Path, disk: Path) -> None:
    trace = disk / "recording.workset"
    for fault in (full, read_only):
        with fault(disk), Proxy(upstream, trace, home, WITHOUT_PRIVILEGES) as proxy:
            expect(proxy.process.wait(30) == 2 and "Cannot save" in proxy.notes(), "It started without a file.")
        print(f"{fault.__name__}, at the start: {proxy.notes().strip()}")

        with Proxy(upstream, trace, home, WITHOUT_PRIVILEGES) as proxy:
            make_calls(proxy, range(1, 4))
            with fault(disk):
                make_calls(proxy, range(4, 7))
                expect(calls_in(trace, home) == {1, 2, 3}, "The file is not as it was before the fault.")
            wait_for(lambda: "being saved again" in proxy.notes(), "It did not catch up.")
            expect(calls_in(trace, home) == set(range(1, 7)), "It lost calls in catching up.")
            with fault(disk):
                make_calls(proxy, range(7, 10))
                proxy.process.terminate()
                expect(proxy.process.wait(30) == 1, "Its exit status hides the fault.")
        copies = re.findall("saved to (.+) instead", proxy.notes())
        expect(copies and calls_in(Path(copies[0]), home) == set(range(1, 10)), "No copy holds all calls.")
        print(f"{fault.__name__}, twice while recording: all 9 calls were served and saved")
        print(*("  " + line for line in proxy.notes().splitlines() if line.startswith("workset:")), sep="\n")


def orphan_the_harness(upstream: str, home: Path) -> None:
    with Proxy(upstream, home / "harness.workset", home, harness=["sh", "-c", "echo $$; exec sleep 60"]) as proxy:
        harness = os.pidfd_open(int(proxy.first_line))
        proxy.process.kill()
        expect(select.select([harness], [], [], 10)[0], "The harness outlived the proxy.")
    print("The harness ended with the killed proxy")


def main() -> None:
    leave_network()
    if "WORKSET_OWN_MOUNTS" not in os.environ:
        os.execvpe(
            "unshare", ["unshare", "--mount", sys.executable, *sys.argv], os.environ | {"WORKSET_OWN_MOUNTS": "1"}
        )
    with tempfile.TemporaryDirectory() as folder, provider() as upstream:
        home, disk = Path(folder), Path(folder) / "disk"
        kill_at_random(upstream, home, int(sys.argv[1]) if len(sys.argv) > 1 else 200)
        orphan_the_harness(upstream, home)
        disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m,mode=700", "tmpfs", disk], check=True)
        try:
            lose_the_disk(upstream, home, disk)
        finally:
            subprocess.run(["umount", disk], check=True)


if __name__ == "__main__":
    main()
