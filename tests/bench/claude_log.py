"""Usage: tests/bench/claude_log.py FILE [MEGABYTES]. Writes a long, made-up Claude Code session.

The records have the fields of version 2.1's. Tool results are real source files, each used once, from the headers that
the build needs and from Python's library. Subagents' files go in the folder beside FILE, and count towards the size.
"""

import json
import random
import sys
import sysconfig
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TextIO

Record = dict[str, object]

MODEL = "claude-opus-4-5"
FOLDER = "/home/dev/project"
COMPACTS_AT_TOKENS = 165_000
BYTES_PER_TOKEN = 3.2
CACHED = {"type": "ephemeral"}


def source_files(chance: random.Random) -> Iterator[tuple[str, list[str]]]:
    """Each file's path in the made-up project, and its lines. Generated ones would be unfairly regular."""
    paths = [*Path("/usr/include").rglob("*.h*"), *Path(sysconfig.get_path("stdlib")).rglob("*.py")]
    paths = sorted(path for path in paths if path.is_file() and 1500 < path.stat().st_size < 80_000)
    chance.shuffle(paths)
    for path in paths:
        if "preprocess" not in str(path):
            yield "src/" + "/".join(path.parts[3:]), path.read_text(errors="replace").splitlines()
    sys.exit("There is too little source text under /usr/include for a log of this size.")


