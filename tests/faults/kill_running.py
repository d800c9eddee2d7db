#!/usr/bin/env python3
"""Usage: tests/faults/kill_running.py [KILLS]. Kills runs at random moments, opens their traces and resumes them."""

import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "bench"))

from measure import leave_network
from served_run import FIRST_SUMMARY, TASK, Served, Stage, calls_of, expect


def end_of(report: dict[str, Any]) -> object:
    """The answer quotes a hash of the last request, and that request those of the summaries' requests."""
    trade = report["trade"] or {}
    return report["outcome"], report["answer"]["text"], calls_of(report), trade.get("pointers"), trade.get("dropped")


class Trial:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.chance = random.Random(1)
        self.seen: Counter[str] = Counter()
        self.trace = stage.home / "out" / "run.workset"
        self.trace.parent.mkdir()
        self.earlier = stage.home / "earlier.workset"
        stage.finish(stage.scripted_run("--task", "An earlier task.", "--out", self.earlier))
        self.seconds = min(stage.finish(stage.new_run(Served(), self.trace)).seconds for _ in range(3))
        self.unbroken = stage.report(self.trace)
        expect(max(calls_of(self.unbroken)) > FIRST_SUMMARY, "The run made no summary.")
        expect(self.unbroken["trade"]["pointers"] > 0, "The run offloaded nothing.")

    def kill(self, served: Served, at_creation: bool) -> bool:
        """False if the run ended first."""
        self.trace.unlink(missing_ok=True)
        if self.chance.random() < 0.3:
            shutil.copy(self.earlier, self.trace)
        with self.stage.start(self.stage.new_run(served, self.trace)) as process:
            while at_creation and not served.asked and not Path(f"{self.trace}.draft~").exists():
                expect(process.poll() is None, "The run ended before it began.")
            time.sleep(self.chance.uniform(0, 0.008 if at_creation else self.seconds))
        return process.returncode == -signal.SIGKILL

    def check(self, served: Served) -> None:
        self.seen["while the file was being made"] += Path(f"{self.trace}.draft~").exists()
        self.seen["in the middle of a save"] += Path(f"{self.trace}-journal").exists()
        report = self.stage.report(self.trace) if self.trace.exists() else None
        saved = set(calls_of(report)) if report and report["task"] == TASK else None
        lost = served.acted_on() - (saved or set())
        expect(not lost, f"The trace lacks the finished calls {sorted(lost)}.")
        self.seen["between a reply's last byte and its save"] += bool(served.answered - (saved or set()))
        self.seen["among subagents"] += bool(served.asked) and 100 < served.asked[-1] < FIRST_SUMMARY
        self.seen["at a summary"] += bool(served.asked) and served.asked[-1] > FIRST_SUMMARY

        again = Served()
        if saved is None:
            expect(not served.asked, "A call was made before the trace was there.")
            self.seen["before the trace was there"] += 1
            self.stage.finish(self.stage.new_run(again, self.trace))
        elif report and report["outcome"] != "answered":
            self.stage.finish(self.stage.resumed_run(again, self.trace))
        expect(not (saved or set()) & set(again.asked), "A saved call was made again.")
        end, unbroken = end_of(self.stage.report(self.trace)), end_of(self.unbroken)
        expect(end == unbroken, f"Killed after calls {saved}, the run ended with\n{end}\nand not with\n{unbroken}")
        expect(list(self.trace.parent.iterdir()) == [self.trace], "Something was left beside the trace.")


def main() -> None:
    leave_network()
    kills = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    with tempfile.TemporaryDirectory() as home:
        trial = Trial(Stage(Path(home)))
        for kill in range(kills):
            while not trial.kill(served := Served(), at_creation=kill % 8 == 0):
                pass
            trial.check(served)
    print(f"{kills} kills in a run of {len(trial.unbroken['calls'])} calls and {trial.seconds:.2f} s:")
    print(*(f"{count:5} {moment}" for moment, count in trial.seen.most_common()), sep="\n")
    print("Every trace opened with each call that the run had acted on, and resumed to the unbroken run's end.")


if __name__ == "__main__":
    main()
