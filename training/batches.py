"""Pads the examples that scripts/training writes into batches of about equal length."""

import json
import random
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

Batch = dict[str, Tensor]
Example = dict[str, Any]

# Padding spans belong to no thing and share no concept with a real one.
PADDING = {"things": -1, "concepts": -1, "flags": -1, "allowedTags": 1}
LISTS = [
    *("tokens", "shapes", "firstTokens", "lastTokens", "dictionary", "allowedTags", "sentences"),
    *("firstWords", "lastWords", "labels", "concepts", "things", "flags"),
]


def read_groups(path: Path, tokens_per_batch: int, seed: int) -> list[list[Example]]:
    rng = random.Random(seed)
    examples = [json.loads(line) for line in path.read_text().splitlines()]
    examples.sort(key=lambda example: (len(example["tokens"]) // 8, len(example["labels"]) + 6 * rng.random()))
    groups: list[list[Example]] = [[]]
    for example in examples:
        if groups[-1] and (len(groups[-1]) + 1) * len(example["tokens"]) > tokens_per_batch:
            groups.append([])
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


def padded(rows: list[list[int]], value: int, multiple: int) -> Tensor:
    """Few distinct shapes keep the matrix library's cache of kernels warm."""
    table = pad_sequence([torch.tensor(row, dtype=torch.long) for row in rows], True, value)
    return torch.nn.functional.pad(table, (0, -table.shape[1] % multiple if table.shape[1] else multiple), value=value)


def collate(examples: list[Example], pair_width: int) -> Batch:
    batch = {
        name: padded([example[name] for example in examples], PADDING.get(name, 0), 8 if at < 7 else 2)
        for at, name in enumerate(LISTS)
    }
    for mask, name in (("tokenMask", "tokens"), ("wordMask", "dictionary"), ("spanMask", "labels")):
        lengths = torch.tensor([len(example[name]) for example in examples])
        batch[mask] = torch.arange(batch[name].shape[1]) < lengths[:, None]
    count = batch["labels"].shape[1]
    batch["facts"] = torch.zeros(len(examples), count, count, pair_width)
    for row, example in enumerate(examples):
        for subject, target, column in example["facts"]:
            batch["facts"][row, subject, target, column] = 1
    batch["known"] = torch.tensor([example["known"] for example in examples], dtype=torch.bool)
    return batch
