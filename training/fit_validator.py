"""Fits the verifying head to candidates from posts that the networks never saw, and calibrates it."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

from relater import PAIR_WIDTH

HIDDEN = 8


def read(path: Path) -> tuple[Tensor, Tensor]:
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    return torch.tensor([row["inputs"] for row in rows]), torch.tensor([float(row["right"]) for row in rows])


def minimise(weights: list[Tensor], loss: Callable[[], Tensor]) -> None:
    optimizer = torch.optim.LBFGS(
        [weight.requires_grad_() for weight in weights], max_iter=150, line_search_fn="strong_wolfe"
    )

    def step() -> Tensor:
        optimizer.zero_grad()
        value = loss()
        value.backward()
        return value

    optimizer.step(step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("candidates", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--calibration", type=Path, help="candidates from real posts, to fit one scale and one offset")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    inputs, right = read(options.candidates)
    width = inputs.shape[1]
    linear, hidden, output = torch.zeros(width), 0.1 * torch.randn(HIDDEN, width), 0.1 * torch.randn(HIDDEN)
    # The evidence state has many values and the candidates are few, so its weights are held closest to zero.
    penalty = torch.cat([torch.ones(width - PAIR_WIDTH), torch.full((PAIR_WIDTH,), 150.0)])

    def logits(rows: Tensor) -> Tensor:
        return rows @ linear + (rows @ hidden.T).tanh() @ output

    def loss() -> Tensor:
        size = (penalty * (linear**2 + 4 * (hidden**2).sum(0))).sum() + 4 * (output**2).sum()
        return (F.binary_cross_entropy_with_logits(logits(inputs), right, reduction="sum") + size) / len(right)

    minimise([linear, hidden, output], loss)
    scale, offset = torch.ones(1), torch.zeros(1)
    if options.calibration:
        real, real_right = read(options.calibration)
        raw = logits(real).detach()
        minimise([scale, offset], lambda: F.binary_cross_entropy_with_logits(scale * raw + offset, real_right))
    # The first input is always 1.
    weights = {
        "linear": scale * linear + offset * (torch.arange(width) == 0),
        "hidden": hidden,
        "output": scale * output,
    }
    options.out.write_text(
        json.dumps({name: values.double().round(decimals=5).tolist() for name, values in weights.items()})
    )
    print(f"{len(right)} candidates; scale {scale.item():.2f}, offset {offset.item():.2f}")


if __name__ == "__main__":
    main()
