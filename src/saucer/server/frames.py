"""Short cuts for the usual WebSocket frame (RFC 6455, section 5.2): one whole text.

The library's general way takes about a tenth of a move's time. It still reads every other frame.
"""

from websockets.frames import Frame, Opcode
from websockets.protocol import Event, State
from websockets.server import ServerProtocol

DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_SHORT, _MEDIUM = 125, 65535
_MASK_BYTES = 4


def text_frame(text: bytes) -> bytes:
    return _head(len(text)) + text


class Reader:
    def __init__(self, wire: ServerProtocol) -> None:
        self._wire = wire
        # The library may be passed by only while it is in the middle of no frame and no message.
        self._undigested = 0
        self._fragmented = False

    def read(self, data: bytes) -> list[Event]:
        size = len(data) - 2 - _MASK_BYTES
        usual = 0 <= size <= _SHORT and data[0] == _WHOLE_TEXT and data[1] == _MASKED | size
        if usual and self._wire.state is State.OPEN and not (self._undigested or self._fragmented):
            mask = (data[2:6] * size)[:size]
            text = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
            return [Frame(Opcode.TEXT, text)]

        self._undigested += len(data)
        self._wire.receive_data(data)
        events = self._wire.events_received()
        for event in events:
            if isinstance(event, Frame):
                self._undigested -= len(_head(len(event.data))) + _MASK_BYTES + len(event.data)
                self._fragmented = not event.fin if event.opcode in DATA else self._fragmented
            else:
                self._undigested = 0  # Uvicorn hands the handshake over whole, and by itself.
        return events


def _head(size: int) -> bytes:
    if size <= _SHORT:
        return b"\x81%c" % size
    return b"\x81\x7e" + size.to_bytes(2) if size <= _MEDIUM else b"\x81\x7f" + size.to_bytes(8)
