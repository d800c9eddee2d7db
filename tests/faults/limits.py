#!/usr/bin/env python3
"""Pass each limit of docs/limits.md, under a memory cap. Where it is cheap, also try an input just within the limit."""

import gzip
import http.client
import json
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from scene import Call, Failure, Run, Scene, expect, expect_equal, mcp_calls, mcp_options, pdf_of, play, shell

MB = 10**6
GB = 10**9
# A file is judged by its start, so a hole may follow this much text.
TEXT_HEAD = "some words\n" * 30_000
REQUEST = {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": "Hello"}]}
REQUEST_LINE = json.dumps({"endpoint": "/v1/messages", "request": REQUEST}) + "\n"


def files_of_settings(scene: Scene) -> None:
    scene.write("a.txt", "words")
    for file in (scene.write(scene.top / "big.json", "{", 64 * MB + 1), "/dev/zero"):
        run = ["run", str(scene.workspace)]
        for option in (f"--strategy={file}", f"--profile={file}", f"--model=script:{file}", f"--mcp={file}"):
            expect(scene.run(*run, "--task=Look.", option), "limit of 64 MB")
        expect(scene.run(*run, f"--task-file={file}"), "limit of 64 MB")


def lesson_file(scene: Scene) -> None:
    expect(scene.run("lesson", scene.write("lesson.yaml", TEXT_HEAD, 2 * MB + 1)), "limit of 2 MB")


def lesson_nesting_and_aliases(scene: Scene) -> None:
    levels = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12))
    texts = [f"a: {'[' * 41}{']' * 41}", "a0: &a0 x\n" + levels, f"a: [&a {'x' * MB}{', *a' * 90_000}]"]
    for text in texts:
        expect(scene.run("lesson", scene.write("lesson.yaml", text)), "nested too deeply, or repeats too much")


def figures_of_a_lesson(scene: Scene) -> None:
    figures = "figures:\n  f0: 1\n" + "".join(f"  f{n}: f{n - 1}\n" for n in range(1, 20_000))
    expect(scene.run("lesson", "--check", scene.write("lesson.yaml", figures)), "200 figures at the most")


def file_to_count_and_file_of_tasks(scene: Scene) -> None:
    file = scene.write("big.jsonl", TEXT_HEAD, GB + 1)
    expect(scene.run("tokens", file), "limit of 1 GB")
    expect(scene.run("bench", file, "--repos", scene.workspace), "limit of 1 GB")


def file_to_preload_or_copy(scene: Scene) -> None:
    scene.write("a.txt", "small words")
    scene.write("big.txt", TEXT_HEAD, 64 * MB + 1)
    expect_equal("some words" in scene.preloaded("eager", "--window", "100M"), False)
    printed, read = scene.results([shell("ls"), ("read", {"path": "big.txt", "limit": 1})])
    expect(printed, "not in the terminal: big.txt]\na.txt\n")
    expect(read, "1\tsome words")


def file_in_the_index_or_map(scene: Scene) -> None:
    for name, size in {"within": 2 * MB, "past": 2 * MB + 1}.items():
        scene.write(f"{name}.py", f"def {name}():\n    pass\n".ljust(size, "#"))
    expect(scene.run("index", scene.workspace), "past.py", "over 2 MB")
    expect(scene.run("map", scene.workspace), "def within():", "\npast.py\n", "over 2 MB or too slow to parse: past.py")


def instruction_and_rule_files(scene: Scene) -> None:
    for path in ("CLAUDE.md", ".claude/rules/big.md"):
        scene.write(path, TEXT_HEAD, 4 * MB + 1)
    scene.preloaded("hybrid")
    expect(scene.said(), "CLAUDE.md is larger than the limit of 4 MB", "big.md is larger than the limit of 4 MB")


def skill_and_subagent_files(scene: Scene) -> None:
    paths = [".claude/skills/a/SKILL.md", ".claude/agents/b.md", str(scene.home / ".claude/agents/c.md")]
    for path in paths:
        scene.write(path, "---\ndescription: big\n---\n".ljust(MB + 1, "x"))
    scene.preloaded("hybrid", "--outside-files")
    expect(scene.said(), *(f"{Path(path).name} is larger than the limit of 1 MB" for path in paths))


def front_matter_nested_deeply(scene: Scene) -> None:
    scene.write(
        ".claude/skills/deep/SKILL.md", f"---\ndescription: Digs.\nx: {'[' * 400_000}{']' * 400_000}\n---\nDig."
    )
    expect(scene.preloaded("hybrid"), "deep: Digs.")


def glob_alternatives(scene: Scene) -> None:
    scene.write("a" * 9, "words")
    within, past = scene.results([("glob", {"pattern": "{a,b}" * count}) for count in (9, 60)])
    expect(within, "1 of 1 file")
    expect(past, "too many alternatives")


def read_pdf(scene: Scene, content: bytes, size: int | None = None) -> str:
    scene.write("a.txt", "words")
    scene.write("a.pdf", content, size)
    return scene.results([("read", {"path": "a.pdf"})])[0]


