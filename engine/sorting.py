"""Sorts millions of rows of whole numbers that are not negative.

NumPy sorts values several times as fast as it finds their order. So columns are packed into one
number, with the row's index in its lowest bits, and that is sorted.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Column = NDArray[Any]
type Indexes = NDArray[np.intp]


def row_order(columns: Sequence[Column]) -> Indexes:
    """What sorts the rows by the first column, then the second, and so on. It is stable."""
    size = len(columns[0])
    index_bits, widths = size.bit_length(), [int(c.max(initial=0)).bit_length() for c in columns]
    order = None
    for group in reversed(fitting(widths, 63 - index_bits)):  # a radix sort, the last columns first
        keys = columns[group[0]].astype(np.int64)
        for column in group[1:]:
            keys <<= widths[column]
            keys |= columns[column]
        keys = keys if order is None else keys.take(order)
        keys <<= index_bits
        keys |= np.arange(size)
        keys.sort()
        keys &= (1 << index_bits) - 1
        order = keys if order is None else order.take(keys)
    assert order is not None
    return order


def ranks(columns: Sequence[Column]) -> tuple[NDArray[np.int32], Indexes]:
    """Numbers the distinct rows in sorted order: each row's number, and each number's first row."""
    order = row_order(columns)
    is_first = changes([column.take(order) for column in columns])
    numbers = np.empty(len(order), np.int32)
    numbers[order] = running_index(is_first)
    return numbers, order[is_first]


def running_index(chosen: NDArray[np.bool_]) -> NDArray[np.int32]:
    """The index of each chosen row among the chosen. Other rows get that of the last before."""
    indexes = chosen.cumsum(dtype=np.int32)
    indexes -= 1
    return indexes


def fitting(widths: Sequence[int], bits: int) -> list[list[int]]:
    """The indexes of `widths`, in runs that each fit into so many bits."""
    groups: list[list[int]] = [[0]]
    for index, width in enumerate(widths[1:], 1):
        if sum(widths[other] for other in groups[-1]) + width > bits:
            groups.append([])
        groups[-1].append(index)
    return groups


def changes(columns: Sequence[Column]) -> NDArray[np.bool_]:
    """Which rows differ from the row before."""
    differs = np.zeros(len(columns[0]), bool)
    differs[:1] = True
    for column in columns:
        differs[1:] |= column[1:] != column[:-1]
    return differs
