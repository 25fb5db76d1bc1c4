"""The encoder for corpora gives just what the plain one does."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from foretype.engine.corpus import bulk_encoder
from foretype.engine.text.encoder import Encoder
from foretype.engine.text.language import language

PIECES = [
    *("a", "b", "Dr.", "über", "fourteen-bytes", "€", "👍", ".", ",", "7", "\0", "\udc80"),
    *(" ", " ", " ", "  ", "\n", "\n\n", "\t", "\xa0", "\u2028"),
]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), max_size=4)


@settings(derandomize=True, deadline=None)
@given(TEXTS)
def test_the_numbers_are_the_same_though_the_table_is_crowded_and_starts_afresh(texts):
    with patch.multiple(bulk_encoder, _WORTH_ARRAYS=4, _FEWEST_BITS=1, _MOST_BITS=4, _SLICE=20):
        plain, bulk = Encoder(language("en")), bulk_encoder.BulkEncoder(language("en"))
        for text in texts * 2:
            assert bulk.encode(text).tolist() == plain.encode(text).tolist()
    assert bulk.tokens == plain.tokens
