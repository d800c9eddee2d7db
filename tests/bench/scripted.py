"""What grep.py and shell.py share: the time of a tool's call within whole runs, and that of a bare command."""

import json
import shlex
import statistics
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from measure import WORKSET, Run, clean_environment, timed

ROUNDS = 7

Arguments = Mapping[str, object]


def scripted_run(folder: Path, tool: str, calls: Sequence[Arguments], *more: str) -> Run:
    """A whole run that makes these calls, one a turn."""
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        replies = [{"tool_calls": [{"name": tool, "arguments": arguments}]} for arguments in calls]
        (home / "script.json").write_text(json.dumps([*replies, "Done."]))
        (home / "tool.json").write_text(json.dumps({"name": "tool", "tools": {"offered": [tool]}}))
        options = [f"--strategy={home}/tool.json", f"--model=script:{home}/script.json", "--max-turns=1000"]
        return timed([WORKSET, "run", folder, "--task=Look.", *options, *more], env=clean_environment(home))


def run_seconds(folder: Path, tool: str, calls: Sequence[Arguments]) -> float:
    return scripted_run(folder, tool, calls).seconds


def bare_seconds(folder: Path, commands: Sequence[Sequence[str]]) -> float:
    """Their output is thrown away."""
    script = "".join(shlex.join(command) + " >/dev/null\n" for command in commands)
    return timed(["sh", "-c", script + "true"], cwd=folder, env=clean_environment(folder)).seconds


def milliseconds_each(
    folder: Path, tool: str, first: Arguments, calls: Sequence[Arguments], commands: Sequence[Sequence[str]]
) -> tuple[float, float]:
    """What a call adds to a run after its first, with the rest of that turn, and what a command takes. Medians."""
    report = json.loads(scripted_run(folder, tool, calls, "--blocks", "--json").output)
    for block in report["calls"][-1]["blocks"]:
        if block["source"].startswith(f"{tool} · "):  # Only an error's label has nothing after the tool's name.
            sys.exit(f"A call failed: {block['source']}")
    ours, bare = [], []
    for _ in range(ROUNDS):
        ours.append(run_seconds(folder, tool, [first, *calls]) - run_seconds(folder, tool, [first]))
        bare.append(bare_seconds(folder, commands) - bare_seconds(folder, []))
    return statistics.median(ours) * 1000 / len(calls), statistics.median(bare) * 1000 / len(commands)
