"""Runs clang-tidy on each target's files merged into one unit, as most of its time goes on Qt's headers.

Usage: tidy.py BUILD_FOLDER [PART_OF_A_UNIT_NAME...]
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Unit:
    name: str
    flags: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)


def portable_flags(command: str) -> list[str]:
    """The definitions and include paths, without GCC's precompiled header."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std=", "-fPIC"))]
    return flags + [f"-isystem{path}" for option, path in zip(words, words[1:]) if option == "-isystem"]


def sources_in(compiled: Path, build: Path) -> list[Path]:
    """The project's files that the compiled one stands for: itself, or those that a unity file includes."""
    is_unity = compiled.parent.name == "Unity"
    paths = map(Path, re.findall(r'#include "([^"]+)"', compiled.read_text())) if is_unity else [compiled]
    return [path.resolve() for path in paths if path.suffix == ".cpp" and not path.resolve().is_relative_to(build)]


def find_units(build: Path) -> list[Unit]:
    units: dict[str, Unit] = {}
    seen: set[Path] = set()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        sources = [source for source in sources_in(Path(entry["file"]), build) if source not in seen]
        target = re.search(r" -o \S*CMakeFiles/([^/]+)\.dir/", entry["command"])
        if target is None or not sources:
            continue
        seen.update(sources)
        name = target.group(1)
        unit = units.setdefault(name, Unit(name))
        unit.sources += sources
        unit.flags += [flag for flag in portable_flags(entry["command"]) if flag not in unit.flags]
    return sorted(units.values(), key=lambda unit: -sum(source.stat().st_size for source in unit.sources))


def passes(unit: Unit, build: Path) -> bool:
    merged = build / "tidy" / f"{unit.name}.cpp"
    merged.parent.mkdir(exist_ok=True)
    merged.write_text("".join(f'#include "{source}"\n' for source in unit.sources))
    command = ["clang-tidy-16", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(merged), "--", *unit.flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(f"{unit.name}:\n{result.stdout or result.stderr}", flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = sys.argv[2:] or [""]
    units = [unit for unit in find_units(build) if any(part in unit.name for part in wanted)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, build), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
