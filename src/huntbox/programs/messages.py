"""Messages to and from a supervisor: plain Python values, with open files attached."""

import marshal
import socket
from collections.abc import Sequence
from typing import Any

_SIZE_BYTES = 4


def send_message(connection: socket.socket, message: Any, files: Sequence[int] = ()) -> None:
    """Send a message, and copies of some file descriptors."""
    body = marshal.dumps(message)
    data = len(body).to_bytes(_SIZE_BYTES) + body
    sent = socket.send_fds(connection, [data], files) if files else 0
    if sent < len(data):
        connection.sendall(data[sent:])


def receive_message(connection: socket.socket) -> tuple[Any, list[int]]:
    """Wait for a message and its file descriptors. Raise `EOFError` if the other end has gone."""
    start, files, _, _ = socket.recv_fds(connection, _SIZE_BYTES, 2)
    size = int.from_bytes(_read_rest(connection, start, _SIZE_BYTES))
    return marshal.loads(_read_rest(connection, b"", size)), files


def _read_rest(connection: socket.socket, data: bytes, size: int) -> bytes:
    """Read more bytes until `data` is `size` bytes long."""
    while len(data) < size:
        more = connection.recv(size - len(data))
        if not more:
            raise EOFError
        data += more
    return data