def pdf_size(scene: Scene) -> None:
    expect(read_pdf(scene, pdf_of(["words"]), 200 * MB + 1), "too large")


def pdf_text(scene: Scene) -> None:
    """A file of 3 MB that holds 300 MB of text."""
    expect(read_pdf(scene, pdf_of(["i" * 150] * 100, pages=20_000)), "too large")


def pdf_memory_and_time(scene: Scene) -> None:
    """Scripts stand in for pdftotext."""
    scene.stand_in("pdftotext", "ulimit -v")
    expect(read_pdf(scene, pdf_of(["words"])), f"\t{2 * GB // 1024}\n")
    scene.stand_in("pdftotext", "exec sleep 600")
    expect(read_pdf(scene, pdf_of(["words"])), "took too long")


def web_page_size_and_nesting(scene: Scene) -> None:
    pages = {"within": "<div>" * 1000 + "words", "deep": "<div>" * MB + "words", "large": "<p>words\n" * 3_600_000}
    for name, page in pages.items():
        scene.write(f"{name}.html", page)
    within, deep, large = scene.results([("read", {"path": f"{name}.html"}) for name in pages])
    expect(within, "1\twords")
    expect(deep, "1\t<div><div>")
    expect(large, "1\t<p>words")


def revision_in_git(scene: Scene) -> None:
    """The larger one takes 2 MB in the repository."""
    git = ["git", "-c", "user.name=Tester", "-c", "user.email=t@example.invalid"]
    sizes = {"within.txt": 8 * MB, "past.txt": 8 * MB + 1, "bomb.txt": 600 * MB}
    for name, size in sizes.items():
        scene.write(name, TEXT_HEAD.ljust(min(size, 9 * MB), "x"), size)
    for words in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=Start"]):
        subprocess.run([*git, *words], cwd=scene.workspace, env=scene.environment, check=True)
    within, *others = scene.results([("history", {"action": "blame", "path": name, "limit": 1}) for name in sizes])
    expect(within, "1\tsome words")
    for result in others:
        expect(result, "too large")


def line_of_a_log(scene: Scene) -> None:
    scene.cap_mb = 1000
    with scene.write("log", REQUEST_LINE + '{"text": "'.ljust(2 * MB, "x"), 2 * GB).open("a") as log:
        log.write("\n" + REQUEST_LINE)
    expect(scene.run("report", scene.workspace / "log"), "line 2: longer than 256 MB, skipped")


def log_that_is_one_document(scene: Scene) -> None:
    expect(scene.run("report", scene.write("log", "[\n" + "1,\n" * MB, GB + 1)), "larger than", "1 GB")


def log_that_is_one_long_line(scene: Scene) -> None:
    scene.cap_mb = 1000
    expect(scene.run("report", scene.write("log", '{"text": "'.ljust(2 * MB, "x"), 2 * GB)), "larger than", "1 GB")


def saved_tool_outputs(scene: Scene) -> None:
    scene.cap_mb = 1000
    common = {"sessionId": "s", "version": "2.0.0", "timestamp": "2026-01-01T00:00:00Z"}
    reply = {"id": "m", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "Hello"}]}
    records = [
        common | {"type": "user", "uuid": "a", "parentUuid": None, "message": {"role": "user", "content": "Hello"}},
        common | {"type": "assistant", "uuid": "b", "parentUuid": "a", "message": reply},
    ]
    log = scene.write("s.jsonl", "".join(json.dumps(record) + "\n" for record in records))
    for number in range(10, 27):
        scene.write(f"s/tool-results/{number}.txt", TEXT_HEAD, 2 * GB)
    said = scene.run("report", log, "--json")
    expect(said, "10.txt: only the first 16 MB of 2 GB", "26.txt: only the first 0 B of 2 GB")


def nesting_in_json(scene: Scene) -> None:
    deep = '{"messages":' + "[" * 10 * MB
    scene.write("a.txt", "words")
    file = scene.write(scene.top / "deep.json", deep)
    expect(scene.run("report", file), "more than 200 levels deep")
    for option in (f"--strategy={file}", f"--profile={file}", f"--model=script:{file}", f"--mcp={file}"):
        expect(scene.run("run", scene.workspace, "--task=Look.", option), "more than 200 levels deep")


def values_in_json(scene: Scene) -> None:
    scene.write("a.txt", "words")
    file = scene.write(scene.top / "zeros.json", '{"messages":[' + "0," * 30 * MB + "0]}")
    expect(scene.run("report", file), "more than 20,000,000 values")
    expect(scene.run("run", scene.workspace, "--task=Look.", f"--strategy={file}"), "more than 20,000,000 values")


@contextmanager
def proxy(scene: Scene, upstream: int) -> Iterator[int]:
    """Gives the port. What the proxy says and takes is then the scene's latest run."""
    command = scene.command("proxy", "--upstream", f"http://127.0.0.1:{upstream}", "--out", scene.top / "p.workset")
    output = subprocess.PIPE
    with subprocess.Popen(command, env=scene.environment, stdout=output, stderr=output, text=True) as process:
        assert process.stdout
        port = int(process.stdout.readline().rpartition(":")[2])
        started = time.perf_counter()
        try:
            yield port
            seconds = time.perf_counter() - started
            time.sleep(1)  # It records after it has relayed.
            peak = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[:1]
        finally:
            process.terminate()
        said = process.communicate()
    if process.returncode != 0:
        raise Failure(f"the proxy ended with status {process.returncode}: {said[1][-500:]}")
    scene.runs.append(Run(seconds, 0, int(peak[0]) * 1024 / MB, 0, *said))


