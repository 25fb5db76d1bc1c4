"""The recommended model itself. This downloads 270 MB, so it runs only if it is asked for."""

import json
import os

import pytest
from program import output

from foretype.engine import Predictor
from foretype.engine.large import shelf

TEXT = """\
Dear Mr Okafor, thank you for sending the keys so quickly. I went to the flat on Saturday and \
found that the kitchen window does not close properly, so the rain has been coming in. Could you \
ask someone to repair it before we move in next month? I am at home most evenings after six.
"""


@pytest.mark.skipif(not os.environ.get("FORETYPE_TEST_DOWNLOAD"), reason="downloads a model")
def test_it_helps_in_english_and_does_no_harm_in_german(tmp_path):
    assert "apache-2.0" in output("models", "--add", "large")
    (tmp_path / "text.txt").write_text(TEXT)
    small, large = json.loads(
        output("evaluate", tmp_path / "text.txt", "--large", "large", "--json")
    )
    assert large["keys_saved"] > small["keys_saved"] + 0.01
    assert "dog" in output("suggest", "The quick brown fox jumps over the lazy ").split()
    german = "Vielen Dank für Ihre "
    assert Predictor.load(large=shelf.RECOMMENDED).suggest(german) == Predictor.load().suggest(
        german
    )
