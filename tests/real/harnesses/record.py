"""Usage: record.py TOOLS [CASE...]. The part of `run` that records each harness and judges its trace.

The upstream is a second proxy that answers from a script, so its own trace shows what the first one passed on.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
WORKSET = str(HERE.parents[2] / "build" / "bin" / "workset")
KEY = "sk-made-up-5f1c9e0b7a42d863"
NOTE = "The parcel is under the third step."
DONE = "Finished 完成"


@dataclass
class Case:
    """A harness that reads note.txt and leaves DONE in done.txt, using every reply."""

    command: list[str]
    replies: list[Any]


def calling(tool: str, **arguments: str) -> dict[str, Any]:
    return {"reasoning": "One step.", "text": "On it.", "tool_calls": [{"name": tool, "arguments": arguments}]}


def cases(tools: Path) -> dict[str, Case]:
    write = f"echo '{DONE}' > done.txt"
    sdk = [str(tools / "sdk/bin/python"), str(HERE / "sdk_client.py")]
    reads = [calling("read", path="note.txt"), calling("read", path="done.txt"), DONE]
    aider = [str(tools / "aider/bin/aider"), "--message", "Finish.", "--read", "note.txt", "--file", "done.txt"]
    aider += ["--edit-format", "whole", "--yes-always", "--no-git", "--no-check-update", "--analytics-disable"]
    aider += ["--no-show-release-notes", "--no-show-model-warnings", "--model"]
    edit = [f"done.txt\n```\n{DONE}\n```\n"]
    mini = [str(tools / "mini/bin/mini"), "--yolo", "--exit-immediately", "--task", "Finish.", "--model"]
    steps = ["cat note.txt", write, "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"]
    bash = [calling("bash", command=step) for step in steps]
    codex = [str(tools / "codex/bin/codex"), "exec", "--skip-git-repo-check", "--sandbox", "danger-full-access"]
    return {
        "anthropic-sdk": Case([*sdk, "anthropic"], reads),
        "openai-responses": Case([*sdk, "responses"], reads),
        "openai-chat": Case([*sdk, "chat"], reads),
        "aider-chat": Case([*aider, "gpt-4o", "--no-stream"], edit),
        "aider-anthropic": Case([*aider, "anthropic/claude-haiku-4-5"], edit),
        "mini-anthropic": Case([*mini, "anthropic/claude-haiku-4-5"], bash),
        "mini-chat": Case([*mini, "openai/gpt-4o"], bash),
        "codex": Case([*codex, "Finish."], [*(calling("exec_command", cmd=step) for step in steps[:2]), "Done."]),
    }


def clean_environment(home: Path) -> dict[str, str]:
    return {
        "HOME": str(home),
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "TERM": "dumb",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "MSWEA_CONFIGURED": "true",
        "MSWEA_COST_TRACKING": "ignore_errors",
    } | dict.fromkeys(["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY"], KEY)


def record(case: Case, home: Path) -> subprocess.CompletedProcess[str]:
    project = home / "project"
    project.mkdir()
    (project / "note.txt").write_text(NOTE)
    (project / "done.txt").write_text("Not yet.\n")
    (home / "script.json").write_text(json.dumps(case.replies))
    options: dict[str, Any] = {"env": clean_environment(home), "text": True, "stdin": subprocess.DEVNULL}
    options |= {"cwd": project, "stdout": subprocess.PIPE}
    serve = [WORKSET, "proxy", "--script", str(home / "script.json"), "--out", str(home / "upstream.workset")]
    with subprocess.Popen(serve, stderr=subprocess.DEVNULL, **options) as upstream:
        try:
            assert upstream.stdout
            url = upstream.stdout.readline().split()[-1]
            command = [WORKSET, "proxy", "--upstream", url, "--out", str(home / "trace.workset"), "--", *case.command]
            return subprocess.run(command, stderr=subprocess.STDOUT, timeout=600, **options)
        finally:
            upstream.terminate()


def problems_in(case: Case, home: Path) -> list[str]:
    def workset(*arguments: str) -> str:
        return subprocess.check_output([WORKSET, *arguments], cwd=home, env=clean_environment(home), text=True)

    def requests(name: str) -> list[str]:
        return [workset("show", name, "--call", str(number + 1)) for number in range(len(case.replies))]

    report = json.loads(workset("report", "trace.workset", "--json"))
    if report["totals"]["calls"] != len(case.replies):
        return [f"it has {report['totals']['calls']} calls, not {len(case.replies)}"]
    trace = home / "trace.workset"
    sent = requests("trace.workset")
    tool_calls = sum(isinstance(reply, dict) for reply in case.replies)
    expected = {
        "the harness did its work": DONE in (home / "project/done.txt").read_text(encoding="utf-8"),
        "the upstream got the same requests": sent == requests("upstream.workset"),
        "the last request holds the file that was read": NOTE in sent[-1],
        "every call is the main agent's": all(call["agent"] == "main" for call in report["calls"]),
        "every window is as reported": all(call["basis"] == "reported" for call in report["calls"]),
        "every tool call is there": report["totals"]["tool_calls"] == tool_calls,
        "the key is not in the file": KEY.encode() not in trace.read_bytes(),
        "only its owner can read the file": trace.stat().st_mode & 0o777 == 0o600,
    }
    return [f"expected that {claim}" for claim, holds in expected.items() if not holds]


def passes(name: str, case: Case) -> bool:
    with tempfile.TemporaryDirectory() as home:
        ended = record(case, Path(home))
        problems = problems_in(case, Path(home)) if ended.returncode == 0 else [f"exit status {ended.returncode}"]
    if problems:
        print(ended.stdout[-4000:])
    print(f"{name}: {'; '.join(problems) or 'ok'}", flush=True)
    return not problems


def main() -> int:
    if Path("/proc/net/route").read_text().splitlines()[1:]:
        sys.exit("Start this with `run`, which takes the network away.")
    known = cases(Path(sys.argv[1]).resolve())
    wanted = sys.argv[2:] or list(known)
    if not set(wanted) <= set(known):
        sys.exit(f"The cases are: {' '.join(known)}")
    return 0 if all([passes(name, known[name]) for name in wanted]) else 1


if __name__ == "__main__":
    sys.exit(main())