@contextmanager
def server(piece: bytes, count: int = 1, kind: bytes = b"application/json") -> Iterator[int]:
    """Answers every request with so many pieces, and gives its port."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            with suppress(ConnectionError):
                self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Type: %s\r\n" % kind)
                self.wfile.write(b"Content-Length: %d\r\n\r\n" % (len(piece) * count))
                self.wfile.writelines([piece] * count)

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        try:
            yield listener.server_port
        finally:
            listener.shutdown()


def request_through_the_proxy(scene: Scene) -> None:
    """Its length is declared, so none of it need be held."""
    answer = b""
    with server(b"{}") as upstream, proxy(scene, upstream) as port:
        with socket.create_connection(("127.0.0.1", port), timeout=10) as client, suppress(OSError):
            client.sendall(b"POST /v1/messages HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: %d\r\n\r\n" % (GB + 1))
            with suppress(ConnectionError):
                for _ in range(GB // MB + 1):
                    client.sendall(bytes(MB))
            answer = client.recv(100)
    expect(answer.decode(), " 413 ")


def body_that_the_proxy_records(scene: Scene) -> None:
    """2 MB of gzip that hold 2 GB."""
    with server(b"{}") as upstream, proxy(scene, upstream) as port:
        client = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
        client.request("POST", "/v1/messages", gzip.compress(bytes(10 * MB)) * 200, {"Content-Encoding": "gzip"})
        expect_equal(client.getresponse().read(), b"{}")
    expect(scene.said(), "larger than 128 MB")


def event_of_a_stream(scene: Scene) -> None:
    scene.cap_mb = 1000
    scene.write("a.txt", "words")
    with server(b"data: " + b"x" * 65 * MB, kind=b"text/event-stream") as port:
        options = ["--model=chat:m", f"--base-url=http://127.0.0.1:{port}/v1", "--window=32k"]
        expect(scene.run("run", scene.workspace, "--task=Look.", *options), "larger than 64 MB")


def answer_from_a_model(scene: Scene) -> None:
    scene.cap_mb = 1000
    scene.write("a.txt", "words")
    # As comments, so that the limit on one event cannot come first.
    with server(b":" + b"x" * MB + b"\n\n", 2000) as port:
        options = ["--model=chat:m", f"--base-url=http://127.0.0.1:{port}/v1", "--window=32k"]
        expect(scene.run("run", scene.workspace, "--task=Look.", *options), "is too large")


def message_from_an_mcp_server(scene: Scene) -> None:
    scene.write("a.txt", "words")
    _, flood, after = scene.results(mcp_calls({"megabytes": 2000}, {}), "hybrid", mcp_options(scene))
    expect(flood, "a message of over 16 MB")
    expect(after, "served")


def notes(scene: Scene) -> None:
    def create(number: int, size: int) -> Call:
        return "notes", {"command": "create", "path": f"{number}.md", "file_text": "x" * size}

    scene.write("a.txt", "words")
    options = ["--no-notes", "--window", "1M"]
    large, *within, past = scene.results([create(0, 16_001), *(create(n, 16_000) for n in range(9))], "", options)
    expect(large, "the limit is 16,000")
    expect_equal(within, [f"Saved {number}.md.\n" for number in range(8)])
    expect(past, "128,000 bytes in all")
    *_, within_count, past = scene.results([create(number, 1) for number in range(51)], "", options)
    expect(within_count, "Saved 49.md")
    expect(past, "limited to 50 files")


def copy_for_the_terminal(scene: Scene) -> None:
    for number in range(32):
        scene.write(f"{number}.txt", TEXT_HEAD, 63 * MB)
    expect(scene.results([shell("ls")])[0], "a terminal holds at most 2 GB")


CASES = [
    files_of_settings,
    lesson_file,
    lesson_nesting_and_aliases,
    figures_of_a_lesson,
    file_to_count_and_file_of_tasks,
    file_to_preload_or_copy,
    file_in_the_index_or_map,
    instruction_and_rule_files,
    skill_and_subagent_files,
    front_matter_nested_deeply,
    glob_alternatives,
    pdf_size,
    pdf_text,
    pdf_memory_and_time,
    web_page_size_and_nesting,
    revision_in_git,
    line_of_a_log,
    log_that_is_one_document,
    log_that_is_one_long_line,
    saved_tool_outputs,
    nesting_in_json,
    values_in_json,
    request_through_the_proxy,
    body_that_the_proxy_records,
    event_of_a_stream,
    answer_from_a_model,
    message_from_an_mcp_server,
    notes,
    copy_for_the_terminal,
]

if __name__ == "__main__":
    sys.exit(play(__doc__, CASES))
