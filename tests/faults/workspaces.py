#!/usr/bin/env python3
"""Try every tool on workspaces as people have them. It needs 2.5 GB of temporary disk space."""

import os
import sys
import threading
from collections.abc import Sequence

from scene import Call, Scene, expect, expect_equal, pdf_of, play, shell

GIGABYTES_2 = 2_200_000_000


def every_tool_shows(scene: Scene, paths: Sequence[str], word: str) -> None:
    """The files hold source_with(word), and no other file holds the word. They all give one line, at one number."""
    line = f"def find(zone='{word}'):"
    shown = sorted(path.replace("\n", "\\n") for path in paths)
    calls: list[Call] = [
        ("glob", {"pattern": "*.py"}),
        ("grep", {"pattern": word}),
        ("search", {"query": "find zone", "limit": 100}),
        shell(f"rg --no-filename -n {word}"),
        *(("read", {"path": path, "offset": 3, "limit": 1}) for path in shown),
    ]
    globbed, found, searched, printed, *read = scene.results(calls)
    expect_equal(sorted(globbed.splitlines()[1:]), shown)
    expect_equal(sorted(found.splitlines()[1:]), sorted(f"{path}:3:{line}" for path in shown))
    expect_equal(printed, f"3:{line}\n" * len(paths) + "[exit 0]\n")
    expect(searched, *(f"{path} lines 1-4 of 4 · find\n1\timport os\n2\t\n3\t{line}\n" for path in shown))
    for path, result in zip(shown, read, strict=True):
        expect(result, f"{path} lines 3-3 of 4\n3\t{line}\n")
    expect(scene.run("map", scene.workspace, "--line-numbers"), *(f"{path}:\n⋮\n3│{line}\n" for path in shown))
    expect_equal(scene.preloaded("eager").count(source_with(word)), len(paths))


def source_with(word: str) -> str:
    return f"import os\n\ndef find(zone='{word}'):\n    return os\n"


def saved_in(scene: Scene, word: str, encodings: Sequence[str]) -> None:
    paths = []
    for encoding in encodings:
        mark = "\ufeff" if encoding.endswith("+mark") else ""
        for name, end in {"lf": "\n", "crlf": "\r\n", "cr": "\r"}.items():
            paths.append(f"{encoding}-{name}.py")
            scene.write(paths[-1], (mark + source_with(word).replace("\n", end)).encode(encoding.split("+")[0]))
    every_tool_shows(scene, paths, word)


def western_encodings_and_line_ends(scene: Scene) -> None:
    saved_in(scene, "Zürich", ["utf-8", "utf-8+mark", "latin-1", "utf-16-le", "utf-16-le+mark", "utf-16-be+mark"])


def chinese_encodings_and_line_ends(scene: Scene) -> None:
    saved_in(scene, "上海", ["utf-8", "gbk", "utf-16-le+mark", "utf-16-be+mark"])


def odd_names(scene: Scene) -> None:
    paths = ["my file.py", "é/ü.py", "e\u0301.py", "new\nline.py", "-rf.py", "--/-.py", "[a]{b}*$(c)'\".py", "a:1:b.py"]
    for path in paths:
        scene.write(path, source_with("needle"))
    foreign = {"登录/说明.py": "gbk", "résumé.py": "latin-1"}
    for path, encoding in foreign.items():
        scene.write(os.fsdecode(path.encode(encoding)), source_with("needle"))
    every_tool_shows(scene, [*paths, *foreign], "needle")


def ignore_files_from_windows(scene: Scene) -> None:
    for folder, encoding in {"a": "utf-8-sig", "b": "utf-16", "c": "gbk"}.items():
        scene.write(f"{folder}/.gitignore", "one.py\r\n# 注释\r\ntwo.py\r\n".encode(encoding))
        for name in ("one", "two", "kept"):
            scene.write(f"{folder}/{name}.py", source_with("needle"))
    every_tool_shows(scene, ["a/kept.py", "b/kept.py", "c/kept.py"], "needle")


