"""Brings workset_zh_CN.ts up to date with the sources, or with --check says how it falls short and changes nothing."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

CATALOGUE = Path("translations/workset_zh_CN.ts")
CODE_FOLDERS = ("core", "ui", "app")
# lupdate names Tr::tr's context after the class; at run time it is the name that the class declares.
CODE_CONTEXTS = {"Tr": "Workset", "Workset": "Workset"}
# The keys whose text translatedData() is asked for. None stands for every key.
DATA_KEYS: dict[str, tuple[str, ...] | None] = {
    "resources/strategy_help.json": None,
    "resources/strategies/*.json": ("title", "group", "description", "modelled_on", "differences"),
    "resources/profiles/*.json": ("description",),
    "resources/demos/*.json": ("title",),
}
PLACEHOLDER = re.compile(r"%L?(?:n|\d+)|\{\w+\}|</?\w+>|(?<![\w-])--[a-z][a-z-]*[a-z]|\*\.\w+")
MNEMONIC = re.compile(r"&(?![a-z]+;)[A-Za-z]")
HAN = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
# Text with two ordinary words in a row is prose, and not a name or a unit that stays as it is.
PROSE = re.compile(r"(?<![\w%-])[A-Za-z][a-z]* [a-z]{2,}\b")


@dataclass(frozen=True, order=True)
class Message:
    context: str
    source: str
    comment: str = ""
    is_plural: bool = False


def messages_in(catalogue: Path) -> Iterator[tuple[Message, ET.Element]]:
    try:
        document = ET.parse(catalogue)
    except ET.ParseError as error:
        sys.exit(f"{catalogue} is not well-formed XML: {error}")
    for context in document.getroot().iter("context"):
        name = context.findtext("name", "")
        for node in context.iter("message"):
            is_plural = node.get("numerus") == "yes"
            yield Message(name, node.findtext("source", ""), node.findtext("comment", ""), is_plural), node


def code_messages(root: Path) -> dict[Message, str]:
    """Each message with the first file that has it."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate-qt6") or shutil.which("lupdate")
    if lupdate is None:
        sys.exit("Qt's lupdate was not found. On Debian it is in qt6-l10n-tools.")
    with tempfile.TemporaryDirectory() as scratch:
        extracted = Path(scratch, "extracted.ts")
        command = [lupdate, "-silent", "-extensions", "cpp,h", *CODE_FOLDERS, "-ts", str(extracted)]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(done.stderr)
        found: dict[Message, str] = {}
        for message, node in messages_in(extracted):
            place = Path(scratch, node.findall("location")[0].get("filename", "")).resolve().relative_to(root)
            if message.context not in CODE_CONTEXTS:
                sys.exit(f"{place}: {message.source!r} has the context {message.context!r}. Use Tr::tr.")
            context = CODE_CONTEXTS[message.context]
            found.setdefault(Message(context, message.source, message.comment, message.is_plural), str(place))
        return found


def texts_in(value: object, keys: tuple[str, ...] | None) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if keys is None or key in keys:
                yield from texts_in(item, None)
    elif isinstance(value, str) and value:
        yield value


def data_messages(root: Path) -> dict[Message, str]:
    found: dict[Message, str] = {}
    for pattern, keys in DATA_KEYS.items():
        for path in sorted(root.glob(pattern)):
            data = json.loads(re.sub(r"^\s*//.*", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE))
            for text in texts_in(data, keys):
                found.setdefault(Message("Data", text), str(path.relative_to(root)))
    return found


def read_translations(catalogue: Path) -> dict[Message, str]:
    """An unfinished translation counts as none."""
    translations = {}
    for message, node in messages_in(catalogue):
        translation = node.findall("translation")[0]
        text = translation.findtext("numerusform", "") if message.is_plural else translation.text or ""
        translations[message] = "" if translation.get("type") else text
    return translations


def write_translations(catalogue: Path, translations: dict[Message, str], drafts: dict[Message, str]) -> None:
    """Sorted and without locations, so that the file changes only where its text does."""
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", '<TS version="2.1" language="zh_CN">']
    for context in sorted({message.context for message in translations}):
        lines += ["<context>", f"    <name>{context}</name>"]
        for message in sorted(message for message in translations if message.context == context):
            text = escape(translations[message] or drafts.get(message, ""))
            text = f"<numerusform>{text}</numerusform>" if message.is_plural else text
            state = "" if translations[message] else ' type="unfinished"'
            lines.append('    <message numerus="yes">' if message.is_plural else "    <message>")
            lines.append(f"        <source>{escape(message.source)}</source>")
            if message.comment:
                lines.append(f"        <comment>{escape(message.comment)}</comment>")
            lines += [f"        <translation{state}>{text}</translation>", "    </message>"]
        lines.append("</context>")
    catalogue.write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8")


def fault_of(source: str, translation: str) -> str | None:
    if not translation.strip():
        return "is not translated, or is marked unfinished"
    wanted, found = set(PLACEHOLDER.findall(source)), set(PLACEHOLDER.findall(translation))
    if wanted != found:
        return f"differs from its translation in {', '.join(sorted(wanted ^ found))}"
    if bool(MNEMONIC.search(source)) != bool(MNEMONIC.search(translation)):
        return "differs from its translation in its mnemonic"
    if PROSE.search(source) and not HAN.search(translation):
        return "has a translation with no Chinese in it"
    return None


def problems_of(wanted: dict[Message, str], translations: dict[Message, str]) -> list[str]:
    problems = [f"{CATALOGUE}: {stale.source!r} is no longer used" for stale in translations if stale not in wanted]
    for message, place in wanted.items():
        fault = fault_of(message.source, translations[message]) if message in translations else "is not in the file"
        if fault:
            problems.append(f"{place}: {message.source!r} {fault}")
    return problems


def unfinished_drafts(catalogue: Path) -> dict[Message, str]:
    nodes = {message: node.findall("translation")[0] for message, node in messages_in(catalogue)}
    return {message: "".join(node.itertext()).strip() for message, node in nodes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail on any problem")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent, help="the checkout")
    options = parser.parse_args()
    root = options.root.resolve()
    wanted = code_messages(root) | data_messages(root)
    translations = read_translations(root / CATALOGUE)
    if not options.check:
        translations = {message: translations.get(message, "") for message in wanted}
        write_translations(root / CATALOGUE, translations, unfinished_drafts(root / CATALOGUE))
    if problems := problems_of(wanted, translations):
        advice = "Run translations/update.py, then" if options.check else "Now"
        sys.exit("\n".join([*problems, f"{advice} mend these in {CATALOGUE} with Qt Linguist or any editor."]))
    print(f"{len(wanted)} strings, all translated")


if __name__ == "__main__":
    main()
