"""Usage: tests/bench/shell.py FOLDER [WORKSET]. Times the terminal's calls, beside a bash started for each command."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FOLDER = sys.argv[1]
WORKSET = sys.argv[2] if len(sys.argv) > 2 else str(Path(__file__).resolve().parents[2] / "build" / "bin" / "workset")
ROUNDS = 3


def seconds_for(words: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(words, cwd=FOLDER, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return time.perf_counter() - started


def run_seconds(commands: list[str]) -> float:
    """The quickest of a few whole runs that make these calls."""
    replies = [{"tool_calls": [{"name": "shell", "arguments": {"command": command}}]} for command in commands]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as script:
        json.dump([*replies, "Done."], script)
        script.flush()
        options = ["--strategy", "shell", "--model", f"script:{script.name}", "--max-turns", "1000"]
        return min(seconds_for([WORKSET, "run", ".", "--task", "Look.", *options]) for _ in range(ROUNDS))


def main() -> None:
    started = run_seconds(["true"])
    print(f"first call, with the copy: {(started - run_seconds([])) * 1000:.0f} ms")
    for template, calls in (("echo {}", 100), ("rg -n --sort=path word{} . | wc -l", 20)):
        commands = [template.format(number) for number in range(calls)]
        ours = (run_seconds(["true", *commands]) - started) / calls
        bare = min(sum(seconds_for(["bash", "-c", command]) for command in commands) for _ in range(ROUNDS)) / calls
        print(f"{template}: {ours * 1000:.1f} ms a call; bash -c {bare * 1000:.1f} ms")


if __name__ == "__main__":
    main()