def loops_pipes_and_unreadable_files(scene: Scene) -> None:
    scene.write("a.py", source_with("needle"))
    scene.write("locked.py", source_with("needle")).chmod(0)
    scene.write("closed/b.py", source_with("needle")).parent.chmod(0)
    os.mkfifo(scene.workspace / "pipe.py")
    for name, target in {
        "self.py": "self.py",
        "up": "..",
        "here": ".",
        "x": "y",
        "y": "x",
        "z.py": "/dev/zero",
    }.items():
        (scene.workspace / name).symlink_to(target)
    every_tool_shows(scene, ["a.py"], "needle")
    expect(scene.results([("grep", {"pattern": "absent"})])[0], "9 unreadable")
    (scene.workspace / "a.py").unlink()
    expect(scene.run("map", scene.workspace), "2 unreadable files or folders, 7 links or special files")


def files_that_change_after_the_listing(scene: Scene) -> None:
    for name in ("gone", "locked", "pipe", "kept"):
        scene.write(f"{name}.py", source_with("needle"))
    change = "rm gone.py pipe.py; mkfifo pipe.py; chmod 0 locked.py"
    scene.stand_in("rg", f'case "$*" in *--count*) [ -e gone.py ] && {{ {change}; }};; esac; exec /usr/bin/rg "$@"')
    reads: list[Call] = [("read", {"path": f"{name}.py"}) for name in ("gone", "locked", "pipe")]
    calls: list[Call] = [("grep", {"pattern": "needle"}), *reads, ("search", {"query": "needle"}), shell("ls")]
    found, gone, locked, pipe, searched, listed = scene.results(calls)
    expect(found, "1 hit in 1 file\nkept.py:3:", "Could not search 3 files")
    expect(gone, "Cannot read gone.py: No such file")
    expect(locked, "Cannot read locked.py: Permission denied")
    expect(pipe, "no longer an ordinary file")
    expect(searched, "1 best of 1 chunk", "kept.py")
    expect(listed, "not in the terminal: locked.py, pipe.py]\nkept.py\n")


def files_that_vanish_while_being_read(scene: Scene) -> None:
    """Fifty files are removed, emptied and written again for as long as the tools work."""
    text = source_with("needle") * 500
    scene.write("a.py", source_with("steady"))
    is_over = threading.Event()

    def churn() -> None:
        while not is_over.is_set():
            for number in range(50):
                scene.write(f"churn/{number}.py", text)
                (scene.workspace / f"churn/{(number + 40) % 50}.py").unlink(missing_ok=True)
            is_over.wait(0.002)

    thread = threading.Thread(target=churn)
    thread.start()
    try:
        for number in range(5):
            calls: list[Call] = [
                ("grep", {"pattern": "needle", "context": 1}),
                ("read", {"path": f"churn/{number}.py"}),
                ("search", {"query": "needle"}),
                ("tiers", {"query": "find"}),
                shell("cat a.py"),
                ("grep", {"pattern": "steady"}),
            ]
            *_, printed, found = scene.results(calls)
            expect(printed, source_with("steady"))
            expect(found, "a.py:3:def find(zone='steady'):")
            expect(scene.preloaded("eager"), source_with("steady"))
            expect(scene.run("map", scene.workspace, "--tokens=1M"), "def find(zone='steady'):")
    finally:
        is_over.set()
        thread.join()


def other_tools_go_on(scene: Scene, big: str) -> None:
    """Beside a file that is too large for them."""
    scene.write("a.py", source_with("small"))
    listed, searched, printed = scene.results([("list", {}), ("search", {"query": "small"}), shell("cat a.py")])
    expect(listed, f"{big}\t{(scene.workspace / big).stat().st_size} B")
    expect(searched, "a.py lines 1-4 of 4")
    expect(printed, source_with("small"))
    expect(scene.run("map", scene.workspace), "def find(zone='small'):", big)
    expect(scene.preloaded("eager"), source_with("small"))


