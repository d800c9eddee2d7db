"""Unpacks grammars' C sources from a package's source archive: PACKAGE VERSION SHA256 FOLDER GRAMMAR...

"pip download" would run the package's build code, so pip is only asked where the archive is.
"""

import hashlib
import http.client
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from pathlib import Path, PurePosixPath


def address_of(package: str, version: str) -> str:
    options = ["-vv", "--no-binary", ":all:", "--retries", "1", "--timeout", "20", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "index", "versions", *options, package]
    answer = subprocess.run(command, capture_output=True, text=True, check=False)
    link = re.search(rf"Found link (\S+-{re.escape(version)}\.tar\.gz)", answer.stdout)
    if link is None:
        errors = [line for line in answer.stderr.splitlines() if "ERROR" in line or "No module" in line]
        raise LookupError(f"pip found no source archive of {package} {version}. {' '.join(errors[:1])}")
    return link.group(1)


def unpack(archive: bytes, grammars: list[str], folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(archive), mode="r|gz") as members:
        for member in members:
            path = PurePosixPath(member.name)
            if len(path.parts) < 4 or path.parts[1] != "parsers" or path.parts[2] not in grammars:
                continue
            if member.isfile() and path.suffix in (".c", ".h") and (content := members.extractfile(member)):
                target = folder.joinpath(*path.parts[2:])
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content.read())


def holds_files(folder: Path) -> bool:
    """Cache cleaners leave empty folders behind."""
    return any(not path.is_dir() or path.is_symlink() for path in folder.rglob("*"))


def download(package: str, version: str, sha256: str, folder: Path, grammars: list[str]) -> None:
    lacking = [grammar for grammar in grammars if not folder.joinpath(grammar, "src", "parser.c").is_file()]
    if not lacking:
        return
    if holds_files(folder):
        raise LookupError(f"{folder} has files but no grammar for {', '.join(lacking)}. Remove it, or name another.")
    with urllib.request.urlopen(address_of(package, version), timeout=60) as reply:
        archive = reply.read()
    if hashlib.sha256(archive).hexdigest() != sha256:
        raise LookupError(f"the archive of {package} {version} does not have the pinned SHA-256")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # The folder appears whole or not at all, even if two checkouts are configured at once.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        unpacked = Path(scratch, "grammars")
        unpack(archive, grammars, unpacked)
        if not holds_files(folder):
            shutil.rmtree(folder, ignore_errors=True)
            unpacked.rename(folder)


if __name__ == "__main__":
    try:
        download(sys.argv[1], sys.argv[2], sys.argv[3], Path(sys.argv[4]), sys.argv[5:])
    except (OSError, LookupError, http.client.HTTPException) as problem:
        sys.exit(str(problem))
