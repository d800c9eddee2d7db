#!/usr/bin/env python3
"""Time the terminal's calls within whole runs, beside a bash started for each command. See docs/speed.md."""

import argparse
from pathlib import Path

from scripted import milliseconds_each, run_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    first = {"command": "true"}
    with_call, without = (min(run_seconds(folder, "shell", calls) for _ in range(3)) for calls in ([first], []))
    print(f"first call, with the copy: {(with_call - without) * 1000:.0f} ms")
    for template, count in (("echo {}", 50), ("rg -n --sort=path word{} . | wc -l", 10)):
        commands = [template.format(number) for number in range(count)]
        calls = [{"command": command} for command in commands]
        ours, bare = milliseconds_each(folder, "shell", first, calls, [["bash", "-c", line] for line in commands])
        print(f"{template}: {ours:.1f} ms a call; bash -c {bare:.1f} ms")


if __name__ == "__main__":
    main()
