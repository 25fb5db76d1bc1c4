"""`foretype models --add` and `--remove`, from folders and from a hub of our own."""

import hashlib
import json
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pretrained import publish
from program import FORETYPE, output, refusal, run

from foretype.engine import ForetypeError
from foretype.engine.large import shelf
from foretype.engine.large.preparing import workshop

REVISION = "a" * 40
# Measuring takes a while, and has its own test.
WITHOUT_MEASURING = """
from foretype.engine.prediction import calibration
from foretype.tui.cli import main
calibration.measure_weights = lambda *_: {"de": 0, "en": 0.5}
raise SystemExit(main())
"""


class Hub(BaseHTTPRequestHandler):
    """Serves the server's `files` as the recommended model."""

    def do_HEAD(self):
        body, digest = self.content()
        self.send_response(200 if body else 404)
        headers = {"Content-Length": len(body), "ETag": digest, "X-Repo-Commit": REVISION}
        for name, value in (headers | ({} if body else {"X-Error-Code": "RepoNotFound"})).items():
            self.send_header(name, str(value))
        self.end_headers()
        return body

    def do_GET(self):
        body = self.do_HEAD()
        self.server.fetched.append(name := self.path.rpartition("/")[2])
        self.wfile.write(self.server.spoil(body) if name == "model.safetensors" else body)

    def content(self):
        files = self.server.files
        if self.path.partition("?")[0] == f"/api/models/{shelf.RECOMMENDED}":
            siblings = [{"rfilename": name} for name in files]
            info = {"id": shelf.RECOMMENDED, "sha": REVISION, "siblings": siblings}
            return json.dumps(info | {"cardData": {"license": "mit"}}).encode(), ""
        body = files.get(self.path.partition(f"/resolve/{REVISION}/")[2], b"")
        if self.path.endswith(".json"):
            return body, hashlib.sha1(b"blob %d\0" % len(body) + body).hexdigest()
        return body, hashlib.sha256(body).hexdigest()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(published, monkeypatch, home):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = {path.name: path.read_bytes() for path in published.iterdir()}
        server.files |= {"modeling.py": b"code", "pytorch_model.bin": b"a pickle"}
        server.fetched, server.spoil = [], bytes
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(home / "hub"))
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", str(10**9))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for name in ("HF_HUB_OFFLINE", "HF_TOKEN"):
            monkeypatch.delenv(name, raising=False)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def leftovers():
    return [path.name for path in shelf.shelf().glob("*") if path.is_dir()]


def test_a_model_is_fetched_listed_and_removed(hub, monkeypatch, home):
    monkeypatch.setenv("COLUMNS", "200")
    command = [sys.executable, "-c", WITHOUT_MEASURING, "models", "--add", "large"]
    plan, *report = subprocess.check_output(command, text=True).splitlines()
    assert f"{shelf.RECOMMENDED} (" in plan and " kB, licence: mit" in plan
    assert hub.fetched[-3:] == ["config.json", "model.safetensors", "tokenizer.json"]
    assert not {"modeling.py", "pytorch_model.bin"} & set(hub.fetched)
    assert "Deutsch: left out; English: used with weight 0.5" in "".join(report)
    assert not list(home.rglob("*.safetensors"))
    assert "checksums correct" in output("models", "--verify")
    assert "Removed" in output("models", "--remove", "smollm2-135m")
    assert not leftovers()
    assert "no large model large was added" in refusal("models", "--remove", "large")


def test_a_damaged_download_leaves_nothing(hub):
    hub.spoil = lambda body: body[:-1] + bytes([body[-1] ^ 1])
    assert "model.safetensors arrived damaged" in refusal("models", "--add", "large")
    assert not leftovers()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_download_installs_nothing(hub, ending, add, published):
    with subprocess.Popen([FORETYPE, "models", "--add", "large"], stderr=subprocess.PIPE) as adding:
        hub.spoil = lambda _: adding.send_signal(ending) or (adding.wait() and b"")
        assert not adding.stderr.read()
    assert adding.returncode and not shelf.added_folders()
    add(published)
    assert leftovers() == ["tiny"]


def test_another_family_is_refused_before_its_weights_are_fetched(hub):
    hub.files["config.json"] = b'{"model_type": "gpt2"}'
    assert "gpt2, but only llama, qwen2, qwen3" in refusal("models", "--add", "large")
    assert "model.safetensors" not in hub.fetched


def test_an_unknown_name_and_a_hub_that_is_down_are_one_line_each(hub):
    assert "no such model" in refusal("models", "--add", "nobody/nothing")
    hub.shutdown()
    hub.server_close()
    assert "download from the Hugging Face hub failed" in refusal("models", "--add", "large")


@pytest.mark.parametrize(
    "config, message",
    [
        ({"architectures": ["LlamaForSequenceClassification"]}, "not a model that continues"),
        ({"quantization_config": {"bits": 4}}, "quantised already"),
        ({"hidden_act": "gelu"}, "activation gelu"),
        ({"rope_scaling": {"type": "yarn"}}, "position scaling yarn"),
        ({"hidden_size": None}, "config.json is damaged"),
        ({"num_hidden_layers": 2}, "weights lack 'model.layers.1"),
        ({"num_attention_heads": 4, "num_key_value_heads": 1}, "cannot be run"),
    ],
)
def test_what_cannot_be_run_is_refused(config, message, add, tmp_path):
    with pytest.raises(ForetypeError, match=message) as refused:
        add(publish(tmp_path, **config))
    assert "\n" not in str(refused.value) and not leftovers()


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_cut_or_missing_file_leaves_the_earlier_model(file, add, published):
    earlier = add(published)
    (published / file).write_bytes((published / file).read_bytes()[:-20])
    with pytest.raises(ForetypeError, match=r"damaged|cannot be run"):
        add(published)
    (published / file).unlink()
    with pytest.raises(ForetypeError, match=f"there is no {file}"):
        add(published)
    assert leftovers() == ["tiny"] and earlier.is_intact()


def test_two_additions_at_once_do_not_mix(published):
    with workshop(shelf.place_of("first")) as folder:
        assert "another large model is being prepared" in refusal("models", "--add", published)
        assert folder.exists()


def test_damage_is_found_and_a_damaged_model_can_be_removed(add, published):
    folder = add(published).folder
    with (folder / shelf.NUMBERS).open("r+b") as numbers:
        numbers.write(b"flipped")
    assert "Tiny is damaged" in refusal("models", "--verify")
    (folder / shelf.LABEL).write_text('{"format": "foretype-large", "version": 2}')
    listing = run("models")
    assert "upgrade foretype" in listing.stderr and "English" in listing.stdout
    output("models", "--remove", "Tiny")
    assert not leftovers() and published.exists()
