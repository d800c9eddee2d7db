"""The part of `run` that starts servers and judges results.

Usage: drive.py SERVER MODEL.gguf [checks | loop | recall [OPTIONS]]
"""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE.parents[1] / "build" / "bin"
NAME = "smollm2"
WINDOW = 8192
# Each API's name on the command line, the end of its base URL, and its way to demand a tool call.
APIS = {
    "Chat": ("chat", "/v1", '"required"'),
    "Responses": ("openai", "/v1", '"required"'),
    "Messages": ("anthropic", "", '{"type":"any"}'),
}
# A model this small cannot plan a search, so the task spells out the call.
TASK = 'Reply with: <tool_call>\n{"name": "grep", "arguments": {"pattern": "redirect"}}\n</tool_call>'


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_ready(url: str) -> bool:
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/health", timeout=5):
            return True
    except OSError:
        return False


@contextmanager
def llama_server(program: str, model: str, environment: dict[str, str]) -> Iterator[str]:
    """A new server, and so an empty cache. Gives its URL."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [program, "--model", model, "--alias", NAME, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", str(WINDOW), "--parallel", "1", "--threads", "1"]
    command += ["--jinja", "--chat-template-file", str(HERE / "chat_template.jinja")]
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log, env=environment) as server:
        try:
            deadline = time.monotonic() + 120
            while not is_ready(url):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    sys.exit(f"llama-server did not start:\n{log.read().decode(errors='replace')[-3000:]}")
                time.sleep(0.2)
            yield url
        finally:
            server.kill()


def run_checks(program: str, model: str, environment: dict[str, str]) -> bool:
    environment = environment | {"LLAMA_API_KEY": secrets.token_hex(16)}
    with llama_server(program, model, environment) as url:
        settings = {"WORKSET_REAL_URL": url, "WORKSET_REAL_MODEL": NAME, "WORKSET_REAL_WINDOW": str(WINDOW)}
        return subprocess.run([PROGRAMS / "test_real"], env=environment | settings, check=False).returncode == 0


def run_loop(api: str, url: str, environment: dict[str, str]) -> list[str]:
    """Prints a table row for each call, and returns what went wrong."""
    prefix, version, tool_choice = APIS[api]
    command = [str(PROGRAMS / "workset"), "run", "demo:auth", "--task", TASK, "--json"]
    command += ["--model", f"{prefix}:{NAME}", "--base-url", url + version]
    # One thread takes minutes to read the whole demo.
    command += ["--include", "src/middleware/*"]
    command += ["--switch-at", "3:eager", "--max-turns", "3", "--max-output", "160"]
    command += ["--param", f"tool_choice={tool_choice}", "--param", "temperature=0"]
    # Running out of turns is an exit status of 1, and expected here.
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if not run.stdout:
        return [f"no report: {run.stderr}"]
    report = json.loads(run.stdout)
    calls = [call for call in report["calls"] if call["reported"]]
    for call in calls:
        row = [api, call["index"], call["strategy"]]
        for usage in (call["reported"], call["simulated"]):
            read = usage["cache_read"] or 0
            total = usage["fresh"] + (usage["cache_write"] or 0) + read
            row.append(f"{read:,} of {total:,} ({read / total:.0%})")
        print("|", " | ".join(map(str, row)), "|", flush=True)
    expectations = {
        "the model called no tool": report["totals"]["tool_calls"] > 0,
        "no call followed the toggle": any(call["strategy"] == "eager" for call in calls),
        "the server reused nothing": any(call["reported"]["cache_read"] for call in calls),
        "a call failed": len(calls) == len(report["calls"]),
    }
    return [f"{problem} ({report['outcome']}) {run.stderr}" for problem, holds in expectations.items() if not holds]


def run_recall(url: str, options: list[str], environment: dict[str, str]) -> bool:
    command = [str(PROGRAMS / "workset"), "recall", "demo:shop", "--model", f"chat:{NAME}", "--base-url", url + "/v1"]
    command += ["--sizes", "200,1k,3k", "--trials", "4", "--max-output", "32", "--param", "temperature=0"]
    return subprocess.run(command + options, env=environment, check=False).returncode == 0


def main() -> int:
    program, model, *arguments = sys.argv[1:]
    # Leaving by an exception stops the server too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    problems = []
    with tempfile.TemporaryDirectory() as home:
        # None of the user's keys, keychain, settings or traces.
        environment = {"PATH": os.environ["PATH"], "HOME": home, "LC_ALL": "C.UTF-8"}
        environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={home}/no-bus"
        parts = arguments[:1] or ["checks", "loop"]
        if "checks" in parts and not run_checks(program, model, environment):
            problems.append("the checks failed")
        if "recall" in parts:
            with llama_server(program, model, environment) as url:
                problems += [] if run_recall(url, arguments[1:], environment) else ["the recall test did not finish"]
        if "loop" in parts:
            print("| API | Call | Strategy | Reported reuse | Simulated reuse |\n|---|---|---|---|---|", flush=True)
            for api in APIS:
                with llama_server(program, model, environment) as url:
                    problems += [f"{api}: {problem}" for problem in run_loop(api, url, environment)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
