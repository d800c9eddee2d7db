"""Runs Workset with the real mcp-server-git and 90 skills. `run` starts it, without a network."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from made_up_skills import write_skills

Json = dict[str, Any]
SIZINGS: list[tuple[str, str, Json]] = [
    ("No catalogue", "200k", {"skills": "never", "tools": "never"}),
    ("Everything loaded", "1M", {"skills": "always", "tools": "always"}),
    ("Tools loaded, whole descriptions", "200k", {"tools": "always", "listing_share": 1}),
    ("On demand, whole descriptions", "200k", {"listing_share": 1}),
    ("On demand, listing within 1%", "200k", {}),
]


@dataclass
class Bench:
    program: str
    server: Path
    home: Path

    @property
    def workspace(self) -> Path:
        return self.home / "workspace"

    def git(self, *arguments: str) -> None:
        identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.invalid"]
        subprocess.run(["git", "-C", self.workspace, *identity, *arguments], check=True, capture_output=True)

    def write(self, name: str, value: object) -> str:
        (self.home / name).write_text(json.dumps(value))
        return str(self.home / name)

    def run(self, catalogue: Json, calls: list[Json], window: str = "200k") -> Json:
        # The server notes its process id, so that the checks can stop or kill that very process.
        launch = ["-c", 'echo $$ > ~/pid; exec "$0" --repository "$1"', str(self.server), "${workspaceFolder}"]
        options = {
            "--mcp": self.write("mcp.json", {"mcpServers": {"git": {"command": "sh", "args": launch}}}),
            "--strategy": self.write("strategy.json", {"name": "s", "extends": "hybrid", "catalogue": catalogue}),
            "--model": "script:" + self.write("script.json", [*({"tool_calls": [call]} for call in calls), "Done."]),
            "--task": "What was the last commit?",
            "--profile": "gpt-5.5",
            "--window": window,
            "--out": str(self.home / "run.workset"),
        }
        command = [self.program, "run", str(self.workspace), "--json", "--blocks", *sum(options.items(), ())]
        done = subprocess.run(command, env={"HOME": str(self.home), "PATH": "/usr/bin:/bin"}, capture_output=True)
        expect(done.returncode == 0, done.stderr.decode())
        report: Json = json.loads(done.stdout)
        expect(not report["warnings"], str(report["warnings"]))
        expect(not Path("/proc", (self.home / "pid").read_text().strip()).exists(), "the server outlived the run")
        return report

    def invoke(self, tool: str) -> Json:
        arguments = {"repo_path": str(self.workspace)}
        return {"name": "invoke", "arguments": {"tool": f"mcp__git__{tool}", "arguments": arguments}}

    def last_block_of(self, call: int) -> str:
        command = [self.program, "show", str(self.home / "run.workset"), "--call", str(call)]
        shown = subprocess.run(command, env={"HOME": str(self.home)}, check=True, capture_output=True, text=True)
        return shown.stdout.split("\n── ")[-1]


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {otherwise}")


def check_calls(bench: Bench) -> None:
    search = {"name": "load", "arguments": {"query": "git commit log status"}}
    skill = {"name": "load", "arguments": {"name": "review-backups"}}
    report = bench.run({}, [search, bench.invoke("git_log"), skill])
    expect("Add ninety skills" in bench.last_block_of(3), "git_log did not give the commit")
    expect(all(call["cache_break"] is None for call in report["calls"]), "admitting broke the cache")
    print("  windows over a search, git_log and a skill:", *(f"{call['window']:,}" for call in report["calls"]))

    status = {"name": "load", "arguments": {"name": "mcp__git__git_status"}}
    for signal, error in (("KILL", "crashed or was killed"), ("STOP", "gave no answer in 3 s")):
        bench.git("config", "core.fsmonitor", f"kill -{signal} $(cat ~/pid); false")
        bench.run({"call_seconds": 3}, [status, bench.invoke("git_status"), skill])
        bench.git("config", "--unset", "core.fsmonitor")
        expect(error in bench.last_block_of(3), f"SIG{signal} gave no error result")
        print(f"  SIG{signal} in a call: an error result, and the run went on")


def size_first_call(bench: Bench) -> None:
    for title, window, catalogue in SIZINGS:
        call = bench.run(catalogue, [], window)["calls"][0]
        expect(not call["decisions"], f"something was left out: {call['decisions']}")

        def tokens(prefix: str, blocks: list[Json] = call["blocks"]) -> str:
            sizes = [block["tokens"] for block in blocks if block["source"].startswith(prefix)]
            return f"{sum(sizes):,} in {len(sizes)}"

        parts = f"skills {tokens('skill ')}, MCP tools {tokens('mcp__')}, listing {tokens('catalogue')}"
        print(f"  {title}: {call['window']:,} tokens, {call['basis']} ({parts})")


def main(program: str, servers: Path) -> None:
    for generation in ("handshake", "stateless"):
        print(generation)
        with tempfile.TemporaryDirectory() as home:
            bench = Bench(program, servers / generation / "bin/mcp-server-git", Path(home))
            write_skills(bench.workspace)
            for arguments in (["init"], ["add", "."], ["commit", "-m", "Add ninety skills"]):
                bench.git(*arguments)
            check_calls(bench)
            if generation == "stateless":
                size_first_call(bench)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
