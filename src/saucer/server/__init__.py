"""The server: the app's files, the JSON API and the WebSocket, behind checks and limits."""
