"""Usage: check_embeddings.py PROGRAM. The part of `run` that starts the server and judges the results."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from embedding_server import MODEL, EmbeddingServer

CHECKOUT = Path(__file__).resolve().parents[3]
# Each answer is planted among the files of core/tools, and shares no word with its question.
QUESTIONS = {
    "How do customers get their money back?": (
        "planted/one.py",
        'def refund(order):\n    """Reimburse a buyer\'s payment."""\n    order.card.credit(order.price)\n',
    ),
    "What stops someone guessing passwords?": (
        "planted/two.py",
        'def lock_account(user):\n    """Block login after five failed authentication attempts."""\n'
        "    user.locked = user.failed_logins >= 5\n",
    ),
    "Where are photos made smaller?": (
        "planted/three.py",
        'def thumbnail(image):\n    """Resize a JPEG picture to 128 pixels."""\n    return image.scale(128, 128)\n',
    ),
}


def verdict(holds: bool, claim: str) -> bool:
    print("ok    " if holds else "FAILED", claim)
    return holds


def check(program: str, scratch: Path) -> bool:
    workspace = scratch / "workspace"
    shutil.copytree(CHECKOUT / "core" / "tools", workspace)
    (workspace / "planted").mkdir()
    for path, text in QUESTIONS.values():
        (workspace / path).write_text(text)
    server = EmbeddingServer(0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    endpoint = ["--embeddings", f"http://127.0.0.1:{server.server_port}/v1", "--embedding-model", MODEL]
    environment = {"PATH": os.environ["PATH"], "HOME": str(scratch), "LANG": "C.UTF-8"}

    def workset(command: str, *arguments: str) -> Any:
        line = [program, command, str(workspace), "--json", *endpoint, *arguments]
        return json.loads(subprocess.run(line, env=environment, stdout=subprocess.PIPE, check=True).stdout)

    def rank_of(path: str, retrieval: Any) -> int | None:
        paths = [candidate["path"] for candidate in retrieval["candidates"]]
        return paths.index(path) + 1 if path in paths else None

    chunks = workset("index")["chunks"]
    results = [verdict(server.texts_embedded == chunks, f"{server.texts_embedded} of {chunks} chunks were embedded")]

    for question, (path, _) in QUESTIONS.items():
        lexical, vector, both = (
            rank_of(path, workset("index", "--search", question, "--ranking", ranking))
            for ranking in ("lexical", "vector", "both")
        )
        claim = f"{question} Its answer's rank: lexical {lexical}, vector {vector}, both {both}"
        results.append(verdict(lexical is None and vector == 1 and both is not None and both <= 8, claim))

    question, (path, _) = next(iter(QUESTIONS.items()))
    retrieval = workset("run", "--strategy", "rag", "--task", question, "--blocks")["retrievals"][0]
    preloaded = [candidate["path"] for candidate in retrieval["candidates"] if candidate["made_the_cut"]]
    results.append(verdict(retrieval["method"] == "both" and path in preloaded, "rag preloads the first answer"))

    edited = workspace / "grep.cpp"
    edited.write_text(edited.read_text().replace("    return ", "    // Edited.\n    return ", 1))
    before = server.texts_embedded
    reported = workset("index")["updated"]["embedded_chunks"]
    received = server.texts_embedded - before
    results.append(verdict(reported == received == 1, f"one new line embedded {received} of {chunks} chunks"))

    server.shutdown()
    server.server_close()
    fallback = workset("index", "--search", "refund")
    is_visible = fallback["method"] == "lexical" and fallback["caveat"] is not None
    results.append(verdict(is_visible and rank_of(path, fallback) == 1, f"with no server: {fallback['caveat']}"))
    return all(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if check(sys.argv[1], Path(folder)) else 1)
