#!/usr/bin/env python3
"""Usage: tests/bench/log_import.py [MEGABYTES]. Times the report on a long Claude Code log, beside `jq empty`.

It also times how soon the window has its first rows, and how long it takes to read the log again when that has grown.
"""

import json
import sys
import tempfile
from pathlib import Path

from claude_log import write_session
from measure import BUILD, WORKSET, Run, build, clean_environment, median_run, timed

ROUNDS = 5


def describe(runs: list[Run]) -> str:
    run, seconds = median_run(runs), [one.seconds for one in runs]
    return (
        f"{run.seconds:.2f} s ({min(seconds):.2f} to {max(seconds):.2f}), {run.cpu_seconds:.2f} s of CPU, "
        f"at most {max(one.peak_mb for one in runs):.0f} MB"
    )


def main() -> None:
    build("bench_log_follow")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        session = write_session(home / "session.jsonl", float(sys.argv[1]) if len(sys.argv) > 1 else 100)
        megabytes = session.written_bytes / 1e6
        print(
            f"{megabytes:.1f} MB: {session.calls} calls, {session.compactions} compactions, "
            f"{session.subagents} subagents"
        )
        ours, peers = [], []
        for _ in range(ROUNDS):
            peers.append(timed(["jq", "empty", *home.rglob("*.jsonl")]))
            ours.append(timed([WORKSET, "report", session.path, "--json"], env=clean_environment(home)))
        following = timed([BUILD / "bin" / "bench_log_follow", session.path], env=clean_environment(home))
    found = len(json.loads(ours[0].output)["calls"])
    if found != session.calls:
        sys.exit(f"The report has {found} calls.")
    print(f"{timed(['jq', '--version']).output.strip()} empty: {describe(peers)}")
    print(f"workset report --json: {describe(ours)}")
    print(f"Time: {median_run(ours).seconds / median_run(peers).seconds:.2f} times jq's; the target is at most 3")
    print(f"Memory: {max(run.peak_mb for run in ours) / megabytes:.2f} times the log's size; the target is under 2")
    print(f"{following.output}While following: at most {following.peak_mb:.0f} MB")


if __name__ == "__main__":
    main()
