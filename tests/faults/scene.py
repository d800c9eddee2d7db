"""What workspaces.py, helpers.py and limits.py share: the real program in a scratch home, under a memory cap."""

import argparse
import json
import sys
import tempfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench"))

from measure import WORKSET, clean_environment, leave_network, timed
from measure import Run as Run

CAP_MB = 500
PATIENCE_SECONDS = 180
TOOLS = ["glob", "list", "grep", "read", "search", "tiers", "shell", "notes", "history"]

Call = tuple[str, Mapping[str, object]]
Word = str | Path


class Failure(Exception):
    pass


def expect(text: str, *parts: str) -> None:
    for part in parts:
        if part not in text:
            raise Failure(f"{part!r} is missing from {text[:600]!r} … {text[600:][-900:]!r}")


def expect_equal(found: object, wanted: object) -> None:
    if found != wanted:
        raise Failure(f"found {found!r:.900}, and not {wanted!r:.900}")


def shell(command: str) -> Call:
    return "shell", {"command": command, "seconds": 60}


def pdf_of(lines: Sequence[str], pages: int = 1) -> bytes:
    """All pages share one compressed stream, so a small file can hold any amount of text."""
    stream = zlib.compress(("BT /F 6 Tf 7 TL 20 820 Td" + "".join(f" ({line}) '" for line in lines) + " ET").encode())
    kids = b" ".join(b"%d 0 R" % (5 + page) for page in range(pages))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(stream), stream),
        *[b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents 4 0 R>>"] * pages,
    ]
    body, table = bytearray(b"%PDF-1.4\n"), bytearray(b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1))
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    return bytes(
        body + table + b"trailer\n<</Root 1 0 R/Size %d>>\nstartxref\n%d\n%%%%EOF\n" % (len(objects) + 1, len(body))
    )


class Scene:
    """A workspace, a home and a temporary folder. The program runs without root's right to read everything."""

    def __init__(self, top: Path, program: Path) -> None:
        self.top, self.program = top, program
        self.workspace, self.home, self.temporary, self.programs = (top / name for name in ("in", "home", "tmp", "bin"))
        for folder in (self.workspace, self.home, self.temporary, self.programs):
            folder.mkdir()
        self.environment = clean_environment(self.home) | {"TMPDIR": str(self.temporary)}
        self.environment["PATH"] = f"{self.programs}:{self.environment['PATH']}"
        # Shell commands that come before each run, and may mount what only that run sees.
        self.preparation = "true"
        self.cap_mb = CAP_MB
        self.runs: list[Run] = []

    def write(self, path: Word, content: str | bytes, size: int | None = None) -> Path:
        """In the workspace, unless the path is absolute. With a size, a hole follows the content."""
        file = self.workspace / path
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.truncate(size)
        return file

    def stand_in(self, program: str, script: str) -> None:
        self.write(self.programs / program, "#!/bin/sh\n" + script).chmod(0o755)

    def command(self, *arguments: Word) -> list[Word]:
        mounts = ["unshare", "--mount", "sh", "-c", self.preparation + ' && exec "$@"', "sh"]
        rights = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
        return [*mounts, *rights, "prlimit", f"--data={self.cap_mb * 10**6}:", self.program, *arguments]

    def run(self, *arguments: Word) -> str:
        """All that the program says. It must end by itself."""
        patience = ["timeout", "--signal=KILL", str(PATIENCE_SECONDS)]
        run = timed([*patience, *self.command(*arguments)], cwd=self.top, env=self.environment, check=False)
        self.runs.append(run)
        if run.status not in (0, 1, 2):
            raise Failure(f"status {run.status} after {run.seconds:.1f} s at {run.peak_mb:.0f} MB: {run.errors[-500:]}")
        return run.output + run.errors

    def run_arguments(self, calls: Sequence[Call], strategy: str = "") -> list[Word]:
        """The arguments of a run that makes these calls, one a turn."""
        replies = [{"tool_calls": [{"name": name, "arguments": arguments}]} for name, arguments in calls]
        script = self.write(self.top / "script.json", json.dumps([*replies, "Done."]))
        offer = self.write(self.top / "all.json", json.dumps({"name": "all", "tools": {"offered": TOOLS}}))
        options: list[Word] = ["--strategy", strategy or offer, "--model", f"script:{script}", "--max-turns", "1000"]
        return ["run", self.workspace, "--task", "Look.", *options, "--out", self.top / "run.workset"]

    def request(self, calls: Sequence[Call], strategy: str = "", options: Sequence[Word] = ()) -> list[dict[str, str]]:
        """The parts of the last request of such a run."""
        said = self.run(*self.run_arguments(calls, strategy), *options)
        if self.runs[-1].status != 0:
            raise Failure(f"the run failed: {said[-900:]}")
        show: list[Word] = [self.program, "show", self.top / "run.workset", "--call", str(len(calls) + 1), "--json"]
        request = json.loads(timed(show, env=self.environment).output)
        return [*request["system"], *(part for message in request["messages"] for part in message["content"])]

    def results(self, calls: Sequence[Call], strategy: str = "", options: Sequence[Word] = ()) -> list[str]:
        return [part["text"] for part in self.request(calls, strategy, options) if part["type"] == "tool_result"]

    def preloaded(self, strategy: str, *options: Word) -> str:
        return "\n".join(part["text"] for part in self.request([], strategy, options))

    def said(self) -> str:
        return self.runs[-1].output + self.runs[-1].errors


