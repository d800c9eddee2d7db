#!/usr/bin/env python3
"""Usage: tests/faults/capture_limits.py. Gives the importers and the proxy input past their limits, under a memory cap."""

import ctypes
import gzip
import mmap
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench"))

from measure import WORKSET, clean_environment, leave_network, timed
from mock_provider import Proxy, ask, calls_in, provider, request_of, send

CAP = ["prlimit", "--data=1000000000"]
BOMB_BYTES = 2_000_000_000
DEEP = b'{"messages":' + b"[" * 10_000_000
QUESTION = request_of([{"role": "user", "content": "Hello"}])


def bombs() -> Iterator[tuple[str, bytes]]:
    """Zeros in each coding. The libraries are those that the build needs."""
    yield "gzip", gzip.compress(bytes(BOMB_BYTES // 200)) * 200
    zeros = (ctypes.c_char * BOMB_BYTES).from_buffer(mmap.mmap(-1, BOMB_BYTES, mmap.MAP_PRIVATE))
    packed, size = ctypes.create_string_buffer(10_000_000), ctypes.c_size_t
    length = ctypes.CDLL("libzstd.so.1").ZSTD_compress(packed, size(len(packed)), zeros, size(BOMB_BYTES), 1)
    yield "zstd", packed.raw[:length]
    room = size(len(packed))
    ctypes.CDLL("libbrotlienc.so.1").BrotliEncoderCompress(
        1, 22, 0, size(BOMB_BYTES), zeros, ctypes.byref(room), packed
    )
    yield "br", packed.raw[: room.value]


def judge(case: str, said: str, cause: str, seconds: float, peak_mb: float) -> None:
    lines = [line.strip() for line in said.splitlines() if cause in line]
    if not lines:
        sys.exit(f'{case}: nothing says "{cause}" in:\n{said[-2000:]}')
    print(f"{case}: {seconds:.2f} s, {peak_mb:.0f} MB: {lines[0]}")


def try_log(home: Path, case: str, start: bytes, size: int, cause: str, ending: bytes = b"") -> None:
    path = home / "log"
    path.write_bytes(start)
    os.truncate(path, max(size, len(start)))
    with path.open("ab") as file:
        file.write(ending)
    run = timed([*CAP, WORKSET, "report", path], env=clean_environment(home), check=False)
    judge(case, run.output + run.errors, cause, run.seconds, run.peak_mb)


def try_call(upstream: str, home: Path, case: str, body: bytes, coding: str, cause: str, is_answer: bool) -> None:
    """The body must be relayed all the same, and the next call recorded."""
    trace, file = home / "limits.workset", home / "answer"
    file.write_bytes(body if is_answer else b"{}")
    with Proxy(upstream, trace, home, CAP) as proxy:
        started = time.perf_counter()
        if is_answer:
            response = send(proxy.connect(), 1, QUESTION, f"file {file} {coding}")
        else:
            response = send(proxy.connect(), 1, body, f"file {file} identity", coding)
        is_relayed = response.read() == file.read_bytes()
        seconds = time.perf_counter() - started
        ask(proxy.connect(), 2, QUESTION)
        peak_kib = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{proxy.process.pid}/status").read_text())[0])
    if not is_relayed or 2 not in calls_in(trace, home):
        sys.exit(f"{case}: the proxy did not go on as before.")
    judge(case, proxy.notes(), cause, seconds, peak_kib * 1024 / 1e6)


def main() -> None:
    leave_network()
    line = b'{"endpoint": "/v1/messages", "request": ' + QUESTION + b"}\n"
    long_start = b'{"text": "' + b"x" * 5000
    with tempfile.TemporaryDirectory() as folder, provider() as upstream:
        home = Path(folder)
        try_log(home, "A document of 2 GB", b"{\n" + long_start[1:], BOMB_BYTES, "larger than")
        try_log(home, "A document of 2 GB on one line", long_start, BOMB_BYTES, "larger than")
        try_log(home, "A log with a line of 2 GB", line + long_start, BOMB_BYTES, "longer than", b"\n" + line)
        try_log(home, "A deep document", DEEP, 0, "levels deep")
        try_log(home, "A log with a deep line", line + DEEP + b"\n", 0, "levels deep")
        for coding, bomb in bombs():
            try_call(upstream, home, f"A request of 2 GB as {coding}", bomb, coding, "larger than", is_answer=False)
            try_call(upstream, home, f"An answer of 2 GB as {coding}", bomb, coding, "larger than", is_answer=True)
        try_call(upstream, home, "A deep request", DEEP, "identity", "levels deep", is_answer=False)
        try_call(upstream, home, "A deep event", b"data: " + DEEP + b"\n\n", "identity", "levels deep", is_answer=True)
        huge = b"data: " + b"x" * 100_000_000
        try_call(upstream, home, "An event of 100 MB", huge, "identity", "larger than", is_answer=True)


if __name__ == "__main__":
    main()
