#!/usr/bin/env python3
"""Take away or kill the programs that Workset starts, kill Workset while they work, and deny it its folders."""

import ctypes
import os
import pty
import select
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from scene import Call, Failure, Scene, Word, expect, expect_equal, mcp_calls, mcp_options, pdf_of, play, shell

PR_SET_CHILD_SUBREAPER = 36
GREP: Call = ("grep", {"pattern": "needle"})


def hide(scene: Scene, program: str) -> None:
    scene.write("a.txt", "needle\n")
    scene.preparation = f"mount --bind /dev/null {shutil.which(program)}"


def missing_rg(scene: Scene) -> None:
    hide(scene, "rg")
    expect(scene.run(*scene.run_arguments([GREP])), 'Install the package "ripgrep"')


def missing_pdftotext(scene: Scene) -> None:
    hide(scene, "pdftotext")
    scene.write("a.pdf", pdf_of(["needle"]))
    found, read = scene.results([GREP, ("read", {"path": "a.pdf"})])
    expect(found, "a.txt:1:needle")
    expect(read, "needs pdftotext, from the package poppler-utils")


def missing_tmux(scene: Scene) -> None:
    hide(scene, "tmux")
    expect(scene.results([shell("ls")])[0], "needs tmux, which is not installed")


def missing_bwrap(scene: Scene) -> None:
    hide(scene, "bwrap")
    expect(scene.results([shell("ls")])[0], "was not run", "bubblewrap is not installed")


def missing_git_is_not_missed(scene: Scene) -> None:
    hide(scene, "git")
    git = ["git", "-c", "user.name=Tester", "-c", "user.email=t@example.invalid"]
    for words in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=Start"]):
        subprocess.run([*git, *words], cwd=scene.workspace, env=scene.environment, check=True)
    expect(scene.results([("history", {"action": "log"})])[0], "Tester: Start")


