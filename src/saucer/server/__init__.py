"""The server: the app's files, the desk and the rooms' socket, behind checks and limits."""
