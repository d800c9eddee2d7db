"""Checks that each folder of core/ includes only itself and those before it, and no Gui, Widgets or json.hpp.

It also checks that no two headers define a type of the same name, which the linker would merge without a word.
"""

import re
import sys
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)[">]', re.MULTILINE)
TYPE = re.compile(r"^(?:struct|class|enum class) (\w+) (?::[^;{]*)?\{", re.MULTILINE)


def folder_order(root: Path) -> list[str]:
    listed = re.search(r"set\(core_folders ([^)]*)\)", (root / "core/CMakeLists.txt").read_text())
    if listed is None:
        sys.exit("core/CMakeLists.txt has no core_folders list")
    return listed.group(1).split()


def is_allowed(bracket: str, header: str, source: Path, usable: list[str]) -> bool:
    if header == "nlohmann/json.hpp":
        return source == Path("core/base/json.cpp")
    if bracket == "<":
        return not header.startswith(("core/", "ui/", "app/", "QtGui", "QtWidgets"))
    parts = header.split("/")
    return len(parts) > 2 and ".." not in parts and parts[0] == "core" and parts[1] in usable


def problems_in(root: Path) -> list[str]:
    order = folder_order(root)
    problems = []
    for path in sorted((root / "core").rglob("*")):
        if path.suffix not in (".cpp", ".h"):
            continue
        source = path.relative_to(root)
        if source.parts[1] not in order:
            problems.append(f"{source}: its folder is not listed in core/CMakeLists.txt")
            continue
        usable = order[: order.index(source.parts[1]) + 1]
        for bracket, header in INCLUDE.findall(path.read_text()):
            if not is_allowed(bracket, header, source, usable):
                problems.append(f"{source}: may not include {header}")
    return problems


def clashes_in(root: Path) -> list[str]:
    homes: dict[str, list[str]] = {}
    for folder in ("core", "ui", "app"):
        for path in sorted((root / folder).rglob("*.h")):
            for name in TYPE.findall(path.read_text()):
                homes.setdefault(name, []).append(str(path.relative_to(root)))
    return [f"{name} is defined in {' and '.join(paths)}" for name, paths in homes.items() if len(paths) > 1]


if __name__ == "__main__":
    checkout = Path(__file__).resolve().parent.parent
    sys.exit("\n".join(problems_in(checkout) + clashes_in(checkout)) or None)
