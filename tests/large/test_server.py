"""The language server with a large model."""

import time

from lsp_client import Client

from foretype.engine import Predictor

TEXT = "We spoke about it on Monday, and then we went to the "


def test_the_list_is_the_large_models_once_that_has_loaded(tiny):
    plain, revised = (
        [word.text for word in Predictor.load("en", large=large).suggest(TEXT)]
        for large in (None, "Tiny")
    )
    assert plain != revised
    with Client() as client:
        client.initialize({"language": "en"})
        note, deadline = client.open("untitled:1", TEXT), time.monotonic() + 30
        while (labels := note.labels()) != revised:
            assert labels == plain and time.monotonic() < deadline
        client.finish()
        assert not client.messages