def minified_files(scene: Scene) -> None:
    for name, count in {"small.js": 40_000, "large.js": 1_000_000}.items():
        half = "".join(f"function f{number}(a){{return a}}" for number in range(count // 2))
        scene.write(name, half + "var needle;" + half)
    found, read = scene.results([("grep", {"pattern": "needle"}), ("read", {"path": "large.js"})])
    expect(found, "2 hits in 2 files", "large.js:1:[…", "small.js:1:[…")
    expect_equal((found.count("var needle;"), len(found) < 1500), (2, True))
    expect(read, "large.js lines 1-1 of 1\n1\tfunction f0(a)", "1 long line cut")
    other_tools_go_on(scene, "large.js")


def sparse_file_of_2_gb(scene: Scene) -> None:
    """One is binary from its start. The other starts as text, and then has a line of 2 GB."""
    scene.write("disk.img", b"", GIGABYTES_2)
    with scene.write("big.log", "start\n" * 50_000, GIGABYTES_2).open("a") as log:
        log.write("\nneedle\n")
    found, read = scene.results([("grep", {"pattern": "needle"}), ("read", {"path": "big.log", "offset": 50_002})])
    expect_equal(found, "1 hit in 1 file\nbig.log:50002:needle\n")
    expect_equal(read, "big.log lines 50002-50002 of 50002\n50002\tneedle\n")
    other_tools_go_on(scene, "big.log")


def text_file_of_2_gb(scene: Scene) -> None:
    line = b"2026-01-01 12:00:00 INFO the request was served in time\n"
    millions = GIGABYTES_2 // len(line) // 10**6
    with scene.write("big.log", b"").open("ab") as log:
        log.writelines([line * 10**6] * millions + [b"needle\n"])
    last = millions * 10**6 + 1
    calls: list[Call] = [("grep", {"pattern": "needle"}), ("read", {"path": "big.log", "offset": last})]
    found, read, common = scene.results([*calls, ("grep", {"pattern": "INFO"})])
    expect_equal(found, f"1 hit in 1 file\nbig.log:{last}:needle\n")
    expect_equal(read, f"big.log lines {last}-{last} of {last}\n{last}\tneedle\n")
    expect(common, f"{last - 1} hits in 1 file")
    other_tools_go_on(scene, "big.log")


def hundred_thousand_files(scene: Scene) -> None:
    for number in range(100_000):
        scene.write(
            f"p{number // 10_000}/m{number // 100}/f{number}.py", f"import os\n\ndef f{number}():\n    os.f7()\n"
        )
    last = "p9/m999/f99999.py"
    steps: list[tuple[Call, str]] = [
        (("glob", {"pattern": "*.py"}), "100000 of 100000 files"),
        (("list", {}), "100000 files in all"),
        (("grep", {"pattern": "f99999"}), f"1 hit in 1 file\n{last}:3:def f99999():"),
        (("grep", {"pattern": "import"}), "100000 hits in 100000 files"),
        (("read", {"path": last}), "3\tdef f99999():"),
        (("read", {"path": "f99999.py"}), f"Near names:\n{last}"),
        (("search", {"query": "f99999"}), f"{last} lines 1-4 of 4"),
        (("tiers", {"query": "f99999"}), last),
        (shell("rg -n f99999"), f"{last}:3:def f99999():"),
    ]
    for call, wanted in steps:
        expect(scene.results([call])[0], wanted)
        print(f"  {call[0]} {next(iter(call[1].values()), '')}: {scene.runs[-1].seconds:.2f} s for the whole run")
    expect(scene.run("map", scene.workspace), "of 100,000 files", "def f7():")
    print(f"  map: {scene.runs[-1].seconds:.2f} s")
    expect(scene.preloaded("eager"), "def f0():")
    print(f"  eager: {scene.runs[-1].seconds:.2f} s for the whole run")


def documents_with_odd_names(scene: Scene) -> None:
    scene.write("-a b.pdf", pdf_of(["First.", "The needle."]))
    scene.write(os.fsdecode("页面.html".encode("gbk")), "<p>登录。\r<p>The needle.\r".encode("gbk"))
    scene.write("wide.html", "<p>Café.\r\n<p>The needle.\r\n".encode("utf-16"))
    found, read = scene.results([("grep", {"pattern": "needle"}), ("read", {"path": "页面.html"})])
    expect(found, "-a b.pdf:3:The needle.\nwide.html:2:The needle.\n页面.html:2:The needle.\n")
    expect(read, "1\t登录。\n2\tThe needle.\n")


CASES = [
    western_encodings_and_line_ends,
    chinese_encodings_and_line_ends,
    odd_names,
    documents_with_odd_names,
    ignore_files_from_windows,
    loops_pipes_and_unreadable_files,
    files_that_change_after_the_listing,
    files_that_vanish_while_being_read,
    minified_files,
    sparse_file_of_2_gb,
    text_file_of_2_gb,
    hundred_thousand_files,
]

if __name__ == "__main__":
    sys.exit(play(__doc__, CASES))
