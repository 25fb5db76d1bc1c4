"""An editor as a language server sees it: bytes on a pipe."""

import json
import re
import subprocess
from itertools import count

from program import FORETYPE

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def framed(message):
    body = message if isinstance(message, bytes) else json.dumps(message).encode()
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


class Client:
    def __init__(self, *command, env=None):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command or (FORETYPE, "lsp"), env=env, **pipes)
        self.encoding = "utf-16"
        self.notices = []  # all that came and was no reply
        self.held = None  # a list, while messages are gathered for one write
        self._ids = count(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.__exit__(None, None, None)  # which closes the pipes and waits

    def initialize(self, options=None, encoding="utf-16", **capabilities):
        capabilities["general"] = {"positionEncodings": [encoding]}
        result = self.result("initialize", capabilities=capabilities, initializationOptions=options)
        self.encoding = result["capabilities"]["positionEncoding"]
        self.notify("initialized")
        return result["capabilities"]

    def write(self, data):
        if self.held is not None:
            self.held.append(data)
        else:
            self.process.stdin.write(data)
            self.process.stdin.flush()

    def release(self):
        data, self.held = b"".join(self.held), None
        self.write(data)

    def read(self):
        """The next message. Anything else on standard output fails."""
        header = self.process.stdout.readline()
        length = re.fullmatch(rb"Content-Length: (\d+)\r\n", header)
        assert length, header or self.process.stderr.read().decode()
        while self.process.stdout.readline() != b"\r\n":
            pass
        return json.loads(self.process.stdout.read(int(length[1])))

    def reply(self):
        while "method" in (message := self.read()):
            self.notices.append(message)
        return message

    def notify(self, method, **params):
        self.write(framed({"jsonrpc": "2.0", "method": method, "params": params}))

    def ask(self, method, **params):
        """Returns the request's id."""
        request = {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": params}
        self.write(framed(request))
        return request["id"]

    def request(self, method, **params):
        number, reply = self.ask(method, **params), self.reply()
        assert reply["id"] == number
        return reply

    def result(self, method, **params):
        reply = self.request(method, **params)
        assert "error" not in reply, reply
        return reply["result"]

    def execute(self, command, *arguments):
        return self.request("workspace/executeCommand", command=command, arguments=arguments)

    def finish(self):
        assert self.result("shutdown") is None
        self.notify("exit")
        assert self.process.wait() == 0

    @property
    def messages(self):
        return [n["params"]["message"] for n in self.notices if n["method"] == "window/showMessage"]

    def open(self, path, text="", language_id="plaintext"):
        """The cursor is where `text` has ‸, or else at its end."""
        return Text(self, path if isinstance(path, str) else path.as_uri(), text, language_id)


class Text:
    def __init__(self, client, uri, text, language_id):
        self.client, self.uri, self.version = client, uri, 0
        before, _, after = text.partition("‸")
        self.text, self.cursor = before + after, len(before)
        item = {"uri": uri, "languageId": language_id, "version": 0, "text": self.text}
        client.notify("textDocument/didOpen", textDocument=item)

    def position(self, index):
        codec, unit = CODECS[self.client.encoding]
        *lines, last = re.split(r"\r\n?|\n", self.text[:index])
        return {"line": len(lines), "character": len(last.encode(codec)) // unit}

    def range(self, start, end):
        return {"start": self.position(start), "end": self.position(end)}

    def span(self, place):
        positions = [self.position(index) for index in range(len(self.text) + 1)]
        return positions.index(place["start"]), positions.index(place["end"])

    @property
    def here(self):
        return {"textDocument": {"uri": self.uri}, "position": self.position(self.cursor)}

    def report(self, *changes):
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        self.client.notify("textDocument/didChange", textDocument=document, contentChanges=changes)

    def replace(self, start, end, new):
        self.report({"range": self.range(start, end), "text": new})
        self.text, self.cursor = self.text[:start] + new + self.text[end:], start + len(new)

    def reload(self, text):
        self.report({"text": text})
        self.text, self.cursor = text, len(text)

    def paste(self, text):
        self.replace(self.cursor, self.cursor, text)

    def type(self, keys):
        for key in keys:
            self.paste(key)

    def save(self):
        self.client.notify("textDocument/didSave", textDocument={"uri": self.uri}, text=self.text)

    def close(self):
        self.client.notify("textDocument/didClose", textDocument={"uri": self.uri})

    def items(self):
        return self.client.result("textDocument/completion", **self.here)["items"]

    def labels(self):
        return [item["label"] for item in self.items()]

    def ghosts(self):
        method = "textDocument/inlineCompletion"
        return self.client.result(method, context={"triggerKind": 2}, **self.here)["items"]

    def accept(self, label):
        (edit,) = (item["textEdit"] for item in self.items() if item["label"] == label)
        self.replace(*self.span(edit["range"]), edit["newText"])

    def hints(self):
        """The marked words, once the server next sends any for this text."""
        while (message := self.client.read()).get("params", {}).get("uri") != self.uri:
            self.client.notices.append(message)
        found = message["params"]["diagnostics"]
        assert all(hint["severity"] == 4 for hint in found)
        return [self.text[slice(*self.span(hint["range"]))] for hint in found]

    def actions(self, **context):
        found = self.client.result(
            "textDocument/codeAction",
            textDocument={"uri": self.uri},
            range=self.range(self.cursor, self.cursor),
            context={"diagnostics": [], **context},
        )
        return {action["title"]: action for action in found}

    def choose(self, title):
        command = self.actions()[title]["command"]
        assert "error" not in self.client.execute(command["command"], *command["arguments"])
