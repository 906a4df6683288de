"""Our short cuts must do just what the library does."""

from itertools import accumulate, pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from saucer.server.frames import DATA, Reader, text_frame

USUAL = Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True)
FRAMES = st.builds(
    lambda opcode, size, fin: Frame(opcode, b"x" * size, fin).serialize(mask=True),
    st.sampled_from([Opcode.TEXT, *DATA]),
    st.sampled_from([0, 1, 125, 126, 65536]),
    st.sampled_from([True, True, False]),
) | st.sampled_from([USUAL, *(Frame(kind, b"").serialize(mask=True) for kind in Opcode)])


def opened():
    wire = ServerProtocol()
    reader = Reader(wire)
    [request] = reader.read(ClientProtocol(parse_uri("ws://localhost/")).connect().serialize())
    wire.send_response(wire.accept(request))
    return wire, reader


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_the_frames_that_we_write(size):
    text = b"x" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(FRAMES | st.binary(max_size=8), max_size=8), st.sets(st.integers(1, 300)))
@example([b"\x81%c\0\0\0\0" % (0x80 | len(USUAL)), USUAL], set())  # A frame as another's text.
@example([Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True), USUAL], set())
def test_any_bytes_cut_anywhere_are_read_alike(pieces, cuts):
    (ours, reader), (library, _) = opened(), opened()
    data = b"".join(pieces)
    for start, end in pairwise(sorted({0, *cuts, *accumulate(map(len, pieces))})):
        library.receive_data(data[start:end])
        assert reader.read(data[start:end]) == library.events_received()
        assert ours.state is library.state


def test_the_short_cut_is_taken_again_after_the_library_has_read_a_frame():
    wire, reader = opened()
    for frame in (Frame(Opcode.TEXT, b"x" * 300), Frame(Opcode.PONG, b"")):
        assert reader.read(frame.serialize(mask=True)) == [frame]
    wire.receive_data = None
    assert reader.read(USUAL) == [Frame(Opcode.TEXT, b'{"type":"ping"}')]
