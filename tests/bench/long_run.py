#!/usr/bin/env python3
"""Makes runs of 500 and of 5,000 calls with a scripted model, and shows how time, memory and file size grow."""

import argparse
import json
import random
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measure import WORKSET, Run, clean_environment, median_run, timed

CALLS_PER_SUBAGENT = 8
ROUNDS = 5
WORDS = [
    *("account", "basket", "branch", "buffer", "cache", "client", "cookie", "count", "cursor", "entry", "event"),
    *("field", "filter", "handle", "header", "index", "invoice", "item", "key", "limit", "line", "lock", "order"),
    *("page", "parse", "path", "price", "query", "queue", "record", "reply", "retry", "route", "session", "size"),
    *("state", "stream", "table", "token", "total", "update", "user", "value", "view", "worker", "write"),
]

Reply = dict[str, object]


@dataclass
class Shape:
    name: str
    about: str
    lines_per_read: int
    reads_per_file: int
    words_per_remark: int
    pressure: dict[str, object]


SHAPES = [
    Shape(
        "long",
        "Each call reads a new file. Old results leave a pointer, and old turns an index.",
        lines_per_read=72,
        reads_per_file=1,
        words_per_remark=60,
        pressure={
            "offload": {"budget": 150_000, "down_to": 0.8},
            "compact": {"as": "index", "at": 0.5, "of": "window", "keep_calls": 1000, "keep_share": 0.8},
        },
    ),
    Shape(
        "appended",
        "Each call reads one more line, and nothing ever leaves the window.",
        lines_per_read=1,
        reads_per_file=100,
        words_per_remark=0,
        pressure={"offload": None},
    ),
]


class Scene:
    """A workspace and a script in which no two calls have the same text."""

    def __init__(self, shape: Shape, workspace: Path) -> None:
        self.shape = shape
        self.workspace = workspace
        self.random = random.Random(1)
        self.reads = 0

    def name(self) -> str:
        return "_".join(self.random.sample(WORDS, 2))

    def sentence(self, words: int) -> str:
        return " ".join(self.random.choices(WORDS, k=words)).capitalize()

    def line(self, number: int) -> str:
        if self.shape.lines_per_read == 1:
            return self.name() + "\n"
        if number % 8 == 0:
            return f"def {self.name()}({self.name()}, {self.name()}):\n"
        return f"    {self.name()} = {self.name()}({self.name()}, {self.random.randrange(1000)})\n"

    def reading(self) -> Reply:
        file, part = divmod(self.reads, self.shape.reads_per_file)
        self.reads += 1
        path, lines = f"{file // 100}/{file % 100}.py", self.shape.lines_per_read
        (self.workspace / path).parent.mkdir(parents=True, exist_ok=True)
        with (self.workspace / path).open("a") as source:
            source.writelines(map(self.line, range(lines)))
        arguments = {"path": path, "offset": 1 + part * lines, "limit": lines}
        return {
            "text": self.sentence(self.shape.words_per_remark),
            "tool_calls": [{"name": "read", "arguments": arguments}],
        }

    def script(self, calls: int) -> list[Reply]:
        replies: list[Reply] = []
        while len(replies) < calls - 1:
            if len(replies) % 100 == 50:
                replies.append({"tool_calls": [{"name": "explore", "arguments": {"task": self.sentence(12)}}]})
                replies += [self.reading() for _ in range(CALLS_PER_SUBAGENT - 1)]
                replies.append({"text": self.sentence(20)})
            else:
                replies.append(self.reading())
        return [*replies, {"text": self.sentence(20)}]


@dataclass
class Figures:
    run: Run
    read: Run
    report: Run
    file_mb: float
    windows: list[int]
    subagents: int


def measure_run(program: Path, shape: Shape, calls: int, keep: Path | None) -> Figures:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        workspace, script, strategy, trace = (home / name for name in ("work", "s.json", "t.json", "run.workset"))
        script.write_text(json.dumps(Scene(shape, workspace).script(calls)))
        strategy.write_text(json.dumps({"name": shape.name, "extends": "jit", "pressure": shape.pressure}))

        def workset(*words: str | Path) -> Run:
            return timed([program, *words], env=clean_environment(home))

        options = ["--model", f"script:{script}", "--window", "400000", "--max-turns", str(calls)]
        run = workset("run", workspace, "--task", "Read it all.", "--strategy", strategy, "--out", trace, *options)
        if keep:
            shutil.copy(trace, keep / f"{shape.name}-{calls}.workset")
        read = median_run([workset("show", trace, "--call", "1") for _ in range(ROUNDS)])
        report = median_run([workset("report", trace) for _ in range(ROUNDS)])
        saved = json.loads(workset("report", trace, "--json").output)
        if len(saved["calls"]) != calls:
            raise SystemExit(f"The trace holds {len(saved['calls'])} calls, not {calls}.")
        windows = sorted(call["window"] for call in saved["calls"] if call["role"] == "main")
        return Figures(run, read, report, trace.stat().st_size / 1e6, windows, len(saved["agents"]) - 1)


ROWS: list[tuple[str, str, Callable[[Figures], float]]] = [
    ("subagents", ",.0f", lambda figures: figures.subagents),
    ("median window, tokens", ",.0f", lambda figures: figures.windows[len(figures.windows) // 2]),
    ("largest window, tokens", ",.0f", lambda figures: figures.windows[-1]),
    ("run, s", ".2f", lambda figures: figures.run.seconds),
    ("run, CPU s", ".2f", lambda figures: figures.run.cpu_seconds),
    ("run, peak MB", ".0f", lambda figures: figures.run.peak_mb),
    ("file, MB", ".1f", lambda figures: figures.file_mb),
    ("read and check the file, s", ".2f", lambda figures: figures.read.seconds),
    ("reopen with the whole report, s", ".2f", lambda figures: figures.report.seconds),
    ("reopen, peak MB", ".0f", lambda figures: figures.report.peak_mb),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the traces there, as SHAPE-CALLS.workset")
    parser.add_argument("--shape", choices=[shape.name for shape in SHAPES], help="only this one")
    parser.add_argument("--calls", type=int, default=5000, help="of the longer run; the other has a tenth")
    parser.add_argument("--program", type=Path, default=WORKSET)
    options = parser.parse_args()
    counts = (options.calls // 10, options.calls)
    for shape in SHAPES:
        if options.shape not in (None, shape.name):
            continue
        short, long = (measure_run(options.program, shape, calls, options.keep) for calls in counts)
        print(f"{shape.name}: {shape.about}\n{'calls':34}{counts[0]:>10,}{counts[1]:>10,}{'ratio':>8}")
        for title, form, figure in ROWS:
            ratio = f"{figure(long) / figure(short):.1f}" if figure(short) else ""
            print(f"{title:34}{figure(short):>10{form}}{figure(long):>10{form}}{ratio:>8}", flush=True)


if __name__ == "__main__":
    main()
