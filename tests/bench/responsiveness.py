#!/usr/bin/env python3
"""Measures the real window on a virtual display: start-up, painting, and the GUI thread's stalls. Needs Xvfb."""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from claude_log import write_session
from long_run import SHAPES, WORDS, Scene
from measure import BUILD, WORKSET, build, clean_environment

PROGRAMS = BUILD / "bin"


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


class Desk:
    """A scratch home on the display."""

    def __init__(self, home: Path, display: str) -> None:
        self.home = home
        self.environment = {**clean_environment(home), "DISPLAY": display, "XDG_RUNTIME_DIR": str(home)}

    def play(self, *words: str | Path) -> None:
        subprocess.run([PROGRAMS / "bench_window", *words], env=self.environment, check=True)

    def milliseconds_to_start(self, program: Path, language: str) -> float:
        hook = {"LD_PRELOAD": str(PROGRAMS / "libbench_first_paint.so"), "WORKSET_LANGUAGE": language}
        started = time.perf_counter()
        subprocess.run([program], env=self.environment | hook, check=True)
        return (time.perf_counter() - started) * 1000


def start_up(desk: Desk) -> None:
    rivals = {
        "an empty Qt Widgets program": (PROGRAMS / "bench_empty_window", "en"),
        "Workset": (WORKSET, "en"),
        "Workset in Chinese": (WORKSET, "zh_CN"),
    }
    rounds = [[desk.milliseconds_to_start(*rival) for rival in rivals.values()] for _ in range(21)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(rivals, medians, strict=True):
        print(f"{name:34} {median:7.0f} ms, {median / medians[0]:.1f} times", flush=True)


def long_runs(desk: Desk) -> None:
    for shape in SHAPES:
        print(f"  {shape.about}", flush=True)
        folder = desk.home / shape.name
        workspace, script, strategy = (folder / name for name in ("work", "script.json", "strategy.json"))
        folder.mkdir()
        script.write_text(json.dumps(Scene(shape, workspace).script(5000)))
        strategy.write_text(json.dumps({"name": shape.name, "extends": "jit", "pressure": shape.pressure}))
        desk.play("run", workspace, strategy, script, "400000")
        desk.play("browse", max(desk.home.rglob("*.workset"), key=os.path.getmtime))


def large_log(desk: Desk) -> None:
    log = desk.home / "session.jsonl"
    write_session(log, 100)
    desk.play("browse", log)


def long_line(desk: Desk) -> None:
    line = ";".join(random.Random(1).choices(WORDS, k=2_000_000))[:12_000_000]
    call = {"id": "1", "type": "function", "function": {"name": "cat", "arguments": "{}"}}
    messages = [
        {"role": "user", "content": "Read the bundle."},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": line},
    ]
    request = desk.home / "request.json"
    request.write_text(json.dumps({"model": "gpt-4o", "messages": messages}))
    desk.play("view", request)


def toggle(desk: Desk) -> None:
    scene = Scene(SHAPES[0], desk.home / "files")
    for _ in range(2000):
        scene.reading()
    desk.play("toggle", scene.workspace, "Where is the cookie_session retried?")


SCENES: dict[str, Callable[[Desk], None]] = {
    "start": start_up,
    "toggle": toggle,
    "line": long_line,
    "log": large_log,
    "runs": long_runs,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"of {', '.join(SCENES)}; all by default")
    names = parser.parse_args().scenes or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"there is no scene named {unknown[0]}")
    build("workset", "benchmarks")
    with virtual_display() as display:
        for name in names:
            print(name, flush=True)
            with tempfile.TemporaryDirectory() as home:
                SCENES[name](Desk(Path(home), display))


if __name__ == "__main__":
    main()
