"""Writes a checkpoint as int8 ONNX files."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from fast_operators import use_fast_operators
from model import load
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from tagger import WIDTH
from torch import Tensor, nn

TOKEN_TABLE = "encoder.tokens.weight"


def trace(module: nn.Module, inputs: dict[str, tuple[Tensor, str]], outputs: list[str], path: Path) -> None:
    """Each input comes with the name of its axis that varies."""
    torch.onnx.export(
        module,
        tuple(example for example, _ in inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: {1: axis} for name, (_, axis) in inputs.items()},
        opset_version=17,
        dynamo=False,
    )


def quantize_token_table(graph: onnx.GraphProto) -> None:
    """Most of the file is this table. One scale a row loses far less than the quantiser's one for all."""
    table = next(tensor for tensor in graph.initializer if tensor.name == TOKEN_TABLE)
    at, gather = next((at, node) for at, node in enumerate(graph.node) if TOKEN_TABLE in node.input)
    vectors = numpy_helper.to_array(table)
    scales = np.abs(vectors).max(1, keepdims=True) / 127
    table.CopyFrom(numpy_helper.from_array((vectors / scales).round().astype(np.int8), TOKEN_TABLE))
    graph.initializer.append(numpy_helper.from_array(scales, "token_scales"))
    result, gather.output[0] = gather.output[0], "token_bytes"
    steps = [
        helper.make_node("Cast", ["token_bytes"], ["token_steps"], to=TensorProto.FLOAT),
        helper.make_node("Gather", ["token_scales", gather.input[1]], ["token_scale"]),
        helper.make_node("Mul", ["token_steps", "token_scale"], [result]),
    ]
    for offset, step in enumerate(steps, 1):
        graph.node.insert(at + offset, step)


def shrink(source: Path, target: Path) -> None:
    model = onnx.load(source)
    if any(tensor.name == TOKEN_TABLE for tensor in model.graph.initializer):
        quantize_token_table(model.graph)
    quantize_dynamic(
        model,
        target,
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        # Seven bits cannot overflow on processors without VNNI, so results agree across machines.
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": TensorProto.FLOAT},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    model = load(options.checkpoint)
    use_fast_operators(model)

    def along(axis: str, length: int, *names: str) -> dict[str, tuple[Tensor, str]]:
        return {name: ((torch.arange(length, dtype=torch.int32) % 3)[None], axis) for name in names}

    tagger = along("tokens", 11, "tokens", "shapes") | along("words", 7, "firstTokens", "lastTokens", "dictionary")
    relater = {"states": (torch.randn(1, 7, WIDTH), "words")} | along("words", 7, "sentences")
    relater |= along("spans", 5, "firstWords", "lastWords", "labels", "concepts")
    with tempfile.TemporaryDirectory() as scratch, torch.no_grad():
        traced = Path(scratch) / "traced.onnx"
        trace(model.tagger, tagger, ["states", "tags", "ends"], traced)
        shrink(traced, options.folder / "tagger.onnx")
        trace(model.relater, relater, ["flags", "pairs", "evidence"], traced)
        shrink(traced, options.folder / "relater.onnx")


if __name__ == "__main__":
    main()