@dataclass
class Session:
    path: Path
    chance: random.Random = field(default_factory=lambda: random.Random(1))
    now: datetime = datetime(2026, 3, 2, 9, tzinfo=UTC)
    written_bytes: int = 0
    calls: int = 0
    compactions: int = 0
    subagents: int = 0

    def __post_init__(self) -> None:
        self.id = self.uuid()
        self.files = source_files(self.chance)
        manual = sorted((Path(__file__).resolve().parents[2] / "docs").glob("*.md"))
        self.words = " ".join(page.read_text() for page in manual).split()

    def uuid(self) -> str:
        return str(uuid.UUID(int=self.chance.getrandbits(128), version=4))

    def hex(self, digits: int) -> str:
        return self.chance.randbytes(digits // 2).hex()

    def prose(self, least_words: int, most_words: int) -> str:
        start = self.chance.randrange(len(self.words) - most_words)
        return " ".join(self.words[start : start + self.chance.randint(least_words, most_words)])

    def tick(self) -> str:
        self.now += timedelta(milliseconds=self.chance.randint(20, 3000))
        return self.now.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def tool_use(self) -> tuple[str, Record, str, Record]:
        """A tool's name, its input, its result, and the second copy of the result that the harness keeps."""
        name, lines = next(self.files)
        path, text = f"{FOLDER}/{name}", "\n".join(lines)
        tool = self.chance.choices(["Read", "Grep", "Bash", "Edit"], [45, 15, 25, 15])[0]
        start = self.chance.randrange(len(lines))
        if tool == "Read":
            numbered = "\n".join(f"{number}\t{line}" for number, line in enumerate(lines, 1))
            file = {"filePath": path, "content": text, "numLines": len(lines), "startLine": 1, "totalLines": len(lines)}
            return tool, {"file_path": path}, numbered, {"type": "text", "file": file}
        if tool == "Grep":
            hits = "\n".join([f"{name}:{number}:{line}" for number, line in enumerate(lines, 1) if "(" in line][:40])
            return tool, {"pattern": r"\(", "path": path}, hits or "No matches", {"mode": "content", "content": hits}
        if tool == "Bash":
            output = "\n".join(lines[start : start + 80]) + "\n"
            asked: Record = {"command": f"sed -n '{start + 1},{start + 80}p' {name}", "description": self.prose(3, 8)}
            return tool, asked, output, {"stdout": output, "stderr": "", "interrupted": False, "isImage": False}
        old = lines[start : start + 12]
        new = [*old[:4], "// " + self.prose(5, 15), *old[4:]]
        edit: Record = {"file_path": path, "old_string": "\n".join(old), "new_string": "\n".join(new)}
        patch = [{"oldStart": start + 1, "oldLines": len(old), "newLines": len(new), "lines": new}]
        return tool, edit, f"Changed {path}.", {**edit, "originalFile": text, "structuredPatch": patch}


class Thread:
    """One agent's file."""

    def __init__(self, session: Session, file: TextIO, agent: str | None = None) -> None:
        self.session, self.file, self.agent = session, file, agent
        self.last_row: str | None = None
        self.last_request: str | None = None
        self.sent_messages = self.cached_tokens = 0
        self.unsent: list[str] = []
        self.shape = session.hex(64)
        schema = {"type": "object", "properties": {"path": {"type": "string"}}}
        names = ["Read", "Grep", "Bash", "Edit", "Agent", *(f"Tool{number}" for number in range(15))]
        tools = [{"name": name, "description": session.prose(50, 400), "input_schema": schema} for name in names]
        shape = {"system": [{"type": "text", "text": session.prose(1000, 1500)}], "tools": tools}
        self.write({"type": "api-request-shape", "shapeHash": self.shape, "shape": shape})
        self.prompt_tokens = self.tokens = tokens_in(shape)

    def write(self, record: Record) -> None:
        line = json.dumps({**record, "sessionId": self.session.id}, ensure_ascii=False, separators=(",", ":")) + "\n"
        self.session.written_bytes += len(line.encode())
        self.file.write(line)

    def row(self, kind: str, **fields: object) -> None:
        place = {"parentUuid": self.last_row, "isSidechain": bool(self.agent)}
        self.last_row = self.session.uuid()
        own = {"type": kind, "uuid": self.last_row, "timestamp": self.session.tick()}
        usual = {"userType": "external", "entrypoint": "cli", "cwd": FOLDER, "version": "2.1.358", "gitBranch": "main"}
        self.write({**place, **({"agentId": self.agent} if self.agent else {}), **fields, **own, **usual})

    def user(self, content: object, **fields: object) -> None:
        self.row("user", promptId=self.session.uuid(), message={"role": "user", "content": content}, **fields)
        self.unsent.append(self.session.hex(64))
        self.tokens += tokens_in(content)

    def request(self) -> None:
        session = self.session
        base, self.last_request = self.last_request, session.uuid()
        kept, self.sent_messages = self.sent_messages, self.sent_messages + len(self.unsent)
        marked = [["system", 0], ["messages", self.sent_messages - 1, "content"]]
        self.write(
            {
                "type": "api-request",
                "id": self.last_request,
                "timestamp": session.tick(),
                "querySource": "repl_main_thread",
                "shapeHash": self.shape,
                "params": {"model": MODEL, "max_tokens": 64000, "thinking": {"type": "adaptive"}},
                "base": base,
                "keep": kept,
                "tail": self.unsent,
                "cacheControl": [{"path": path, "value": CACHED} for path in marked],
                "requestDigest": session.hex(64),
            }
        )

    def reply(self, blocks: list[Record]) -> None:
        """A row for each block, which all repeat the usage."""
        session = self.session
        self.request()
        written = self.tokens - self.cached_tokens
        usage = {
            "input_tokens": 3,
            "cache_creation_input_tokens": written,
            "cache_read_input_tokens": self.cached_tokens,
            "output_tokens": tokens_in(blocks),
            "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0},
            "service_tier": "standard",
            "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": written},
            "iterations": [],
        }
        stop = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
        message = {"id": "msg_" + session.hex(24), "type": "message", "role": "assistant", "model": MODEL}
        ids = {"requestId": "req_" + session.hex(24), "requestRef": self.last_request}
        for block in blocks:
            self.row("assistant", message={**message, "content": [block], "stop_reason": stop, "usage": usage}, **ids)
        self.cached_tokens, self.tokens = self.tokens, self.tokens + tokens_in(blocks)
        self.unsent = [session.hex(64)]
        session.calls += 1

    def ask_for(self, tool: str, arguments: Record) -> str:
        session, call = self.session, "toolu_" + self.session.hex(24)
        thinking: Record = {"type": "thinking", "thinking": session.prose(10, 150), "signature": session.hex(400)}
        remark: Record = {"type": "text", "text": session.prose(5, 50)}
        opening = [block for block in (thinking, remark) if session.chance.random() < 0.5]
        self.reply([*opening, {"type": "tool_use", "id": call, "name": tool, "input": arguments}])
        return call

    def give_result(self, call: str, result: str, copy: Record) -> None:
        self.user([{"tool_use_id": call, "type": "tool_result", "content": result}], toolUseResult=copy)

    def compact(self) -> None:
        before, self.last_row = self.last_row, None
        metadata = {"trigger": "auto", "preTokens": self.tokens}
        self.row("system", subtype="compact_boundary", logicalParentUuid=before, compactMetadata=metadata)
        self.tokens = self.cached_tokens = self.prompt_tokens
        self.sent_messages, self.unsent = 0, []
        self.user(self.session.prose(800, 1500), isCompactSummary=True)
        self.session.compactions += 1

    def delegate(self) -> None:
        session, agent, task = self.session, "a" + self.session.hex(16), self.session.prose(30, 120)
        call = self.ask_for("Agent", {"description": session.prose(3, 5), "prompt": task, "subagent_type": "Explore"})
        path = session.path.with_suffix("") / "subagents" / f"agent-{agent}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".meta.json").write_text(json.dumps({"agentType": "Explore", "toolUseId": call}))
        with path.open("w") as file:
            report = Thread(session, file, agent).work_on(task)
        self.give_result(call, report, {"status": "completed", "agentId": agent, "prompt": task})
        session.subagents += 1

    def work_on(self, task: str) -> str:
        session = self.session
        self.user(task)
        for _ in range(session.chance.randint(3, 25)):
            if self.tokens > COMPACTS_AT_TOKENS:
                self.compact()
            if not self.agent and session.chance.random() < 0.01:
                self.delegate()
            tool, arguments, result, copy = session.tool_use()
            self.give_result(self.ask_for(tool, arguments), result, copy)
        answer = session.prose(60, 400)
        self.reply([{"type": "text", "text": answer}])
        self.write({"type": "last-prompt", "lastPrompt": task, "leafUuid": self.last_row})
        return answer


def tokens_in(value: object) -> int:
    return round(len(json.dumps(value)) / BYTES_PER_TOKEN)


def write_session(path: Path, megabytes: float) -> Session:
    session = Session(path)
    with path.open("w") as file:
        thread = Thread(session, file)
        while session.written_bytes < megabytes * 1e6:
            thread.work_on(session.prose(8, 120))
    return session


if __name__ == "__main__":
    write_session(Path(sys.argv[1]), float(sys.argv[2]) if len(sys.argv) > 2 else 100)
