import sys

import pytest

from foretype.engine import ForetypeError, Predictor
from foretype.tui.cli import main


def test_without_the_extra_one_line_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr(sys, "argv", ["foretype", "models", "--add", "large"])
    assert main() == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "pip install '.[large]'" in line
    with pytest.raises(ForetypeError, match="pip install"):
        Predictor.load("en", large="large")
