"""The program that an agent starts as its MCP server. Usage: python relay.py PORT

The server itself runs inside the gate, so this only copies bytes between stdio and a port on
loopback. It imports next to nothing, because some agents do not wait long for a server.
"""

import os
import socket
import sys
import threading
from contextlib import suppress

_CHUNK = 2**16


def _send_input(gate: socket.socket) -> None:
    with suppress(OSError):
        while chunk := os.read(sys.stdin.fileno(), _CHUNK):
            gate.sendall(chunk)
        gate.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    with suppress(OSError), socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as gate:
        threading.Thread(target=_send_input, args=(gate,), daemon=True).start()
        while chunk := gate.recv(_CHUNK):
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
