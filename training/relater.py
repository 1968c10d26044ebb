"""The cascade's second stage: from word states and tagged spans to flags, and scores for each pair of spans."""

from typing import Any

import torch
from encoders import MASKED, pick
from tagger import WIDTH
from torch import Tensor, nn
from torch.nn import functional as F

HEADS = 4
SIZE = 32
PAIR_WIDTH = HEADS * SIZE


class Distance(nn.Module):
    """An embedding of a signed distance, exact when near and coarser when far."""

    def __init__(self, reach: int, width: int) -> None:
        super().__init__()
        steps = torch.arange(-reach, reach + 1)
        levels = torch.where(steps.abs() <= 4, steps.abs(), (2 * steps.abs().clamp(min=1).log2()).long())
        self.reach = reach
        self.register_buffer("buckets", steps.sign() * levels + levels.max())
        self.table = nn.Embedding(2 * int(levels.max()) + 1, width)
        nn.init.normal_(self.table.weight, std=0.2)

    def forward(self, distance: Tensor) -> Tensor:
        return F.embedding(distance.clamp(-self.reach, self.reach) + self.reach, self.table(self.buckets))


class WordAttention(nn.Module):
    """Where each span looks in the text, by content and by distance."""

    def __init__(self) -> None:
        super().__init__()
        self.query, self.key_value = nn.Linear(WIDTH, PAIR_WIDTH), nn.Linear(WIDTH, 2 * PAIR_WIDTH)
        self.words, self.sentences = Distance(128, HEADS), Distance(6, HEADS)
        # Heads start at different reaches, from the next few words to the whole text.
        levels = (torch.arange(self.words.table.num_embeddings) - self.words.table.num_embeddings // 2).abs()
        self.words.table.weight.data = -levels[:, None] * torch.tensor([0.15, 0.08, 0.04, 0.0])

    def forward(
        self, spans: Tensor, states: Tensor, gaps: tuple[Tensor, Tensor], bias: Tensor
    ) -> tuple[Tensor, Tensor]:
        query = self.query(spans).unflatten(-1, (HEADS, SIZE)).transpose(1, 2)
        key, value = self.key_value(states).unflatten(-1, (2, HEADS, SIZE)).permute(2, 0, 3, 1, 4).unbind(0)
        nearness = 4 * self.words(gaps[0]) + self.sentences(gaps[1])
        scores = query @ key.transpose(-1, -2) * SIZE**-0.5 + nearness.permute(0, 3, 1, 2) + bias
        return scores.softmax(-1), value


class PairLayer(nn.Module):
    """A pair reads its reverse, its ends' other pairs, and the paths through each third span."""

    def __init__(self) -> None:
        super().__init__()
        self.norm, self.path_norm = nn.LayerNorm(PAIR_WIDTH), nn.LayerNorm(SIZE)
        self.messages = nn.Linear(PAIR_WIDTH, 5 * SIZE)
        self.up = nn.Linear(PAIR_WIDTH + 2 * SIZE, 192)
        self.rows, self.columns = nn.Linear(SIZE, 192, bias=False), nn.Linear(SIZE, 192, bias=False)
        self.down = nn.Linear(192, PAIR_WIDTH)

    def forward(self, pairs: Tensor, mask: Tensor | None) -> Tensor:
        normed = self.norm(pairs)
        messages = self.messages(normed).relu()
        if mask is not None:
            messages = messages * mask
        left, right, reverse, row, column = messages.split(SIZE, -1)
        paths = self.path_norm((left.permute(0, 3, 1, 2) @ right.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))
        hidden = self.up(torch.cat([normed, paths, reverse.transpose(1, 2)], -1))
        hidden = hidden + self.rows(row.amax(2))[:, :, None] + self.columns(column.amax(1))[:, None]
        return pairs + self.down(hidden.relu())


class Relater(nn.Module):
    def __init__(self, scheme: dict[str, Any]) -> None:
        super().__init__()
        self.layout, self.treatment = scheme["pair"], scheme["labels"].index("TREATMENT")
        self.span, self.labels = nn.Linear(3 * WIDTH, WIDTH), nn.Embedding(len(scheme["labels"]), WIDTH)
        nn.init.normal_(self.labels.weight, std=0.4)
        self.span_norm, self.read_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.own_attention, self.shared_attention = WordAttention(), WordAttention()
        self.read = nn.Sequential(nn.Linear(2 * WIDTH + PAIR_WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, WIDTH))
        self.ends = nn.Linear(WIDTH, 4 * PAIR_WIDTH)
        self.between, self.context = nn.Linear(WIDTH, SIZE), nn.Linear(PAIR_WIDTH + SIZE, PAIR_WIDTH)
        self.gaps = nn.ModuleList(Distance(reach, PAIR_WIDTH) for reach in (128, 8, 12, 3, 1))
        self.layers = nn.ModuleList(PairLayer() for _ in range(2))
        self.pair_norm = nn.LayerNorm(PAIR_WIDTH)
        self.scores, self.stance = nn.Linear(PAIR_WIDTH, self.layout["width"]), nn.Linear(PAIR_WIDTH, 2)
        self.flags = nn.Linear(WIDTH + PAIR_WIDTH, len(scheme["flags"]))
        self.scores.bias.data[: self.layout["outcome"]] = -3
        self.flags.bias.data[:] = -3
        symmetric = torch.zeros(self.layout["width"], dtype=torch.bool)
        symmetric[: self.layout["outcome"]] = ~torch.tensor(scheme["directed"]).repeat(3)
        symmetric[self.layout["sameThing"]] = True
        self.register_buffer("reverse_share", symmetric * 0.5)
        # Negation and doubt are rare, so all predicates share what is learned of them.
        spread = torch.zeros(2, self.layout["width"])
        spread[0, self.layout["negated"] : self.layout["uncertain"]] = 1
        spread[1, self.layout["uncertain"] : self.layout["outcome"]] = 1
        self.register_buffer("spread", spread)

    def forward(
        self,
        states: Tensor,
        sentences: Tensor,
        first_words: Tensor,
        last_words: Tensor,
        labels: Tensor,
        concepts: Tensor,
        word_mask: Tensor | None = None,
        span_mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each span's flag logits, each pair's logits, and the pair's state for the validator."""
        places = torch.arange(states.shape[1])[None, None]
        word_gaps = (places - last_words[..., None]).clamp(min=0) + (places - first_words[..., None]).clamp(max=0)
        own_sentences = sentences.gather(1, first_words.long())
        gaps = (word_gaps, sentences[:, None] - own_sentences[..., None])
        bias = torch.zeros(1) if word_mask is None else (~word_mask)[:, None, None] * MASKED
        same = concepts[:, :, None] == concepts[:, None]

        inside = mean_over(word_gaps == 0, states)
        spans = self.span(torch.cat([pick(states, first_words), pick(states, last_words), inside], -1))
        spans = self.span_norm(spans + self.labels(labels))
        weights, values = self.own_attention(spans, states, gaps, bias)
        seen = (weights @ values).transpose(1, 2).flatten(2)
        spans = self.read_norm(spans + self.read(torch.cat([spans, seen, mean_over(same, spans)], -1)))
        spans = F.dropout(spans, 0.1, self.training)

        subject, target, left, right = self.ends(spans).split(PAIR_WIDTH, -1)
        context = torch.cat([self.shared_words(spans, states, gaps, bias), self.words_between(states, first_words)], -1)
        pairs = subject[:, :, None] + target[:, None] + left[:, :, None] * right[:, None] + self.context(context)
        order = torch.ones_like(labels).cumsum(1)
        treatments = (labels == self.treatment).long().cumsum(1)
        distances = [differences(values) for values in (first_words, own_sentences, order, treatments)]
        for embed, distance in zip(self.gaps, [*distances, same.long()], strict=True):
            pairs = pairs + embed(distance).to(pairs.dtype)

        mask = None if span_mask is None else (span_mask[:, :, None] & span_mask[:, None])[..., None]
        for layer in self.layers:
            pairs = layer(pairs, mask)
        pairs = self.pair_norm(pairs)
        scores = (self.scores(pairs) + self.stance(pairs) @ self.spread).float()
        scores = scores + self.reverse_share * (scores.transpose(1, 2) - scores)
        own_pairs = pick(pairs.flatten(1, 2), (order - 1) * (labels.shape[1] + 1))
        return self.flags(torch.cat([spans, own_pairs], -1)).float(), scores, pairs

    def shared_words(self, spans: Tensor, states: Tensor, gaps: tuple[Tensor, Tensor], bias: Tensor) -> Tensor:
        """The words that both ends of a pair attend to."""
        weights, values = self.shared_attention(spans, states, gaps, bias)
        weights = weights.to(values.dtype)
        weighted = (weights.transpose(2, 3)[..., None] * values[:, :, :, None]).flatten(3)
        totals = weights @ weights.transpose(-1, -2) + 1e-9
        shared = (weights @ weighted).unflatten(-1, (-1, SIZE)) / totals[..., None]
        return shared.permute(0, 2, 3, 1, 4).flatten(3)

    def words_between(self, states: Tensor, first_words: Tensor) -> Tensor:
        sums = pick(self.between(states).float().cumsum(1), first_words)
        gaps = differences(first_words).float()
        return differences(sums) * (gaps.sign() / (gaps.abs() + 1).sqrt())[..., None]


def differences(values: Tensor) -> Tensor:
    return values[:, None] - values[:, :, None]


def mean_over(members: Tensor, states: Tensor) -> Tensor:
    weights = members.float()
    return (weights / weights.sum(-1, keepdim=True).clamp(min=1)) @ states
