"""Runs the demo in a real window, as a user would, and checks what is shown: LANGUAGE SCREENSHOT COMMAND...

@DISPLAY@ in the command stands for the screen that is started for it. XVFB_DISPLAY chooses one, such as :7.
"""

import math
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Process = subprocess.Popen[bytes]

# The light theme's colour for keywords, in ui/viewer/text_theme.cpp. Nothing but highlighted code has it.
KEYWORD = (0x82, 0x34, 0xC5)
LEAST_KEYWORD_PIXELS = 20
PATIENCE = 180


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout.strip()


def press(keys: str) -> None:
    subprocess.run(["xdotool", "key", keys], check=True)


def active_title() -> str:
    return output_of("xdotool", "getactivewindow", "getwindowname")


def pixels() -> bytes:
    return subprocess.check_output(["import", "-window", "root", "-depth", "8", "rgb:-"])


def keyword_pixels() -> int:
    """Smoothed text has few pixels of the exact colour."""
    near = b"".join(b"[\\x%02x-\\x%02x]" % (part - 16, part + 16) for part in KEYWORD)
    return sum(match.start() % 3 == 0 for match in re.finditer(near, pixels()))


def is_still() -> bool:
    """A caret may blink, so two pictures are allowed."""
    seen = set()
    for _ in range(6):
        seen.add(pixels())
        time.sleep(1)
    return len(seen) <= 2


def wait_for(what: str, program: Process, found: Callable[[], T], patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (value := found()):
        if program.poll() is not None:
            sys.exit(f"{program.args!r} ended with status {program.returncode} before there was {what}")
        if time.monotonic() > deadline:
            sys.exit(f"After {patience} s there was still not {what}")
        time.sleep(1)
    print(f"There is {what}", flush=True)
    return value


@contextmanager
def running(process: Process) -> Iterator[Process]:
    with process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop() -> Iterator[str]:
    command = ["Xvfb", *os.getenv("XVFB_DISPLAY", "").split(), "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    with (
        tempfile.TemporaryDirectory() as home,
        running(subprocess.Popen([*command, "-noreset", "-nolisten", "tcp"], stdout=subprocess.PIPE)) as server,
    ):
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        if not number:
            sys.exit("Xvfb did not start")
        os.environ["DISPLAY"] = display = f":{number}"
        environment = {"DISPLAY": display, "HOME": home, "PATH": os.environ["PATH"]}
        # Openbox may never show a window that appears while it is still starting.
        ready = Path(home, "ready")
        with running(subprocess.Popen(["openbox", "--startup", f"touch '{ready}'"], env=environment)) as manager:
            wait_for("a window manager", manager, ready.exists)
            yield display


def run_demo(program: Process) -> None:
    # The command may have to build the program first.
    wait_for("a window", program, lambda: active_title().endswith("Workset"), math.inf)
    wait_for("a first screen", program, is_still)
    window = output_of("xdotool", "getactivewindow")
    if '"workset"' not in output_of("xprop", "-id", window, "WM_CLASS"):
        sys.exit("The window's class is not the one in the desktop entry")
    if "=" not in output_of("xprop", "-id", window, "-len", "8", "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON"):
        sys.exit("The window has no icon")
    if keyword_pixels() >= LEAST_KEYWORD_PIXELS:
        sys.exit("The keywords' colour is there before any code is, so it would prove nothing")
    press("ctrl+F5")  # Run the Demo
    wait_for("a run of the demo", program, lambda: "demo:" in active_title() and is_still())
    press("ctrl+3")  # The Block panel, which shows the code that the answer cites
    wait_for("highlighted code", program, lambda: is_still() and keyword_pixels() >= LEAST_KEYWORD_PIXELS)


def check_language(program: Process, language: str) -> None:
    main = active_title()
    press("ctrl+o")
    title = wait_for("a dialog", program, lambda: active_title().replace(main, ""))
    if bool(re.search("[\u4e00-\u9fff]", title)) != (language == "zh_CN"):
        sys.exit(f"The dialog's title, “{title}”, is not in {language}")
    press("Escape")
    wait_for("the window again", program, lambda: active_title() == main)


def main(language: str, screenshot: Path, command: list[str]) -> None:
    with desktop() as display:
        command = [part.replace("@DISPLAY@", display) for part in command]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as program:
            try:
                try:
                    run_demo(program)
                finally:
                    subprocess.run(["import", "-window", "root", screenshot], check=True)
                print(f"{screenshot} has {keyword_pixels()} pixels of keywords", flush=True)
                check_language(program, language)
                press("alt+F4")
                if status := program.wait(PATIENCE):
                    sys.exit(f"Closing the window gave status {status}")
            finally:
                program.kill()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
