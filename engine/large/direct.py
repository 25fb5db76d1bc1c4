"""A large model in this process. It answers each query before it returns."""

import threading
from functools import lru_cache

from .model import LargeModel
from .queries import Query
from .shelf import Prepared


class Direct:
    """Its answers depend on the queries alone, so predictors and threads may share it."""

    version = 0

    def __init__(self, prepared: Prepared) -> None:
        self.weights = prepared.label.weights
        self._lock = threading.Lock()
        model = LargeModel(prepared)
        self._answers = lru_cache(16)(lambda query: query.put_to(model))

    def ask[Answer](self, query: Query[Answer]) -> Answer:
        with self._lock:
            answer: Answer = self._answers(query)
        return answer