MCP_SERVER = """
import json, os, subprocess, sys
for line in sys.stdin:
    asked = json.loads(line)
    result = {"supportedVersions": ["2026-07-28"], "tools": [{"name": "do", "inputSchema": {}}]}
    if asked["method"] == "tools/call":
        wish = asked["params"]["arguments"]
        if "die" in wish:
            print("last words", file=sys.stderr, flush=True)
            os.kill(os.getpid(), 9)
        if "hang" in wish:
            subprocess.run(["sleep", "600"])
        for _ in range(wish.get("megabytes", 0)):
            sys.stdout.write("x" * 10**6)
        result = {"content": [{"type": "text", "text": "served"}]}
    if "id" in asked:
        print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], "result": result}), flush=True)
"""


def mcp_options(scene: Scene) -> list[Word]:
    return ["--mcp", f"mock={sys.executable} {scene.write(scene.top / 'server.py', MCP_SERVER)}"]


def mcp_calls(*wishes: Mapping[str, object]) -> list[Call]:
    """For the hybrid strategy."""
    invocations: list[Call] = [("invoke", {"tool": "mcp__mock__do", "arguments": wish}) for wish in wishes]
    return [("load", {"name": "mcp__mock__do"}), *invocations]


def play(description: str | None, cases: Sequence[Callable[[Scene], None]]) -> int:
    """Prints a row for each case, with the time and memory of its dearest run."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("words", nargs="*", help="only the cases whose names hold one of these")
    parser.add_argument("--program", type=Path, default=WORKSET)
    options = parser.parse_args()
    chosen = [case for case in cases if any(word in case.__name__ for word in options.words or [""])]
    if not chosen:
        parser.error("no case has such a name")
    leave_network()
    failures = 0
    for case in chosen:
        with tempfile.TemporaryDirectory() as top:
            scene = Scene(Path(top), options.program.resolve())
            try:
                case(scene)
                verdict = "held"
            except Failure as failure:
                verdict = f"FAILED: {failure}"
                failures += 1
        seconds = max((run.seconds for run in scene.runs), default=0)
        peak = max((run.peak_mb for run in scene.runs), default=0)
        name = case.__name__.replace("_", " ")
        print(f"{name:46}{seconds:6.2f} s{peak:6.0f} MB (cap {scene.cap_mb})  {verdict}", flush=True)
    return 1 if failures else 0
