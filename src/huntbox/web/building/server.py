"""Serving a folder to this machine alone."""

import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread

from huntbox.core.errors import BadInput

_LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    """Serves files quietly."""

    # Windows may be set to call these plain text, which a browser refuses to run.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
    }

    def handle(self) -> None:
        """Answer a request. A browser may hang up before a large file has arrived."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Print nothing."""


class Server(ThreadingTCPServer):
    """Unlike Python's `HTTPServer`, it looks up no host name, which can take seconds."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    @property
    def port(self) -> int:
        """The port on which it listens."""
        return self.server_address[1]


def open_server(folder: Path, port: int) -> Server:
    """Listen on a loopback port, or raise `BadInput` if it is taken."""
    try:
        return Server((_LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        cause = f"port {port} cannot be used ({error.strerror})"
        raise BadInput(cause, "Stop the other server, or choose another with --port.") from None


def serve(folder: Path, port: int, *, opens_browser: bool, page: str = "") -> None:
    """Serve until Ctrl-C. `page` is where the visitor starts."""
    with open_server(folder, port) as server, suppress(KeyboardInterrupt):
        address = f"http://{_LOOPBACK}:{server.port}/{page}"
        print(f"Huntbox is at {address} until you press Ctrl-C.", flush=True)
        if opens_browser:  # Opening a browser that runs in the terminal waits until it quits.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
