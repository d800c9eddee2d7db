#!/usr/bin/env python3
"""Compare Workset's tokenizer with tiktoken, for equal tokens and for speed. See docs/tokens.md and docs/speed.md."""

import argparse
import base64
import gzip
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from unittest import mock

from measure import BUILD, ROOT, WORKSET, build, install_peer, is_off_network, leave_network, median_run, timed

if TYPE_CHECKING:
    from tiktoken import Encoding

LEAST_SPEED_UP = 5
LEAST_BYTES = 15_000_000
# Of the time for ten times the length. A quadratic method takes 100.
MOST_GROWTH = 15
BYTES_PER_FOLDER = 5_000_000
LARGEST_FILE = 300_000
PASSES = 3


@dataclass
class Measurement:
    cpu: float
    results: list[object]


def load_encoding(name: str) -> "Encoding":
    """tiktoken's own definition, given the checkout's ranks in place of a download."""
    import tiktoken
    from tiktoken_ext import openai_public

    with gzip.open(ROOT / f"resources/vocabularies/{name}.tiktoken.gz") as lines:
        ranks = {base64.b64decode(token): int(rank) for token, rank in map(bytes.split, lines)}
    with mock.patch.object(openai_public, "load_tiktoken_bpe", return_value=ranks):
        return tiktoken.Encoding(**getattr(openai_public, name)())


def run_workset(vocabulary: str, mode: str, texts: list[bytes]) -> Measurement:
    """Each pass is a new process, so nothing is left from an earlier one."""
    listing = json.dumps([base64.b64encode(text).decode() for text in texts])
    command = [str(BUILD / "bin" / "bench_tokens"), vocabulary, mode]
    done = subprocess.run(command, input=listing, stdout=subprocess.PIPE, text=True, check=True)
    return Measurement(**json.loads(done.stdout))


def run_tiktoken(encoding: "Encoding", texts: list[bytes]) -> Measurement:
    strings = [text.decode(errors="replace") for text in texts]
    started = time.process_time()
    counts: list[object] = [len(encoding.encode_ordinary(string)) for string in strings]
    return Measurement(time.process_time() - started, counts)


def tiktoken_ends(encoding: "Encoding", text: bytes) -> list[int]:
    tokens = encoding.decode_tokens_bytes(encoding.encode_ordinary(text.decode()))
    return list(itertools.accumulate(map(len, tokens)))


def read_sources(folder: Path) -> list[bytes]:
    """A seeded sample of a folder's distinct UTF-8 files."""
    files = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    paths = sorted(path for path in files if path.stat().st_size <= LARGEST_FILE)
    random.Random(1).shuffle(paths)
    texts: dict[bytes, None] = {}
    size = 0
    for path in paths:
        text = path.read_bytes()
        if b"\0" not in text and text not in texts and text.decode(errors="ignore").encode() == text:
            texts[text] = None
            size += len(text)
        if size >= BYTES_PER_FOLDER:
            break
    return list(texts)


def unicode_samples() -> list[bytes]:
    """Every code point in a context that tells the classes apart, then random mixtures, some with long runs."""
    everything = [chr(code) for code in range(0x110000) if not 0xD800 <= code <= 0xDFFF]
    probes = [f"a{c}Bc{c}'s 1{c}234 {c}\n" for c in everything]
    samples = ["".join(probes[start : start + 256]) for start in range(0, len(probes), 256)]
    usual = [*"aZsSſKK'' \t\r\n/.=7٣éÉǅʰ中文の\u0301\x1c\x85\xa0\u180e\u2028\u3000\ufeff😀", "'re", "'LL", "the", "ing"]
    rng = random.Random(2)
    for index in range(100_000):
        longest = 5_000 if index % 2_000 == 0 else 1 + index % 3
        parts = (rng.choice(usual if rng.random() < 0.9 else everything) for _ in range(rng.randint(1, 20)))
        samples.append("".join(part * rng.randint(1, longest) for part in parts))
    return [sample.encode() for sample in samples]


def check_equality(encoding: "Encoding", sources: list[bytes]) -> bool:
    samples = unicode_samples() + sources
    wrong = 0
    for start in range(0, len(samples), 1_000):
        batch = samples[start : start + 1_000]
        ours = run_workset(encoding.name, "ends", batch).results
        wrong += sum(ends != tiktoken_ends(encoding, text) for text, ends in zip(batch, ours, strict=True))
    rng = random.Random(3)
    noise = [bytes(rng.choices(b"a \x80\x90\xa0\xbf\xc0\xc3\xe0\xe7\xed\xf0\xf4\xff", k=12)) for _ in range(20_000)]
    ours = run_workset(encoding.name, "count", noise).results
    wrong += sum(a != b for a, b in zip(ours, run_tiktoken(encoding, noise).results, strict=True))
    print(f"{encoding.name}: {wrong} of {len(samples) + len(noise):,} texts differ")
    return wrong == 0


def measure_speed(encoding: "Encoding", sources: list[bytes]) -> bool:
    name = encoding.name
    passes = [(run_workset(name, "count", sources), run_tiktoken(encoding, sources)) for _ in range(PASSES)]
    ours, theirs = (min(run.cpu for run in side) for side in zip(*passes, strict=True))
    same = all(a.results == b.results for a, b in passes)
    size = sum(map(len, sources)) / 1e6
    print(f"{name}: {len(sources):,} files, {size:.1f} MB, counts {'equal' if same else 'DIFFER'}")
    print(f"  Workset {size / ours:.1f} MB/s, tiktoken {size / theirs:.1f} MB/s: {theirs / ours:.1f} times")
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(sources):
            Path(folder, str(number)).write_bytes(text)
        command = [str(WORKSET), "tokens", "--encoding", name, *map(str, range(len(sources)))]
        whole = median_run([timed(command, cwd=Path(folder)) for _ in range(PASSES)])
    print(f"  workset tokens, with its start and reading: {whole.seconds:.2f} s for {whole.cpu_seconds:.2f} s of CPU")
    print(f"  first count in a process: {run_workset(name, 'count', ['Hi 你好'.encode()]).cpu * 1e3:.1f} ms")

    chinese = "".join(map(chr, random.Random(4).choices(range(0x4E00, 0x9FA6), k=3_333_334)))
    held = same and theirs / ours >= LEAST_SPEED_UP
    for label, run in {"one letter": "a" * 10**7, "spaces": " " * 10**7, "Chinese": chinese}.items():
        small, large = (
            min(run_workset(name, "count", [text.encode()]).cpu for _ in range(PASSES))
            for text in (run[: len(run) // 10], run)
        )
        print(f"  one run of {label}: 1 MB in {small:.3f} s, 10 MB in {large:.3f} s: {large / small:.1f} times")
        held &= large / small <= MOST_GROWTH
    return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["speed", "equality"])
    parser.add_argument("folders", nargs="+", type=Path, help="folders of real source")
    arguments = parser.parse_args()
    if not is_off_network():
        build("bench_tokens")
        leave_network(install_peer("tiktoken==0.14.0") / "python")
    sources = [text for folder in arguments.folders for text in read_sources(folder)]
    if sum(map(len, sources)) < (LEAST_BYTES if arguments.task == "speed" else 1):
        parser.error(f"the folders hold too little text; at most {BYTES_PER_FOLDER // 10**6} MB are taken from each")
    task = measure_speed if arguments.task == "speed" else check_equality
    held = [task(load_encoding(name), sources) for name in ("o200k_base", "cl100k_base")]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
