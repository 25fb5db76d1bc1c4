"""Bulk operations give what the plain ones do."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from foretype.engine.model.model import open_model
from foretype.engine.sorting import ranks, row_order

NUMBERS = st.sampled_from([0, 1, 2, 70_000, 2**31 - 1])  # the largest need several passes


@given(st.lists(st.tuples(*[NUMBERS] * 5), max_size=30))
def test_rows_are_sorted_and_numbered_as_tuples_are(rows):
    columns = list(np.array(rows, np.int32).reshape(-1, 5).T)
    assert row_order(columns).tolist() == sorted(range(len(rows)), key=rows.__getitem__)
    distinct = sorted(set(rows))
    numbers, firsts = ranks(columns)
    assert numbers.tolist() == [distinct.index(row) for row in rows]
    assert firsts.tolist() == [rows.index(row) for row in distinct]


def test_one_pass_over_the_vocabulary_finds_what_searching_does():
    vocabulary = open_model("de").vocabulary
    keys = {word.lower() for word in list(vocabulary)[::-20]} | {"essen", "quorbel", "<unk>"}
    found = {key: list(forms.items()) for key, forms in vocabulary.forms_of_all(keys).items()}
    assert found == {key: list(vocabulary.forms(key).items()) for key in keys}
