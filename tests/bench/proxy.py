"""Usage: tests/bench/proxy.py. Measures the delay that the proxy adds to 1 MB requests on loopback."""

import http.client
import json
import statistics
import subprocess
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

WORKSET = Path(__file__).resolve().parents[2] / "build" / "bin" / "workset"
CALLS = 100
REPLY = json.dumps({"choices": [{"message": {"role": "assistant", "content": "Yes."}, "finish_reason": "stop"}]})


class Provider(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.wfile.write(f"HTTP/1.1 200 OK\r\nContent-Length: {len(REPLY)}\r\n\r\n{REPLY}".encode())


def milliseconds_for(connection: http.client.HTTPConnection, body: bytes) -> float:
    time.sleep(0.05)
    started = time.perf_counter()
    connection.request("POST", "/v1/chat/completions", body)
    assert connection.getresponse().read().decode() == REPLY
    return (time.perf_counter() - started) * 1000


def measure(addresses: dict[str, str]) -> None:
    connections = {name: http.client.HTTPConnection(address) for name, address in addresses.items()}
    times: dict[str, list[float]] = {name: [] for name in addresses}
    messages = [{"role": "user", "content": "Some words of text. " * 50_000}]
    for call in range(CALLS):
        messages += [{"role": "assistant", "content": "Yes."}, {"role": "user", "content": f"And {call}?"}]
        body = json.dumps({"model": "gpt-4o", "messages": messages}).encode()
        for name, connection in connections.items():
            times[name].append(milliseconds_for(connection, body))
    for name, taken in times.items():
        print(f"{name}: median {statistics.median(taken):.1f} ms, p90 {statistics.quantiles(taken, n=10)[-1]:.1f} ms")


def main() -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server, tempfile.TemporaryDirectory() as folder:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        direct = f"127.0.0.1:{server.server_port}"
        command = [str(WORKSET), "proxy", "--upstream", f"http://{direct}", "--out", f"{folder}/bench.workset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as proxy:
            try:
                assert proxy.stdout
                measure({"direct": direct, "through the proxy": proxy.stdout.readline().split("//")[-1].strip()})
            finally:
                proxy.terminate()
                server.shutdown()


if __name__ == "__main__":
    main()
