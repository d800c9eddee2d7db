#!/usr/bin/env python3
"""Compare Workset's tokenizer with tiktoken, for equal tokens and for speed. See docs/tokens.md."""

import argparse
import base64
import gzip
import itertools
import json
import random
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import tiktoken
from tiktoken_ext import openai_public

ROOT = Path(__file__).resolve().parents[2]
BYTES_PER_FOLDER = 5_000_000
LARGEST_FILE = 300_000
PASSES = 3


@dataclass
class Measurement:
    cpu: float
    wall: float
    results: list[object]


def load_encoding(name: str) -> tiktoken.Encoding:
    """tiktoken's own definition, given the checkout's ranks in place of a download."""
    with gzip.open(ROOT / f"resources/vocabularies/{name}.tiktoken.gz") as lines:
        ranks = {base64.b64decode(token): int(rank) for token, rank in map(bytes.split, lines)}
    with mock.patch.object(openai_public, "load_tiktoken_bpe", return_value=ranks):
        return tiktoken.Encoding(**getattr(openai_public, name)())


def run_workset(program: Path, vocabulary: str, mode: str, texts: list[bytes]) -> Measurement:
    """Each pass is a new process, so nothing is left from an earlier one."""
    listing = json.dumps([base64.b64encode(text).decode() for text in texts])
    done = subprocess.run([program, vocabulary, mode], input=listing, stdout=subprocess.PIPE, text=True, check=True)
    return Measurement(**json.loads(done.stdout))


def run_tiktoken(encoding: tiktoken.Encoding, texts: list[bytes]) -> Measurement:
    strings = [text.decode(errors="replace") for text in texts]
    cpu, wall = time.process_time(), time.perf_counter()
    counts: list[object] = [len(encoding.encode_ordinary(string)) for string in strings]
    return Measurement(time.process_time() - cpu, time.perf_counter() - wall, counts)


def tiktoken_ends(encoding: tiktoken.Encoding, text: bytes) -> list[int]:
    tokens = encoding.decode_tokens_bytes(encoding.encode_ordinary(text.decode()))
    return list(itertools.accumulate(map(len, tokens)))


def read_sources(folder: Path) -> list[bytes]:
    """A seeded sample of a folder's distinct UTF-8 files."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.stat().st_size <= LARGEST_FILE)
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


def check_equality(program: Path, encoding: tiktoken.Encoding, sources: list[bytes]) -> bool:
    samples = unicode_samples() + sources
    wrong = 0
    for start in range(0, len(samples), 1_000):
        batch = samples[start : start + 1_000]
        ours = run_workset(program, encoding.name, "ends", batch).results
        wrong += sum(ends != tiktoken_ends(encoding, text) for text, ends in zip(batch, ours, strict=True))
    rng = random.Random(3)
    noise = [bytes(rng.choices(b"a \x80\x90\xa0\xbf\xc0\xc3\xe0\xe7\xed\xf0\xf4\xff", k=12)) for _ in range(20_000)]
    ours = run_workset(program, encoding.name, "count", noise).results
    wrong += sum(a != b for a, b in zip(ours, run_tiktoken(encoding, noise).results, strict=True))
    print(f"{encoding.name}: {wrong} of {len(samples) + len(noise):,} texts differ")
    return wrong == 0


def measure_speed(program: Path, encoding: tiktoken.Encoding, sources: list[bytes]) -> bool:
    name = encoding.name
    passes = [(run_workset(program, name, "count", sources), run_tiktoken(encoding, sources)) for _ in range(PASSES)]
    ours, theirs = (min(run.cpu for run in side) for side in zip(*passes, strict=True))
    same = all(a.results == b.results for a, b in passes)
    size = sum(map(len, sources)) / 1e6
    print(f"{name}: {len(sources):,} files, {size:.1f} MB, counts {'equal' if same else 'DIFFER'}")
    print(f"  Workset {size / ours:.1f} MB/s, tiktoken {size / theirs:.1f} MB/s: {theirs / ours:.1f} times")
    parallel = run_workset(program, name, "all", sources)
    print(f"  all cores: {parallel.wall:.3f} s of wall time for {parallel.cpu:.3f} s of CPU time")
    print(f"  first count in a process: {run_workset(program, name, 'count', ['Hi 你好'.encode()]).cpu * 1e3:.1f} ms")

    chinese = "".join(map(chr, random.Random(4).choices(range(0x4E00, 0x9FA6), k=3_333_334)))
    for label, run in {"one letter": "a" * 10**7, "spaces": " " * 10**7, "Chinese": chinese}.items():
        small, large = (run_workset(program, name, "count", [text.encode()]) for text in (run[: len(run) // 10], run))
        print(f"  one run of {label}: 1 MB in {small.cpu:.3f} s, 10 MB in {large.cpu:.3f} s")
    return same


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["speed", "equality"])
    parser.add_argument("folders", nargs="+", type=Path, help="folders of real source")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/bench_tokens")
    arguments = parser.parse_args()
    sources = [text for folder in arguments.folders for text in read_sources(folder)]
    if not sources:
        parser.error("the folders hold no text files")
    task = measure_speed if arguments.task == "speed" else check_equality
    print(f"tiktoken {tiktoken.__version__}")
    held = [task(arguments.program, load_encoding(name), sources) for name in ("o200k_base", "cl100k_base")]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
