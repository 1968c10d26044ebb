"""Fits a model to prepared examples. Run again with the same --out, it goes on from its last checkpoint."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

import torch
from batches import collate, read_groups
from losses import distillation_loss, label_losses
from model import Model, copy_heads, load, save

WARM_UP_STEPS = 150
REPORT_STEPS = 200
LAYER_DECAY = 0.88
# The teacher's pass costs nearly as much as the student's whole step.
TEACHER_EVERY = 2


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=Path, required=True, help="folder with scheme.json and epoch-N.jsonl")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--encoder", choices=["bert", "bilstm"], default="bert")
    parser.add_argument("--pretrained", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--start", type=Path, help="checkpoint whose weights to start from")
    parser.add_argument("--teacher", type=Path, help="checkpoint to distil")
    parser.add_argument("--first-epoch", type=int, default=0)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=2e-4, help="learning rate of the encoder's top layer")
    parser.add_argument("--head-rate", type=float, default=1e-3)
    parser.add_argument("--batch-tokens", type=int, default=1024)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    return parser.parse_args()


def make_optimizer(model: Model, options: argparse.Namespace) -> torch.optim.Optimizer:
    """Pretrained layers move less the lower they lie; new weights move fastest."""
    depth = len(getattr(model.tagger.encoder, "layers", []))
    groups: dict[tuple[float, float], list[torch.Tensor]] = {}
    for name, weight in model.named_parameters():
        rate = options.head_rate
        if depth and name.startswith("tagger.encoder."):
            layer = int(name.split(".")[3]) + 1 if ".layers." in name else 0
            rate = options.rate * LAYER_DECAY ** (6 * (1 - layer / depth))
        if weight.requires_grad:
            groups.setdefault((rate, 0.05 if weight.dim() > 1 else 0), []).append(weight)
    settings = [{"params": weights, "peak": rate, "weight_decay": decay} for (rate, decay), weights in groups.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True)


def main() -> None:
    options = arguments()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    scheme = json.loads((options.examples / "scheme.json").read_text())
    resumed = torch.load(options.out) if options.out.exists() else None
    start = options.out if resumed else options.start
    model = (load(start) if start else Model(options.encoder, options.pretrained, scheme)).train()
    teacher = load(options.teacher) if options.teacher else None
    if teacher and not resumed:
        copy_heads(teacher, model)
    optimizer = make_optimizer(model, options)
    if resumed:
        optimizer.load_state_dict(resumed["optimizer"])
    steps, first_epoch, first_batch = resumed["progress"] if resumed else (0, 0, 0)

    totals: Counter[str] = Counter()
    began = time.time()
    for epoch in range(first_epoch, options.epochs):
        path = options.examples / f"epoch-{options.first_epoch + epoch}.jsonl"
        groups = read_groups(path, options.batch_tokens, seed=epoch)
        for index in range(first_batch if epoch == first_epoch else 0, len(groups)):
            steps += 1
            left = 1 - (epoch + index / len(groups)) / options.epochs
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(1, steps / WARM_UP_STEPS, left / 0.7)
            batch = collate(groups[index], scheme["pair"]["width"])
            outputs = model(batch)
            losses = label_losses(outputs, batch, scheme)
            if teacher and steps % TEACHER_EVERY == 0:
                with torch.no_grad():
                    taught = teacher(batch)
                losses["teacher"] = distillation_loss(outputs, taught, batch, scheme)
            torch.stack(list(losses.values())).sum().div(100).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            totals.update({name: loss.item() for name, loss in losses.items()}, tokens=int(batch["tokenMask"].sum()))

            if steps % REPORT_STEPS == 0 or index + 1 == len(groups):
                tokens = totals.pop("tokens")
                report = " ".join(f"{name} {100 * total / tokens:.2f}" for name, total in totals.items())
                speed = tokens / (time.time() - began)
                print(f"epoch {epoch} {index + 1}/{len(groups)} {report} ({speed:.0f} tokens/s)", flush=True)
                progress = (steps, epoch, index + 1)
                save(options.out, model, optimizer=optimizer.state_dict(), progress=progress)
                totals, began = Counter(), time.time()


if __name__ == "__main__":
    main()
