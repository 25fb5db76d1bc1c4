"""The life of a session, and what editors get wrong."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsp_client import CODECS, framed
from lsprotocol.types import Position

from foretype.engine.writing.buffer import Buffer
from foretype.tui.lsp.lines import Lines

COMPLETION = "textDocument/completion"


def code(reply):
    return reply["error"]["code"]


def test_from_initialize_to_exit(client):
    assert code(client.request(COMPLETION)) == -32002
    capabilities = client.initialize()
    assert capabilities["textDocumentSync"]["change"] == 2
    assert " " in capabilities["completionProvider"]["triggerCharacters"]
    assert "inlineCompletionProvider" in capabilities
    assert "foretype.forget" in capabilities["executeCommandProvider"]["commands"]
    assert code(client.request("initialize", capabilities={})) == -32600
    note = client.open("untitled:1", "Thank you ")
    assert client.result("shutdown") is None
    assert code(client.request(COMPLETION, **note.here)) == -32600
    client.notify("exit")
    assert client.process.wait() == 0
    assert client.process.stdout.read() == client.process.stderr.read() == b""


def test_input_that_ends_within_a_message_ends_the_server_quietly(client):
    assert client.process.communicate(b"Content-Length: 99\r\n\r\n{")[1] == b""
    assert client.process.returncode == 1


@pytest.mark.parametrize(
    ("message", "number", "error"),
    [
        (b'{"jsonrpc": "2.0", "id": 7', None, -32700),
        (b"\xff\xfe", None, -32700),
        (b"", None, -32700),
        (b"[]", None, -32600),
        ({"id": 7, "method": COMPLETION}, 7, -32600),
        ({"jsonrpc": "2.0", "id": 7, "method": ["no"]}, 7, -32600),
        ({"jsonrpc": "2.0", "id": "a", "method": "$/unheard-of"}, "a", -32601),
        ({"jsonrpc": "2.0", "id": 7, "method": "textDocument/hover", "params": {}}, 7, -32601),
        ({"jsonrpc": "2.0", "id": 7, "method": COMPLETION}, 7, -32602),
        ({"jsonrpc": "2.0", "id": 7, "method": COMPLETION, "params": {"position": 1}}, 7, -32602),
    ],
)
def test_a_broken_message_gets_an_error_and_the_next_an_answer(shared, message, number, error):
    shared.write(framed(message))
    reply = shared.reply()
    assert (reply["id"], code(reply)) == (number, error)
    assert shared.open("untitled:1", "Thank you very ").labels()[0] == "much"


def test_the_next_message_is_found_after_a_wrong_length(shared):
    shared.write(b'content-length: 5\r\nContent-Type: any\r\n\r\n{"jsonrpc": "2.0"}')
    assert code(shared.reply()) == -32700
    assert shared.open("untitled:1", "Thank you very ").labels()[0] == "much"


def test_unknown_documents_and_commands_are_errors(shared):
    note = shared.open("untitled:closed", "Thank you very ")
    note.close()
    note.type("m")
    assert code(shared.request(COMPLETION, **note.here)) == -32602
    assert code(shared.execute("foretype.unheard-of")) == -32602
    assert code(shared.execute("foretype.forget", 1, 2)) == -32602
    assert "not a single word" in shared.execute("foretype.forget", "a b")["error"]["message"]


@pytest.mark.parametrize("position", [{"line": 0, "character": 99}, {"line": 9, "character": 0}])
def test_a_position_past_the_end_stands_for_the_end(shared, position):
    note = shared.open("untitled:1", "Thank you very ")
    found = shared.result(COMPLETION, **note.here | {"position": position})
    assert found["items"][0]["textEdit"] == {"range": note.range(15, 15), "newText": "much"}


def test_bytes_that_are_no_utf_8_shift_nothing(shared):
    note = shared.open("untitled:1", "? Thank you very mu")
    shared.held = []
    note.reload(note.text)
    shared.held = [shared.held[0].replace(b"?", b"\xe9")]
    shared.release()
    note.accept("much")
    assert note.text == "? Thank you very much"


def test_in_a_flood_the_last_answer_is_right_and_stale_work_is_dropped(shared):
    note, shared.held, numbers = shared.open("untitled:1"), [], []
    for key in "It is late. " * 16 + "Thank you very ":
        note.type(key)
        numbers.append(shared.ask(COMPLETION, **note.here))
    cancelled = shared.ask(COMPLETION, **note.here)
    shared.notify("$/cancelRequest", id=cancelled)
    shared.release()
    replies = [shared.reply() for _ in numbers]
    assert [reply["id"] for reply in replies] == numbers
    assert replies[-1]["result"]["items"][0]["label"] == "much"
    assert sum(bool(reply["result"]["items"]) for reply in replies) < 50
    assert code(shared.reply()) == -32800


TEXTS = st.text("a\r\n😀é", max_size=12)


@given(TEXTS, st.lists(st.tuples(st.integers(0, 12), st.integers(0, 4), TEXTS), max_size=5))
def test_lines_that_follow_edits_are_those_of_the_text(text, edits):
    for encoding, (codec, unit) in CODECS.items():
        buffer = Buffer(text)
        lines = Lines(buffer, encoding)
        for start, length, new in edits:
            start = min(start, len(buffer.text))
            buffer.replace(start, min(start + length, len(buffer.text)), new)
        index = 0
        for number, line in enumerate(buffer.text.splitlines(keepends=True)):
            for column in range(len(line.rstrip("\r\n")) + 1):
                position = Position(number, len(line[:column].encode(codec)) // unit)
                assert lines.position(index + column) == position
                assert lines.index(position) == index + column
            index += len(line)


def test_no_other_command_imports_pygls():
    script = """if True:
        import sys
        from foretype.tui.cli import COMMANDS, command_parser
        for name in [*COMMANDS, "edit"]:
            command_parser(name)
        sys.exit("lsprotocol" in sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)
