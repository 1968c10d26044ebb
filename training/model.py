"""The tagger and the relater as one trainable model, and its checkpoints."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from batches import Batch
from encoders import Bert, BiLstm
from relater import Relater
from tagger import Tagger
from torch import Tensor, nn


class Outputs(NamedTuple):
    states: Tensor
    tags: Tensor
    ends: Tensor
    flags: Tensor
    pairs: Tensor


class Model(nn.Module):
    def __init__(self, encoder: str, pretrained: str, scheme: dict[str, Any]) -> None:
        super().__init__()
        self.settings = {"encoder": encoder, "pretrained": pretrained, "scheme": scheme}
        words = {"bert": Bert, "bilstm": BiLstm}[encoder](pretrained, scheme["addedTokens"])
        self.tagger = Tagger(words, scheme["dictionaryFeatures"], scheme["tags"])
        self.relater = Relater(scheme)

    def forward(self, batch: Batch) -> Outputs:
        tagger_inputs = [batch[name] for name in ("tokens", "shapes", "firstTokens", "lastTokens", "dictionary")]
        relater_inputs = [batch[name] for name in ("sentences", "firstWords", "lastWords", "labels", "concepts")]
        with torch.autocast(batch["tokens"].device.type, torch.bfloat16):
            states, tags, ends = self.tagger(*tagger_inputs, batch["tokenMask"], batch["wordMask"])
            flags, pairs, _ = self.relater(states, *relater_inputs, batch["wordMask"], batch["spanMask"])
        return Outputs(states, tags, ends, flags, pairs)


def copy_heads(teacher: Model, student: Model) -> None:
    """A student learns to give the teacher's word states, so it can start from all that reads them."""
    heads = {name: weight for name, weight in teacher.state_dict().items() if not name.startswith("tagger.encoder.")}
    student.load_state_dict(heads, strict=False)


def save(path: Path, model: Model, **progress: Any) -> None:
    partial = path.with_suffix(".partial")
    torch.save({"settings": model.settings, "weights": model.state_dict(), **progress}, partial)
    partial.replace(path)


def load(path: Path) -> Model:
    checkpoint = torch.load(path)
    model = Model(**checkpoint["settings"])
    model.load_state_dict(checkpoint["weights"])
    return model.eval()
