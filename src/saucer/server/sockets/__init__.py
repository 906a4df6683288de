"""A player's WebSocket.

Uvicorn hands the connection over when it upgrades. This is not an ASGI endpoint, because ASGI can
neither send without waiting nor drop a client that has stopped reading.

    frames ─► websocket ─► rate_limits ─► inbox ─► the room's session ─► outbox ─► frames
"""

from saucer.server.sockets.websocket import WebSocket

__all__ = ["WebSocket"]
