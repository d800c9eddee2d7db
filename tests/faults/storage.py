#!/usr/bin/env python3
"""Usage: tests/faults/storage.py. Takes a run's disk or file away, shares it and damages it, and shows what is said."""

import os
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench"))

from measure import WORKSET, Command, Run, leave_network
from served_run import LAST_STEP, Served, Stage, calls_of, expect

# The namespace's root could write to any folder.
WITHOUT_PRIVILEGES = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]
HALF_A_SAVE = """
import os, sqlite3, sys
file = sqlite3.connect(sys.argv[1])
file.execute("PRAGMA cache_size = 1")
file.execute("UPDATE contents SET bytes = randomblob(length(bytes))")
os._exit(0)
"""

Action = Callable[[], object]


class Faults:
    def __init__(self, stage: Stage, disk: Path) -> None:
        self.stage = stage
        self.disk = disk
        self.trace = disk / "run.workset"
        self.whole = stage.home / "whole.workset"
        stage.finish(stage.new_run(Served(), self.whole))

    def clear(self) -> None:
        self.disk.chmod(0o700)
        for file in self.disk.iterdir():
            file.unlink()

    def fill(self) -> None:
        with suppress(OSError), (self.disk / "filler").open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))

    def remount(self, mode: str) -> None:
        subprocess.run(["mount", "-o", f"remount,{mode}", self.disk], check=True)

    def says(self, title: str, command: Command, status: int, *words: str) -> Run:
        run = self.stage.finish([*WITHOUT_PRIVILEGES, *command], check=False)
        lines = run.errors.replace(f"{self.stage.home}/", "").splitlines()
        print(title, *(f"    {line}" for line in lines), sep="\n", flush=True)
        expect(run.status == status, f"The status is {run.status}, not {status}.")
        expect(all(word in run.errors for word in words), f"It does not say {words}.")
        return run

    def refuses(self, title: str, command: Command, *words: str) -> None:
        before = self.trace.read_bytes()
        self.says(title, command, 2, *words)
        expect(self.trace.read_bytes() == before, "The trace was changed.")

    def run_with(self, title: str, actions: Mapping[int, Action], status: int, *words: str) -> None:
        """Acts during the replies to the steps that are named. In the end some file must hold every call."""
        self.clear()
        served = Served(lambda call: actions.get(call, lambda: None)())
        run = self.says(title, self.stage.new_run(served, self.trace), status, *words)
        kept = Path(re.findall(r"all of it was saved to (.+)\.", run.errors)[0]) if status == 1 else self.trace
        expect(LAST_STEP in served.answered, "The run did not go on to its end.")
        expect(calls_of(self.stage.report(kept)) == sorted(served.answered), "Calls were lost.")

    def follow_up(self, trace: Path) -> Command:
        return self.stage.scripted_run("--resume", trace, "--task", "And then?")

    def full_disk(self) -> None:
        self.clear()
        shutil.copy(self.whole, self.trace)
        self.fill()
        self.refuses("Full at the start", self.stage.new_run(Served(), self.trace), "disk is full")
        free = (self.disk / "filler").unlink
        self.run_with("Full for a while", {2: self.fill, 5: free}, 0, "disk is full", "being saved again")
        self.run_with("Full to the end", {6: self.fill}, 1, "disk is full")
        expect(5 in calls_of(self.stage.report(self.trace)), "The file is not as it was before the disk filled.")

    def read_only(self) -> None:
        lock, unlock = partial(self.disk.chmod, 0o500), partial(self.disk.chmod, 0o700)
        self.run_with("A folder that is read-only for a while", {2: lock, 5: unlock}, 0, "read-only", "saved again")
        lock()
        self.refuses("Resuming in a read-only folder", self.follow_up(self.trace), "read-only")
        unlock()
        self.remount("ro")
        self.refuses("Starting on a read-only disk", self.stage.new_run(Served(), self.disk / "new"), "read-only")
        self.refuses("Resuming on a read-only disk", self.follow_up(self.trace), "read-only")
        report = self.stage.report(self.trace)
        self.remount("rw")
        subprocess.run([sys.executable, "-c", HALF_A_SAVE, self.trace], check=True)
        self.remount("ro")
        self.refuses("Half a save on a read-only disk", [WORKSET, "report", self.trace], "middle of a save")
        self.remount("rw")
        expect(self.stage.report(self.trace) == report, "Half a save was not undone.")

    def file_taken(self) -> None:
        def replace() -> None:
            self.trace.unlink()
            shutil.copy(self.whole, self.trace)

        self.run_with("Removed", {4: self.trace.unlink}, 0, "written again")
        self.run_with("Moved", {4: lambda: self.trace.rename(self.disk / "moved")}, 0, "written again")
        for title, action in (("Replaced", replace), ("Copied over", lambda: shutil.copy(self.whole, self.trace))):
            self.run_with(title, {4: action}, 1, "left alone")
            expect(self.trace.read_bytes() == self.whole.read_bytes(), "The other file was changed.")

    def two_writers(self) -> None:
        intruders: list[Run] = []

        def intrude() -> None:
            (self.disk / "soft").symlink_to(self.trace)
            os.link(self.trace, self.disk / "hard")
            commands = [self.follow_up(self.disk / name) for name in ("run.workset", "soft", "hard")]
            commands += [
                self.stage.scripted_run("--task", "Mine.", "--out", self.trace),
                [WORKSET, "report", self.trace],
            ]
            intruders.extend(self.stage.finish(command, check=False) for command in commands)

        self.run_with("Four other writers and a reader", {4: intrude}, 0)
        expect([run.status for run in intruders] == [2, 2, 2, 2, 0], "A second writer got in, or the reader did not.")
        expect(all("another Workset" in run.errors for run in intruders[:4]), "A second writer was not told why.")
        before = len(self.stage.report(self.trace)["calls"])
        with ThreadPoolExecutor(4) as pool:
            runs = list(pool.map(lambda _: self.stage.finish(self.follow_up(self.trace), check=False), range(40)))
        admitted = sum(run.status == 0 for run in runs)
        expect(all(run.status == 0 or "another Workset" in run.errors for run in runs), "One failed otherwise.")
        expect(len(self.stage.report(self.trace)["calls"]) == before + admitted, "Calls were lost or mixed.")
        print(f"40 follow-ups, four at a time: {admitted} were let in, and the trace gained as many calls")

    def interrupted(self) -> None:
        def interrupt(call: int) -> None:
            if call == 4:
                time.sleep(0.3)
                process.send_signal(signal.SIGINT)
                process.wait()

        self.clear()
        with self.stage.start(self.stage.new_run(Served(interrupt), self.trace)) as process:
            expect(process.wait(60) == 1, "Ctrl+C did not end the run.")
        report = self.stage.report(self.trace)
        expect([call["status"] for call in report["failed_calls"]] == ["cancelled"], "The cut call was not kept.")
        self.stage.finish(self.stage.resumed_run(Served(), self.trace))
        expect(self.stage.report(self.trace)["outcome"] == "answered", "It did not resume.")
        print(f"Ctrl+C in mid-stream\n    {report['outcome_message']}")

    def newer_version(self) -> None:
        self.clear()
        shutil.copy(self.whole, self.trace)
        with closing(sqlite3.connect(self.trace)) as file:
            file.execute("PRAGMA user_version = 1000")
        self.refuses("A newer format, to read", [WORKSET, "report", self.trace], "newer Workset")
        self.refuses("A newer format, to resume", self.follow_up(self.trace), "newer Workset")

    def damage(self) -> None:
        whole, chance = self.whole.read_bytes(), random.Random(1)

        def flipped(place: int) -> bytes:
            return whole[:place] + bytes([whole[place] ^ 1 << chance.randrange(8)]) + whole[place + 1 :]

        def outcome(content: bytes) -> tuple[int, str, str]:
            self.trace.write_bytes(content)
            run = self.stage.finish([WORKSET, "report", self.trace, "--json", "--blocks"], check=False)
            expect(self.trace.read_bytes() == content, "Reading changed the file.")
            return run.status, run.output, run.errors

        pages = range(0, len(whole), 4096)
        self.clear()
        sound = outcome(whole)
        for title, contents in {
            "cut short": [whole[: chance.randrange(len(whole))] for _ in range(40)],
            "with one bit flipped": [flipped(chance.randrange(len(whole))) for _ in range(120)],
            "with a bit flipped in a page's header": [flipped(page + chance.randrange(12)) for page in pages],
            "with a page of zeros": [whole[:page] + bytes(4096) + whole[page + 4096 :] for page in pages],
        }.items():
            refusals = [result for result in map(outcome, contents) if result != sound]
            for status, _, errors in refusals:
                expect(status == 2 and self.trace.name in errors, f"A file {title} was misread: {status} {errors}")
            print(f"{len(contents)} files {title}: {len(refusals)} were refused, and the others read as the sound one")
            print("   ", refusals[0][2].replace(f"{self.stage.home}/", "").strip())


def main() -> None:
    leave_network()
    if "WORKSET_OWN_MOUNTS" not in os.environ:
        environment = {**os.environ, "WORKSET_OWN_MOUNTS": "1"}
        os.execvpe("unshare", ["unshare", "--mount", sys.executable, *sys.argv], environment)
    with tempfile.TemporaryDirectory() as home:
        disk = Path(home) / "disk"
        disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m,mode=700", "tmpfs", disk], check=True)
        try:
            faults = Faults(Stage(Path(home)), disk)
            faults.full_disk()
            faults.read_only()
            faults.file_taken()
            faults.two_writers()
            faults.interrupted()
            faults.newer_version()
            faults.damage()
        finally:
            subprocess.run(["umount", disk], check=True)


if __name__ == "__main__":
    main()
