"""What training minimises. Whatever a corpus does not label is masked."""

from typing import Any

import torch
from batches import Batch
from model import Outputs
from torch import Tensor
from torch.nn import functional as F

WEIGHTS = {
    "tags": 1,
    "ends": 0.7,
    "flags": 1,
    "holds": 1,
    "stance": 0.8,
    "outcome": 1.2,
    "qualifies": 0.6,
    "sameThing": 0.3,
}
STATE_WEIGHT = 2


def binary(logits: Tensor, truth: Tensor, mask: Tensor) -> Tensor:
    return (F.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none") * mask).sum()


def allowed_pairs(batch: Batch, scheme: dict[str, Any]) -> Tensor:
    """Which scores mean something for each pair of spans, given their labels."""
    labels, real = batch["labels"], batch["spanMask"]
    allowed = torch.tensor(scheme["allowed"], dtype=torch.bool)[labels[:, :, None], labels[:, None]]
    distinct = real[:, :, None] & real[:, None] & ~torch.eye(labels.shape[1], dtype=torch.bool)
    return allowed & distinct[..., None]


def label_losses(outputs: Outputs, batch: Batch, scheme: dict[str, Any]) -> dict[str, Tensor]:
    at, facts, things = scheme["pair"], batch["facts"], batch["things"]
    holds, stance = slice(at["holds"], at["negated"]), slice(at["negated"], at["outcome"])
    outcome, qualifies, same_thing = slice(at["outcome"], at["qualifies"]), at["qualifies"], at["sameThing"]
    permitted = (batch["allowedTags"][..., None] >> torch.arange(scheme["tags"])) & 1 == 1
    flags = (batch["flags"][..., None] >> torch.arange(len(scheme["flags"]))) & 1
    # Tag 0 is outside, and the other even tags continue a span.
    in_span = ~permitted[..., 0]
    continues = (in_span & permitted[..., 2::2].any(-1)).roll(-1, 1)

    # Labels are between things, so the odds of their mention pairs are summed.
    members = (things[:, None] == torch.arange(things.shape[1])[:, None]).float()

    def pool(values: Tensor) -> Tensor:
        return torch.einsum("bsi,bijc,btj->bstc", members, values, members)

    same = things[:, :, None] == things[:, None]
    judged = allowed_pairs(batch, scheme) & batch["known"][:, None, None]
    odds = outputs.pairs.clamp(-30, 30).exp() * (judged & ~same[..., None])
    summed = pool(odds)
    logits, asked = (summed + 1e-20).log(), summed > 0
    # Negation and doubt are read where the evidence for the relation is.
    stances = pool(odds[..., holds].detach().repeat(1, 1, 1, 2) * outputs.pairs[..., stance])
    stances = stances / (summed[..., holds].detach().repeat(1, 1, 1, 2) + 1e-20)
    losses = {
        "tags": -(outputs.tags.masked_fill(~permitted, -1e4).logsumexp(-1) * batch["wordMask"]).sum(),
        "ends": binary(outputs.ends, ~continues, in_span),
        "flags": binary(outputs.flags, flags, (batch["flags"] >= 0)[..., None]),
        "holds": binary(logits[..., holds], facts[..., holds], asked[..., holds]),
        "stance": binary(stances, facts[..., stance], facts[..., holds].repeat(1, 1, 1, 2) * asked[..., stance]),
        "outcome": -(logits[..., outcome].log_softmax(-1) * facts[..., outcome] * asked[..., outcome]).sum(),
        "qualifies": binary(logits[..., qualifies], facts[..., qualifies], asked[..., qualifies]),
        "sameThing": binary(outputs.pairs[..., same_thing], same, judged[..., same_thing]),
    }
    return {name: WEIGHTS[name] * loss for name, loss in losses.items()}


def distillation_loss(student: Outputs, teacher: Outputs, batch: Batch, scheme: dict[str, Any]) -> Tensor:
    """Distance from the teacher's word states and probabilities, which tell which mention pair holds the evidence."""
    at, allowed, taught = scheme["pair"], allowed_pairs(batch, scheme), teacher.pairs.sigmoid()
    outcome = slice(at["outcome"], at["qualifies"])
    holds = taught[..., : at["negated"]] * allowed[..., : at["negated"]]
    weights = allowed.float()
    weights[..., at["negated"] : at["outcome"]] = 0.5 * holds.repeat(1, 1, 1, 2)
    weights[..., outcome] = 0
    weights[..., at["sameThing"]] *= WEIGHTS["sameThing"]
    outcomes = (teacher.pairs[..., outcome].softmax(-1) * student.pairs[..., outcome].log_softmax(-1)).sum(-1)
    return (
        -((teacher.tags.exp() * student.tags).sum(-1) * batch["wordMask"]).sum()
        + STATE_WEIGHT * ((student.states - teacher.states).square().mean(-1) * batch["wordMask"]).sum()
        + binary(student.flags, teacher.flags.sigmoid(), (batch["flags"] >= 0)[..., None])
        + binary(student.pairs, taught, weights)
        - 0.5 * (outcomes * holds[..., scheme["predicates"].index("TREATS")]).sum()
    )
