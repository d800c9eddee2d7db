"""What the benchmarks and the fault scripts share: timing a program, and installing and confining a peer."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
WORKSET = BUILD / "bin" / "workset"

Command = Sequence[str | Path]


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    status: int
    output: str
    errors: str


def timed(
    command: Command, *, cwd: Path | None = None, env: Mapping[str, str] | None = None, check: bool = True
) -> Run:
    """Runs a program to its end. GNU time starts it, as a child of this script would inherit its peak memory."""
    with tempfile.NamedTemporaryFile("r") as usage:
        words = ["/usr/bin/time", "--quiet", "--format=%U %S %M", f"--output={usage.name}", *command]
        started = time.perf_counter()
        done = subprocess.run(words, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        seconds = time.perf_counter() - started
        user, system, kib = map(float, usage.read().split())
    output, errors = (stream.decode(errors="replace") for stream in (done.stdout, done.stderr))
    if check and done.returncode != 0:
        sys.exit(f"{command[0]} ended with status {done.returncode}:\n{errors[-2000:]}")
    return Run(seconds, user + system, kib * 1024 / 1e6, done.returncode, output, errors)


def median_run(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def build(*targets: str) -> None:
    """Builds programs that the usual build leaves out."""
    subprocess.run(["cmake", "--build", BUILD, "--target", *targets], stdout=sys.stderr, check=True)


def install_peer(requirement: str) -> Path:
    """Installs "name==version" from PyPI in an environment of its own, and gives that one's folder of programs."""
    folder = BUILD / "peers" / requirement.replace("==", "-")
    if not (folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        pip = [str(folder / "bin" / "python"), "-m", "pip", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", requirement], check=True)
        (folder / "installed").touch()
    return folder / "bin"


def clean_environment(home: Path) -> dict[str, str]:
    """No key, setting or log of the user's is within reach."""
    return {"HOME": str(home), "PATH": "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin", "LANG": "C.UTF-8"}


def is_off_network() -> bool:
    return "WORKSET_OFF_NETWORK" in os.environ


def leave_network(python: Path = Path(sys.executable)) -> None:
    """Starts this script again where there is only a loopback of its own. Install peers first."""
    if not is_off_network():
        sys.stdout.flush()
        inside = ["sh", "-c", 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"', "sh", str(python), *sys.argv]
        os.execvpe(
            "unshare", ["unshare", "--map-root-user", "--net", *inside], {**os.environ, "WORKSET_OFF_NETWORK": "1"}
        )
