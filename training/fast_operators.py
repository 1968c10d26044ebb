"""Stand-ins that compute the same values with the operators that ONNX Runtime runs fastest on a CPU."""

from typing import Any

import torch
from encoders import Attention
from torch import Tensor, nn


class MultiHeadAttention(torch.autograd.Function):
    @staticmethod
    def forward(_context: Any, query: Tensor, _key: Tensor, _value: Tensor, _heads: int) -> Tensor:
        """Only the shape matters while the graph is traced."""
        return query.clone()

    @staticmethod
    def symbolic(graph: Any, query: Any, key: Any, value: Any, heads: int) -> Any:
        fused = graph.op("com.microsoft::MultiHeadAttention", query, key, value, num_heads_i=heads)
        return fused.setType(query.type())


class FusedAttention(nn.Module):
    def __init__(self, source: Attention) -> None:
        super().__init__()
        self.heads, self.width = source.heads, source.heads * source.size

    def forward(self, qkv: Tensor, _bias: None) -> Tensor:
        return MultiHeadAttention.apply(*qkv.split(self.width, -1), self.heads)


class VectorisedNorm(nn.Module):
    """The runtime's own layer norm is a scalar loop. These steps use SIMD, in a form that it does not fuse back."""

    def __init__(self, source: nn.LayerNorm) -> None:
        super().__init__()
        self.weight, self.bias, self.eps = source.weight, source.bias, source.eps

    def forward(self, states: Tensor) -> Tensor:
        centred = states - states.mean(-1, keepdim=True)
        return centred * ((centred * centred).mean(-1, keepdim=True) + self.eps).rsqrt() * self.weight + self.bias


def use_fast_operators(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, Attention):
            setattr(module, name, FusedAttention(child))
        elif isinstance(child, nn.LayerNorm):
            setattr(module, name, VectorisedNorm(child))
        else:
            use_fast_operators(child)
