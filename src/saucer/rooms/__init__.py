"""Rooms: seats, the log, bots' turns and the messages to players. No sockets and no SQL.

A request is checked against the `Room` (`requests`) and becomes entries of its log (`entries`).
They are stored, and only then applied and sent to the viewers (`live`, `messages`). A `Session` is
one connection, and the `RoomManager` holds the rooms that somebody is connected to.
"""
