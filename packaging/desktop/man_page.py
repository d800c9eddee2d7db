"""Prints the man page, made from the program's own --help: PROGRAM MANUAL."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def output_of(program: str, *arguments: str) -> str:
    # The builder's language and settings stay out of the page.
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "LC_ALL": "C.UTF-8", "LD_LIBRARY_PATH": os.getenv("LD_LIBRARY_PATH", "")}
        return subprocess.check_output([program, *arguments], env=environment, encoding="utf-8").replace(home, "~")


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("~", r"\(ti")
    return r"\&" + re.sub(r"[^\0-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)


def paragraph(text: str) -> list[str]:
    """Indented lines are tables or examples, and keep their layout."""
    lines = [escaped(line) for line in text.splitlines()]
    return [".PP", ".nf", *lines, ".fi"] if re.search(r"^ ", text, re.MULTILINE) else [".PP", "\n.br\n".join(lines)]


def section(name: str, help_text: str) -> list[str]:
    head, _, options = help_text.partition("\nOptions:\n")
    usage, *description = head.strip().split("\n\n")
    lines = [f".SS {name}", r"\fB" + escaped(usage.removeprefix("Usage: ")) + r"\fR"]
    for text in description:
        lines += paragraph(text)
    for option in re.split(r"^  (?=-)", options, flags=re.MULTILINE)[1:]:
        names, meaning = re.split(r"\s{2,}", option, maxsplit=1)
        if "--help" not in names:
            form = re.sub(r"<(.+)>", r"\\fI\1", escaped(names))
            lines += [".TP", rf"\fB{form}\fR", escaped(" ".join(meaning.split()))]
    return lines


def page(program: str, manual: str) -> str:
    commands = re.findall(r"^  ([a-z][a-z-]*)  +\S", output_of(program, "--help"), re.MULTILINE)
    if not commands:
        sys.exit(f"{program} --help lists no command")
    lines = [line for name in commands for line in section(name, output_of(program, name, "--help"))]
    text = Path(__file__).with_name("workset.1.in").read_text(encoding="utf-8")
    text = text.replace("@VERSION@", output_of(program, "--version").strip()).replace("@MANUAL@", escaped(manual))
    return text.replace("@COMMANDS@", "\n".join(lines))


if __name__ == "__main__":
    sys.stdout.write(page(sys.argv[1], sys.argv[2]))
