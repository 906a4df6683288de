"""Rooms: seats, the log, bots' turns and the messages to a player. No sockets and no SQL.

A request is checked against the `Room` (`requests`), becomes entries of its log (`entries`), is
stored, and only then is applied and told (`live`, `messages`). A `Session` is one connection, and
the `RoomManager` holds the rooms that somebody is in.
"""