def missing_mcp_server(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    expect(scene.results([GREP], "hybrid", ["--mcp", "mock=no-such-server"])[0], "a.txt:1:needle")
    expect(scene.said(), "there is no program named no-such-server")


def dying_rg(scene: Scene) -> None:
    """Half an answer must not pass for a whole one."""
    scene.write("a.txt", "needle\n")
    scene.stand_in("rg", '/usr/bin/rg "$@"; status=$?; case "$*" in *nee.le*) kill -KILL $$;; esac; exit $status')
    died, found = scene.results([("grep", {"pattern": "nee.le"}), GREP])
    expect_equal(died, "ripgrep crashed or was killed.")
    expect(found, "a.txt:1:needle")


def dying_pdftotext(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    scene.write("a.pdf", pdf_of(["needle"]))
    scene.stand_in("pdftotext", "echo half; kill -KILL $$")
    expect(scene.results([("read", {"path": "a.pdf"})])[0], "pdftotext crashed or was killed")


def dying_tmux(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    died, again = scene.results([shell("kill -KILL $PPID; sleep 30"), shell("cat a.txt")])
    expect(died, "the shell has ended")
    expect(again, "This is a new terminal", "needle\n[exit 0]")


def dying_bwrap(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    scene.stand_in("bwrap", 'case "$*" in */bin/true) exit;; esac; echo "bwrap: no more namespaces" >&2; exit 1')
    expect(scene.results([shell("ls")])[0], "The terminal did not start. bwrap: no more namespaces")


def dying_mcp_server(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    _, died, again = scene.results(mcp_calls({"die": True}, {}), "hybrid", mcp_options(scene))
    expect(died, "it crashed or was killed; its log ends: last words")
    expect(again, "served")


def descendants(process: int) -> dict[int, str]:
    """The names of those that still run, by id."""
    found: dict[int, str] = {}
    with suppress(OSError):
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                name, _, state = Path(f"/proc/{child}/stat").read_text().partition("(")[2].rpartition(") ")
                found |= descendants(child) | ({} if state.startswith("Z") else {child: name})
    return found


def comes_true(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def end_while_sleeping(scene: Scene, arguments: Sequence[Word], agrees: bool = False) -> None:
    """Ends a run with each signal once a helper runs `sleep`. Orphans would become this script's own children."""
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    for number in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        keyboard, terminal = pty.openpty()
        command = scene.command(*arguments)
        with subprocess.Popen(command, env=scene.environment, stdin=terminal, stdout=terminal, stderr=terminal) as run:
            said = b""
            while agrees and b"[y/N]" not in said and select.select([keyboard], [], [], 30)[0]:
                said += os.read(keyboard, 4096)
            os.write(keyboard, b"y\n" if agrees else b"")
            slept = comes_true(lambda: "sleep" in descendants(os.getpid()).values(), 30)
            run.send_signal(number)
            comes_true(lambda: not descendants(os.getpid()), 5)
            left = descendants(os.getpid())
            for process in left:
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
        os.close(keyboard)
        os.close(terminal)
        if not slept or left:
            raise Failure(f"{number.name} left {sorted(left.values())}" if slept else "the helper never started")


def expect_trace(scene: Scene) -> None:
    expect(scene.run("show", scene.top / "run.workset", "--call", "2"), "a.txt")


def ended_during_rg(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    scene.stand_in("rg", 'case "$*" in *--count*) exec sleep 600;; esac; exec /usr/bin/rg "$@"')
    end_while_sleeping(scene, scene.run_arguments([("list", {}), GREP]))
    expect_trace(scene)


def ended_during_pdftotext(scene: Scene) -> None:
    scene.write("a.pdf", pdf_of(["needle"]))
    scene.stand_in("pdftotext", "exec sleep 600")
    end_while_sleeping(scene, scene.run_arguments([]))


def ended_during_a_command(scene: Scene) -> None:
    """The next run removes the copies that were left, of the workspace and of a document's text."""
    scene.write("a.txt", "needle\n")
    scene.write("a.pdf", pdf_of(["needle"]))
    end_while_sleeping(scene, scene.run_arguments([("list", {}), shell("setsid sleep 600 & sleep 600")]))
    expect_trace(scene)
    scene.results([shell("true")])
    expect_equal(list(scene.temporary.iterdir()), [])


def ended_during_a_command_without_sandbox(scene: Scene) -> None:
    hide(scene, "bwrap")
    end_while_sleeping(scene, scene.run_arguments([("list", {}), shell("sleep 600")]), agrees=True)
    expect_trace(scene)


def ended_during_an_mcp_call(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    calls = [GREP, *mcp_calls({"hang": True})]
    end_while_sleeping(scene, [*scene.run_arguments(calls, "hybrid"), *mcp_options(scene)])
    expect_trace(scene)


def filled(folder: Path) -> str:
    """Commands that put what the folder holds on a disk with no room left."""
    return (
        f"cd {folder} && mount -t tmpfs -o size=1m full {folder} && cp -a . {folder} && cd .. "
        f"&& {{ cat /dev/zero >{folder}/filler 2>/dev/null || true; }}"
    )


def keeps_working_with(scene: Scene, preparation: str) -> None:
    """First with no notes or caches yet, and then with those of an earlier run."""
    write: Call = ("notes", {"command": "create", "path": "n.md", "file_text": "second"})
    view: Call = ("notes", {"command": "view", "path": "n.md"})
    for held in ("There are no notes yet", "1\tfirst"):
        scene.preparation = preparation
        scene.write("a.py", f"def needle():\n    return {held!r}\n")
        written, viewed, searched = scene.results([write, view, ("search", {"query": "needle"})])
        expect(written, "Cannot write the notes", "full or read-only")
        expect(viewed, held)
        expect(searched, repr(held))
        expect(scene.run("index", scene.workspace), "held in memory only")
        expect(scene.run("map", scene.workspace), "def needle():")
        scene.preparation = "true"
        scene.results([("notes", {**write[1], "file_text": "first"}), ("search", {"query": "needle"})])
        scene.run("map", scene.workspace)


def home_on_a_full_disk(scene: Scene) -> None:
    keeps_working_with(scene, filled(scene.home))


def home_that_is_read_only(scene: Scene) -> None:
    keeps_working_with(scene, f"mount --bind -o ro {scene.home} {scene.home}")


def temporary_folder_on_a_full_disk(scene: Scene) -> None:
    scene.write("a.txt", "needle\n")
    scene.write("a.pdf", pdf_of(["needle"]))
    scene.preparation = filled(scene.temporary)
    found, read, printed = scene.results([GREP, ("read", {"path": "a.pdf"}), shell("ls")])
    expect(found, "a.txt:1:needle")
    expect(read, "no room for a temporary file")
    expect(printed, "The command was not run", "No space left")


CASES = [
    missing_rg,
    missing_pdftotext,
    missing_tmux,
    missing_bwrap,
    missing_git_is_not_missed,
    missing_mcp_server,
    dying_rg,
    dying_pdftotext,
    dying_tmux,
    dying_bwrap,
    dying_mcp_server,
    ended_during_rg,
    ended_during_pdftotext,
    ended_during_a_command,
    ended_during_a_command_without_sandbox,
    ended_during_an_mcp_call,
    home_on_a_full_disk,
    home_that_is_read_only,
    temporary_folder_on_a_full_disk,
]

if __name__ == "__main__":
    sys.exit(play(__doc__, CASES))
