"""Messages between the referee and a warden: plain Python values, and open files with them."""

import marshal
import socket
from collections.abc import Sequence
from typing import Any

_SIZE_BYTES = 4


def tell(wire: socket.socket, message: Any, files: Sequence[int] = ()) -> None:
    """Send a message, and copies of some file descriptors."""
    body = marshal.dumps(message)
    data = len(body).to_bytes(_SIZE_BYTES) + body
    sent = socket.send_fds(wire, [data], files) if files else 0
    if sent < len(data):
        wire.sendall(data[sent:])


def hear(wire: socket.socket) -> tuple[Any, list[int]]:
    """Wait for a message and its file descriptors. Raise `EOFError` if the other end has gone."""
    start, files, _, _ = socket.recv_fds(wire, _SIZE_BYTES, 2)
    size = int.from_bytes(_completed(wire, start, _SIZE_BYTES))
    return marshal.loads(_completed(wire, b"", size)), files


def _completed(wire: socket.socket, data: bytes, size: int) -> bytes:
    """Read on until `data` is `size` bytes long."""
    while len(data) < size:
        more = wire.recv(size - len(data))
        if not more:
            raise EOFError
        data += more
    return data
