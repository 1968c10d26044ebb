"""Fits the static vectors that link a phrase to its concept. scripts/terminology/fit-vectors.ts runs it.

Word rows start from a sentence encoder, so that words which no term holds still mean something. All rows are
then trained to put a term near the centre of its concept's other terms.
"""

import json
import math
import sys
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
STEPS = 800
FAMILIAR_A_STEP = 384
RARE_A_STEP = 128
TERMS_A_CONCEPT = 5
LEARNING_RATE = 0.004
SHARPNESS = 12
FEATURE_DROPOUT = 0.15


@dataclass(frozen=True)
class Term:
    weight: float
    rows: list[int]
    weights: list[float]


def encode_words(words: list[str], dimensions: int) -> Tensor:
    """The encoder's vector for each word alone, cut to its principal components."""
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    encoder = AutoModel.from_pretrained(ENCODER).eval()
    lengths = [len(ids) for ids in tokenizer(words)["input_ids"]]
    vectors = torch.zeros(len(words), encoder.config.hidden_size)
    with torch.no_grad():
        for batch in torch.tensor(lengths).argsort(stable=True).split(512):
            inputs = tokenizer([words[index] for index in batch], padding=True, return_tensors="pt")
            states = encoder(**inputs).last_hidden_state * inputs["attention_mask"].unsqueeze(-1)
            vectors[batch] = functional.normalize(states.sum(1), dim=-1)
    vectors -= vectors.mean(0)
    components = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -dimensions:]
    return functional.normalize(vectors @ components, dim=-1)


def embed(table: Tensor, terms: list[Term]) -> Tensor:
    rows = torch.tensor([row for term in terms for row in term.rows])
    weights = torch.tensor([weight for term in terms for weight in term.weights], dtype=torch.float32)
    offsets = torch.tensor([0] + [len(term.rows) for term in terms[:-1]]).cumsum(0)
    weights = functional.dropout(weights, FEATURE_DROPOUT)
    sums = functional.embedding_bag(rows, table, offsets, mode="sum", per_sample_weights=weights)
    return functional.normalize(sums, dim=-1)


def loss_of(table: Tensor, drawn: list[list[Term]]) -> Tensor:
    """Each drawn term must pick the centre of its concept's other terms from among all the centres."""
    vectors = embed(table, [term for terms in drawn for term in terms])
    owners = torch.repeat_interleave(torch.tensor([len(terms) for terms in drawn]))
    sums = torch.zeros(len(drawn), table.shape[1]).index_add(0, owners, vectors)
    similarity = vectors @ functional.normalize(sums, dim=-1).T
    own = (vectors * functional.normalize(sums[owners] - vectors, dim=-1)).sum(-1, keepdim=True)
    return functional.cross_entropy(SHARPNESS * similarity.scatter(1, owners[:, None], own), owners)


def fit(table: Tensor, concepts: list[list[Term]], frequencies: Tensor) -> Tensor:
    table = table.clone().requires_grad_()
    optimiser = torch.optim.Adam([table], lr=LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, STEPS)
    term_weights = [torch.tensor([float(term.weight) for term in terms]) for terms in concepts]

    def draw(concept: int) -> list[Term]:
        count = min(TERMS_A_CONCEPT, len(concepts[concept]))
        return [concepts[concept][index] for index in torch.multinomial(term_weights[concept], count).tolist()]

    for _ in range(STEPS):
        familiar = torch.multinomial(frequencies.sqrt(), FAMILIAR_A_STEP).tolist()
        rare = torch.multinomial((frequencies == 0).float(), RARE_A_STEP).tolist()
        optimiser.zero_grad()
        loss_of(table, [draw(concept) for concept in familiar + rare]).backward()
        optimiser.step()
        schedule.step()
    return table.detach()


def main(examples_path: Path, vectors_path: Path) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    examples = json.loads(examples_path.read_text())
    trainable = [concept for concept in examples["concepts"] if len(concept["terms"]) > 1]
    concepts = [[Term(**term) for term in concept["terms"]] for concept in trainable]
    frequencies = torch.tensor([float(concept["frequency"]) for concept in trainable])

    dimensions = examples["dimensions"]
    table = torch.randn(examples["rows"], dimensions) * 0.1 / math.sqrt(dimensions)
    table[: len(examples["words"])] = encode_words(examples["words"], dimensions)
    table = fit(table, concepts, frequencies)

    # A phrase's vector is normalised, so one scale serves every row and need not be stored.
    limit = table.abs().flatten().quantile(0.9999)
    vectors_path.write_bytes((table / limit * 127).round().clamp(-127, 127).to(torch.int8).numpy().tobytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
