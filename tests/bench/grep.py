#!/usr/bin/env python3
"""Time the grep tool within whole runs, beside a bare `rg -n`. See docs/speed.md."""

import argparse
import sys
from pathlib import Path

from scripted import milliseconds_each

MOST_RATIO = 1.2
ALLOWANCE_MS = 10
PATTERNS = {
    "absent": ["zqxjword", "Quuxify", "frobnicate_all", "WIBBLE_MAX", "plughplugh"],
    "rare": ["deadlock", "FIXME", "backwards compat", "thread.safe", "workaround"],
    "common": ["return", "if", "the", "test", "="],
    "regex": [r"\w+Error\(", r"(?i)time_?out", r"^\s*(def|fn|func) \w*parse", r"[0-9]{4}-[0-9]{2}", r"\bnew\w+\b"],
}


def compare(folder: Path, kind: str, patterns: list[str]) -> bool:
    """Each pattern is sought twice. A third time would end the run as a repeated call."""
    calls = [{"pattern": pattern} for pattern in patterns * 2]
    commands = [["rg", "-n", "-e", pattern, "."] for pattern in patterns * 2]
    ours, bare = milliseconds_each(folder, "grep", {"pattern": "first"}, calls, commands)
    allowed = MOST_RATIO * bare + ALLOWANCE_MS
    verdict = "met" if ours <= allowed else "MISSED"
    print(f"  {kind:7} tool {ours:6.1f} ms, rg {bare:6.1f} ms, allowed {allowed:6.1f} ms: {verdict}", flush=True)
    return ours <= allowed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    held = []
    for folder in parser.parse_args().folders:
        print(folder.resolve().name)
        held += [compare(folder.resolve(), kind, patterns) for kind, patterns in PATTERNS.items()]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
