"""The word stream: a pretrained BERT, or a BiLSTM, from token ids to token states."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoModel

MASKED = -1e4
POSITIONS = 512


def extended_embeddings(pretrained: Tensor, added: list[list[int]]) -> Tensor:
    """A token that we added starts as the mean of the tokens that stand for it."""
    rows = torch.stack([pretrained[ids].mean(0) for ids in added])
    return torch.cat([pretrained, F.normalize(rows, dim=1) * pretrained.norm(dim=1).mean()])


class Attention(nn.Module):
    """Written out, because in bf16 on a CPU this is three times as fast as torch's own kernel."""

    def __init__(self, heads: int, size: int) -> None:
        super().__init__()
        self.heads, self.size = heads, size

    def forward(self, qkv: Tensor, bias: Tensor | None) -> Tensor:
        query, key, value = qkv.unflatten(-1, (3, self.heads, self.size)).permute(2, 0, 3, 1, 4).unbind(0)
        scores = (query * self.size**-0.5) @ key.transpose(-1, -2)
        if bias is not None:
            scores = scores + bias.to(scores.dtype)
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)


class Layer(nn.Module):
    """A BERT layer with one product for query, key and value."""

    def __init__(self, source: nn.Module, heads: int) -> None:
        super().__init__()
        parts = [source.attention.self.query, source.attention.self.key, source.attention.self.value]
        width = parts[0].in_features
        self.attention = Attention(heads, width // heads)
        self.qkv = nn.Linear(width, 3 * width)
        self.qkv.weight.data = torch.cat([part.weight.data for part in parts])
        self.qkv.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix, self.mix_norm = source.attention.output.dense, source.attention.output.LayerNorm
        self.up, self.down, self.norm = source.intermediate.dense, source.output.dense, source.output.LayerNorm

    def forward(self, states: Tensor, bias: Tensor | None) -> Tensor:
        states = self.mix_norm(states + self.mix(self.attention(self.qkv(states), bias)))
        return self.norm(states + F.dropout(self.down(F.gelu(self.up(states))), 0.1, self.training))


class Bert(nn.Module):
    def __init__(self, name: str, added: list[list[int]]) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(name, dtype=torch.float32)
        given = source.embeddings
        self.width = source.config.hidden_size
        # Frozen, so that words seen in training do not drift away from those that are not.
        self.tokens = nn.Embedding.from_pretrained(extended_embeddings(given.word_embeddings.weight.data, added))
        positions = given.position_embeddings.weight.data + given.token_type_embeddings.weight.data[0]
        self.positions = nn.Parameter(positions[:POSITIONS])
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(3, self.width), freeze=False)
        self.norm = given.LayerNorm
        self.layers = nn.ModuleList(Layer(layer, source.config.num_attention_heads) for layer in source.encoder.layer)

    def forward(self, tokens: Tensor, shapes: Tensor, mask: Tensor | None) -> Tensor:
        states = self.norm(self.tokens(tokens) + self.shapes(shapes) + self.positions[: tokens.shape[1]])
        states = F.dropout(states, 0.1, self.training)
        bias = None if mask is None else (~mask)[:, None, None] * MASKED
        for layer in self.layers:
            states = layer(states, bias)
        return states


class BiLstm(nn.Module):
    """Two layers over a pretrained encoder's token vectors, cut down to their main components."""

    def __init__(self, name: str, added: list[list[int]], size: int = 144, hidden: int = 192) -> None:
        super().__init__()
        vectors = extended_embeddings(AutoModel.from_pretrained(name).embeddings.word_embeddings.weight.data, added)
        vectors = vectors - vectors.mean(0)
        vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:size].T
        self.width = 2 * hidden
        self.tokens = nn.Embedding.from_pretrained(vectors / vectors.std())
        self.shapes = nn.Embedding(3, size)
        self.forwards = nn.ModuleList(nn.LSTM(width, hidden, batch_first=True) for width in (size, self.width))
        self.backwards = nn.ModuleList(nn.LSTM(width, hidden, batch_first=True) for width in (size, self.width))
        self.norm = nn.LayerNorm(self.width)

    def forward(self, tokens: Tensor, shapes: Tensor, mask: Tensor | None) -> Tensor:
        # Each row is reversed within its own length, so that no direction starts in the padding.
        places = torch.arange(tokens.shape[1])[None]
        lengths = places.max() + 1 if mask is None else mask.sum(1, keepdim=True)
        mirrored = torch.where(places < lengths, lengths - 1 - places, places)
        states = self.tokens(tokens) + 0.2 * self.shapes(shapes)
        for forward, backward in zip(self.forwards, self.backwards, strict=True):
            states = F.dropout(states, 0.2, self.training)
            states = torch.cat([forward(states)[0], pick(backward(pick(states, mirrored))[0], mirrored)], -1)
        return self.norm(states)


def pick(states: Tensor, places: Tensor) -> Tensor:
    """The rows of `states` [batch, length, width] at `places` [batch, count]."""
    offsets = torch.arange(states.shape[0])[:, None] * states.shape[1]
    return F.embedding(places + offsets, states.flatten(0, 1))
