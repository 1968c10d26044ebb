"""Writes the models that the speed benchmark runs beside ours."""

import sys
from pathlib import Path

import torch
from encoders import Bert
from export import trace
from fast_operators import use_fast_operators
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import AutoModelForTokenClassification, AutoTokenizer


class BarePass(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.bert = Bert(name, added=[[0]])

    def forward(self, tokens: Tensor) -> Tensor:
        return self.bert(tokens, torch.zeros_like(tokens), None)


class Logits(nn.Module):
    def __init__(self, tagger: nn.Module) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, input_ids: Tensor) -> Tensor:
        return self.tagger(input_ids).logits


def export_bert_base(folder: Path) -> None:
    """With the same fast operators as our own encoder, so that the ratio is not flattered."""
    name = "google-bert/bert-base-uncased"
    model = BarePass(name).eval()
    use_fast_operators(model)
    AutoTokenizer.from_pretrained(name).save_pretrained(folder)
    trace(
        model,
        {"tokens": (torch.ones(1, 9, dtype=torch.int32), "tokens")},
        ["states"],
        folder / "model.onnx",
    )


def export_distilbert(folder: Path) -> None:
    """In int8, with a head that tags nothing: the fastest that this peer can be."""
    name = "distilbert/distilbert-base-uncased"
    tagger = AutoModelForTokenClassification.from_pretrained(
        name, id2label={0: "O", 1: "B-X"}, attn_implementation="eager"
    )
    tagger.classifier.bias.data[0] = 100
    tagger.config.save_pretrained(folder)
    AutoTokenizer.from_pretrained(name).save_pretrained(folder)
    (folder / "onnx").mkdir(exist_ok=True)
    full = folder / "onnx" / "model.onnx"
    trace(
        Logits(tagger).eval(),
        {"input_ids": (torch.ones(1, 9, dtype=torch.long), "tokens")},
        ["logits"],
        full,
    )
    quantize_dynamic(full, full.with_name("model_quantized.onnx"), weight_type=QuantType.QInt8)
    full.unlink()


if __name__ == "__main__":
    with torch.no_grad():
        {"bert-base": export_bert_base, "distilbert": export_distilbert}[sys.argv[1]](Path(sys.argv[2]))
