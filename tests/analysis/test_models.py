import pytest
from program import output, run

from foretype.engine.model.catalogue import user_model


@pytest.fixture
def own_model(trained, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    path = user_model("en")
    path.parent.mkdir(parents=True)
    return trained(origin="my [bold]notes").rename(path)


def test_shipped_and_own_models_are_listed(own_model):
    listing = output("models", "--verify")
    for part in ("de (Deutsch), shipped", "replaced by yours", str(own_model), "my [bold]notes"):
        assert part in listing
    assert listing.count("4-grams") == listing.count("checksum correct") == 3


def test_verifying_finds_a_flipped_bit_and_lists_the_rest(own_model):
    data = bytearray(own_model.read_bytes())
    data[-1] ^= 1
    own_model.write_bytes(data)
    assert "checksum" not in output("models", own_model)
    result = run("models", "--verify")
    assert result.returncode == 1
    assert f"{own_model}: the file is damaged" in result.stderr
    assert "Deutsch" in result.stdout
