"""Fits the verifying head to candidates from posts that the networks never saw, and calibrates it."""

import argparse
import json
from pathlib import Path

import numpy as np

EVIDENCE_WIDTH = 128


def read(path: Path) -> tuple[np.ndarray, np.ndarray]:
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    if not rows:
        raise SystemExit(f"{path} holds no candidate relation: the model has learned too little. Train for longer.")
    return np.array([row["inputs"] for row in rows]), np.array([float(row["right"]) for row in rows])


def logistic_regression(inputs: np.ndarray, right: np.ndarray, penalties: np.ndarray) -> np.ndarray:
    """Newton's method, with a penalty on each weight's square."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(10):
        likely = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * (likely * (1 - likely))) @ inputs + np.diag(2 * penalties)
        weights -= np.linalg.solve(curvature, inputs.T @ (likely - right) + 2 * penalties * weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("candidates", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--calibration", type=Path, help="candidates from real posts, to fit one scale and one offset")
    options = parser.parse_args()
    inputs, right = read(options.candidates)
    # The first two inputs are 1 and the relater's own logit. The rest only correct it, so they are held near zero.
    penalties = np.full(inputs.shape[1], 20.0)
    penalties[:2], penalties[-EVIDENCE_WIDTH:] = 0.01, 150
    weights = logistic_regression(inputs, right, penalties)
    if options.calibration:
        real, real_right = read(options.calibration)
        offset, scale = logistic_regression(np.c_[real[:, 0], real @ weights], real_right, np.full(2, 0.01))
        weights *= scale
        weights[0] += offset
        print(f"Calibrated with scale {scale:.2f} and offset {offset:.2f}")
    options.out.write_text(json.dumps(weights.round(5).tolist()))


if __name__ == "__main__":
    main()
