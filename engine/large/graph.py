"""Writes a model as an ONNX graph: new tokens in, the logits of the one after them out.

Weights have the names that transformers gives them. The families differ only in which
weights they have: Qwen2 adds biases, and Qwen3 norms queries and keys.
"""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from ..progress import Progress
from .architecture import Architecture
from .shelf import GRAPH, NUMBERS
from .weights import BLOCK, Rounded, Weights

_EMBEDDING, _HEAD = "model.embed_tokens", "lm_head"
_RUNTIME = "com.microsoft"  # the domain of onnxruntime's own operators
_OPERATORS = {"": 23, _RUNTIME: 1}
_ACCURACY = 4  # the state is rounded to 8 bits too, so that products use integer instructions
_ALIGNMENT = 4096  # so that onnxruntime can map each array


def write_graph(source: Path, target: Path, shape: Architecture, progress: Progress) -> None:
    with (target / NUMBERS).open("wb") as numbers:
        graph = _Graph(shape, Weights(source), numbers).build(progress)
    operators = [helper.make_opsetid(*entry) for entry in _OPERATORS.items()]
    onnx.save(helper.make_model(graph, opset_imports=operators, ir_version=10), target / GRAPH)


class _Graph:
    """Each method adds nodes or constants, and returns the name of the result."""

    def __init__(self, shape: Architecture, weights: Weights, numbers: BinaryIO) -> None:
        self._shape, self._weights, self._numbers = shape, weights, numbers
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        value = helper.make_tensor_value_info
        self._inputs = [
            value("tokens", TensorProto.INT64, [1, "new"]),
            value("positions", TensorProto.INT64, [1, "new"]),
            value("last", TensorProto.INT32, [1]),
            value("length", TensorProto.INT32, []),
        ]
        self._outputs: list[onnx.ValueInfoProto] = []
        angles = np.outer(np.arange(shape.capacity, dtype=np.float32), shape.frequencies)
        self._rotations = [self._stored(np.cos(angles)), self._stored(np.sin(angles))]

    def build(self, progress: Progress) -> onnx.GraphProto:
        embedding = self._weights.rounded(f"{_EMBEDDING}.weight")
        state = self._embedded(embedding)
        for number in range(self._shape.layers):
            progress.update("Preparing", number, self._shape.layers)
            layer = f"model.layers.{number}"
            normed = self._normed(state, f"{layer}.input_layernorm")
            state = self._node("Add", state, self._attention(normed, f"{layer}.self_attn"))
            normed = self._normed(state, f"{layer}.post_attention_layernorm")
            state = self._node("Add", state, self._feed_forward(normed, f"{layer}.mlp"))
        state = self._normed(self._node("Gather", state, self._integers(-1), axis=1), "model.norm")
        is_tied = f"{_HEAD}.weight" not in self._weights
        logits = self._product(state, embedding) if is_tied else self._linear(state, _HEAD)
        self._nodes.append(helper.make_node("Identity", [logits], ["logits"]))
        size = [1, 1, len(embedding.codes)]
        self._outputs.insert(0, helper.make_tensor_value_info("logits", TensorProto.FLOAT, size))
        progress.update("Preparing", 1, 1)
        return helper.make_graph(self._nodes, "large", self._inputs, self._outputs, self._constants)

    def _embedded(self, table: Rounded) -> str:
        codes = self._stored(table.codes.reshape(len(table.codes), -1))
        inputs = codes, "tokens", self._stored(table.scales)
        rows = self._node(
            "GatherBlockQuantized", *inputs, domain=_RUNTIME, bits=8, block_size=BLOCK
        )
        start, end, axis = map(self._integers, (0, table.columns, 2))
        return self._node("Slice", rows, start, end, axis)

    def _attention(self, state: str, name: str) -> str:
        shape = self._shape
        query = self._rotated(state, f"{name}.q", shape.heads)
        key = self._rotated(state, f"{name}.k", shape.key_heads)
        value = self._linear(state, f"{name}.v_proj")
        past = [f"past.{name}.{kind}" for kind in ("keys", "values")]
        present = [f"present.{name}.{kind}" for kind in ("keys", "values")]
        size = [1, shape.key_heads, shape.capacity, shape.head_width]
        self._inputs += [helper.make_tensor_value_info(n, TensorProto.FLOAT, size) for n in past]
        self._outputs += [
            helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in present
        ]
        inputs = query, key, value, *past, "last", "length"
        heads: dict[str, Any] = {"num_heads": shape.heads, "kv_num_heads": shape.key_heads}
        mixed = self._node("GroupQueryAttention", *inputs, domain=_RUNTIME, **heads)
        self._nodes[-1].output.extend(present)
        return self._linear(mixed, f"{name}.o_proj")

    def _rotated(self, state: str, name: str, heads: int) -> str:
        state = self._linear(state, f"{name}_proj")
        if f"{name}_norm.weight" in self._weights:
            by_head = self._node("Reshape", state, self._integers(1, 0, heads, -1))
            normed = self._normed(by_head, f"{name}_norm")
            state = self._node("Reshape", normed, self._integers(1, 0, -1))
        return self._node("RotaryEmbedding", state, *self._rotations, "positions", num_heads=heads)

    def _feed_forward(self, state: str, name: str) -> str:
        gate = self._linear(state, f"{name}.gate_proj")
        gate = self._node("Mul", gate, self._node("Sigmoid", gate))
        gated = self._node("Mul", gate, self._linear(state, f"{name}.up_proj"))
        return self._linear(gated, f"{name}.down_proj")

    def _normed(self, state: str, name: str) -> str:
        scale = self._stored(self._weights.exact(f"{name}.weight"))
        return self._node("RMSNormalization", state, scale, epsilon=self._shape.epsilon)

    def _linear(self, state: str, name: str) -> str:
        state = self._product(state, self._weights.rounded(f"{name}.weight"))
        if f"{name}.bias" in self._weights:
            return self._node("Add", state, self._stored(self._weights.exact(f"{name}.bias")))
        return state

    def _product(self, state: str, matrix: Rounded) -> str:
        return self._node(
            "MatMulNBits",
            *(state, self._stored(matrix.codes), self._stored(matrix.scales)),
            domain=_RUNTIME,
            K=matrix.columns,
            N=len(matrix.codes),
            bits=8,
            block_size=BLOCK,
            accuracy_level=_ACCURACY,
        )

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        result = f"result{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [result], **attributes))
        return result

    def _integers(self, *values: int) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.array(values, np.int64), name))
        return name

    def _stored(self, array: NDArray[Any]) -> str:
        """A constant in the file of numbers, as a graph itself may hold no more than 2 GB."""
        self._numbers.write(bytes(-self._numbers.tell() % _ALIGNMENT))
        tensor = TensorProto(name=f"constant{len(self._constants)}", dims=array.shape)
        tensor.data_type = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor.data_location = TensorProto.EXTERNAL
        place = {"location": NUMBERS, "offset": self._numbers.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._numbers.write(array.data)
        self._constants.append(tensor)
        return tensor.name
