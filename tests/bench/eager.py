#!/usr/bin/env python3
"""Time reading and counting whole repositories under `eager`, beside gitingest. See docs/speed.md."""

import argparse
import gzip
import hashlib
import json
import re
import sys
import tempfile
from pathlib import Path

from measure import ROOT, WORKSET, Run, clean_environment, install_peer, leave_network, median_run, timed

LEAST_SPEED_UP = 5
ROUNDS = 3
VOCABULARY_URL = b"https://openaipublic.blob.core.windows.net/encodings/o200k_base.tiktoken"


def environment_in(home: Path) -> dict[str, str]:
    """gitingest skips its counting unless tiktoken finds the vocabulary, which it caches under its address's hash."""
    ranks = gzip.decompress((ROOT / "resources/vocabularies/o200k_base.tiktoken.gz").read_bytes())
    (home / hashlib.sha1(VOCABULARY_URL).hexdigest()).write_bytes(ranks)
    return clean_environment(home) | {"TIKTOKEN_CACHE_DIR": str(home)}


def row(name: str, run: Run, work: str) -> str:
    return f"  {name:10}{run.seconds:6.2f} s, {run.cpu_seconds:5.2f} s of CPU, {run.peak_mb:4.0f} MB; {work}"


def compare(folder: Path, gitingest: Path, home: Path) -> bool:
    environment = environment_in(home)
    (home / "script.json").write_text('["Done."]')
    # The window holds everything, so that every file is read and counted. The profile's vocabulary is gitingest's.
    options = ["--strategy=eager", "--profile=gpt-5.5", "--window=100M", f"--model=script:{home}/script.json"]
    eager: list[str | Path] = [WORKSET, "run", folder, "--task=Look.", *options, "--json"]
    calls = json.loads(timed([*eager, "--blocks"], env=environment).output)["calls"]
    files = [block["tokens"] for block in calls[0]["blocks"] if block["kind"] == "preload"]

    ingest: list[str | Path] = [gitingest, folder, "--output", home / "digest.txt"]
    rounds = [(timed(eager, env=environment), timed(ingest, env=environment)) for _ in range(ROUNDS)]
    ours, theirs = (median_run(side) for side in zip(*rounds, strict=True))
    work = re.search(r"Files analyzed: (\d+).*Estimated tokens: (\S+)", theirs.output, re.DOTALL)
    if not work:
        sys.exit(f"gitingest did not count:\n{theirs.output}{theirs.errors[-2000:]}")
    start = timed([gitingest, "--help"], env=environment).seconds

    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    print(f"{folder.name}, {size / 1e6:.1f} MB")
    print(row("Workset", ours, f"{len(files):,} files, {sum(files) / 1e6:.1f}M tokens"))
    print(row("gitingest", theirs, f"{int(work[1]):,} files, {work[2]} tokens"))
    speed_up = theirs.seconds / ours.seconds
    print(f"  {speed_up:.1f} times as fast; {(theirs.seconds - start) / ours.seconds:.1f} without gitingest's start")
    return speed_up >= LEAST_SPEED_UP


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="repositories of about 30 MB")
    folders = parser.parse_args().folders
    gitingest = install_peer("gitingest==0.3.1") / "gitingest"
    leave_network()
    with tempfile.TemporaryDirectory() as home:
        held = [compare(folder.resolve(), gitingest, Path(home)) for folder in folders]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
