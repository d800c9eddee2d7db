#!/usr/bin/env python3
"""Compare Workset's repo map with Aider's, for its files and for speed. See docs/repo-map.md and docs/speed.md."""

import argparse
import json
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from types import SimpleNamespace

from measure import WORKSET, clean_environment, install_peer, is_off_network, leave_network, timed

LEAST_SHARE = 0.8
LEAST_SPEED_UP = 4


@dataclass
class Map:
    files: list[str]
    tokens: int
    wall: float
    cpu: float


def workset_map(folder: Path, budget: int, task: str, home: Path) -> Map:
    """The time is that of the whole process."""
    run = timed([WORKSET, "map", folder, f"--tokens={budget}", "--task", task, "--json"], env=clean_environment(home))
    result = json.loads(run.output)
    return Map(result["files"], result["tokens"], run.seconds, run.cpu_seconds)


def aider_map(folder: Path, budget: int, task: str, home: Path, hash_seed: int) -> Map:
    command = [sys.executable, str(Path(__file__).resolve()), "--as-aider", str(folder), str(budget), task]
    run = timed(command, cwd=home, env=clean_environment(home) | {"PYTHONHASHSEED": str(hash_seed)})
    return Map(**json.loads(run.output.splitlines()[-1]))


def run_aider(folder: Path, budget: int, task: str) -> Map:
    """The time leaves out Python's start, the imports, the vocabulary and the listing."""
    import networkx  # noqa: F401
    import scipy.sparse  # noqa: F401
    from aider.coders.base_coder import Coder
    from aider.io import InputOutput
    from aider.repomap import RepoMap
    from tokens import load_encoding

    encoding = load_encoding("o200k_base")
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    paths = {str(path) for path in found if ".git" not in path.parts}
    coder = SimpleNamespace(
        get_all_relative_files=lambda: paths,
        get_addable_relative_files=lambda: paths,
        get_inchat_relative_files=list,
        abs_read_only_fnames=[],
    )
    names = Coder.get_ident_mentions(coder, task)
    mentioned = Coder.get_file_mentions(coder, task) | Coder.get_ident_filename_matches(coder, names)
    # Its cache would otherwise be written into the repository.
    RepoMap.TAGS_CACHE_DIR = str(Path.home() / "aider-tags")
    model = SimpleNamespace(token_count=lambda text: len(encoding.encode_ordinary(text)))
    io = InputOutput(pretty=False, fancy_input=False, yes=True)

    cpu, wall = time.process_time(), time.perf_counter()
    mapper = RepoMap(map_tokens=budget, root=str(folder), main_model=model, io=io)
    text = mapper.get_repo_map([], [str(folder / path) for path in paths], mentioned, names)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    # Paths are cut at 100 characters, like any other line.
    lines = set(text.splitlines())
    shown = [path for path in paths if path[:100] in lines or f"{path}:"[:100] in lines]
    return Map(sorted(shown), model.token_count(text), wall, cpu)


def share_of(wanted: list[str], among: list[str]) -> float:
    return len(set(wanted) & set(among)) / len(wanted)


def compare(folder: Path, budget: int, task: str) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        for path in folder.rglob("*"):
            if path.is_file() and ".git" not in path.parts:
                path.read_bytes()  # Cold means without tags; neither side should be the first to read the disk.
        ours = workset_map(folder, budget, task, home)
        theirs = aider_map(folder, budget, task, home, hash_seed=1)
        ours_warm = workset_map(folder, budget, task, home)
        theirs_warm = aider_map(folder, budget, task, home, hash_seed=2)
    share, speed_up = share_of(theirs.files, ours.files), theirs.wall / ours.wall
    print(f"{folder.name}, {budget} tokens")
    for name, cold, warm in (("Aider", theirs, theirs_warm), ("Workset", ours, ours_warm)):
        print(f"  {name:8}{len(cold.files):4} files, {cold.tokens} tokens;", end=" ")
        print(f"cold {cold.wall:.2f} s ({cold.cpu:.2f} s of CPU), warm {warm.wall:.2f} s ({warm.cpu:.2f} s)")
    print(f"  Aider's files in ours {share:.1%};", end=" ")
    print(f"in as many of our first {share_of(theirs.files, ours.files[: len(theirs.files)]):.1%};", end=" ")
    print(f"in Aider's own second run {share_of(theirs.files, theirs_warm.files):.1%}")
    print(f"  Cold, {speed_up:.1f} times as fast, with 1/{theirs.cpu / ours.cpu:.1f} of the CPU", flush=True)
    return share >= LEAST_SHARE and speed_up >= LEAST_SPEED_UP


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--tokens", type=int, default=8192)
    parser.add_argument("--task", default="")
    options = parser.parse_args()
    if not is_off_network():
        leave_network(install_peer("aider-chat==0.86.2") / "python")
    passed = [compare(folder.resolve(), options.tokens, options.task) for folder in options.folders]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--as-aider"]:
        print(json.dumps(asdict(run_aider(Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4]))))
    else:
        sys.exit(main())
