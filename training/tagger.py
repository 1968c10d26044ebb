"""Two streams, words and dictionary matches, joined after the encoder by an attention gate."""

import torch
from encoders import pick
from torch import Tensor, nn
from torch.nn import functional as F

WIDTH = 256


def with_neighbours(states: Tensor) -> Tensor:
    padded = F.pad(states, (0, 0, 1, 1))
    return torch.cat([padded[:, :-2], states, padded[:, 2:]], -1)


class Tagger(nn.Module):
    def __init__(self, encoder: nn.Module, dictionary_features: int, tags: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.words = nn.Linear(encoder.width, WIDTH)
        self.dictionary = nn.Embedding(dictionary_features, 32, padding_idx=0)
        self.matches = nn.Linear(3 * 32, WIDTH, bias=False)
        nn.init.normal_(self.matches.weight, std=0.02)
        self.gate = nn.Linear(2 * WIDTH, 8)
        self.norm = nn.LayerNorm(WIDTH)
        self.narrow = nn.Linear(WIDTH, 96)
        self.local = nn.Linear(3 * 96, 128)
        self.tags, self.ends = nn.Linear(WIDTH + 128, tags), nn.Linear(WIDTH + 128, 1)

    def forward(
        self,
        tokens: Tensor,
        shapes: Tensor,
        first_tokens: Tensor,
        last_tokens: Tensor,
        dictionary: Tensor,
        token_mask: Tensor | None = None,
        word_mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each word's state, the log probabilities of its tags, and the logit that a span which holds it ends there."""
        encoded = self.encoder(tokens, shapes, token_mask)
        words = self.words(F.dropout(pick(encoded, first_tokens) + pick(encoded, last_tokens), 0.1, self.training))
        matches = self.matches(with_neighbours(self.dictionary(dictionary)))
        gate = self.gate(torch.cat([words, matches], -1)).sigmoid()
        states = self.norm(words + (gate[..., None] * matches.unflatten(-1, (8, WIDTH // 8))).flatten(2))
        narrow = self.narrow(states)
        if word_mask is not None:
            narrow = narrow * word_mask[..., None]
        local = torch.cat([states, F.gelu(self.local(with_neighbours(narrow)))], -1)
        return states, self.tags(local).float().log_softmax(-1), self.ends(local).float()[..., 0]
