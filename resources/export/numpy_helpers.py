"""What the recipes for NumPy call. A script gets only the functions that it needs."""

import math
from typing import Any

import numpy as np
import scipy


def _to_numpy(x: Any) -> Any:
    return x if hasattr(x, 'tocsr') else np.asarray(x)


def _erf(x: np.ndarray) -> Any:
    return scipy.special.erf(x).astype(x.dtype)


def _gelu_tanh(x: np.ndarray) -> Any:
    return x * (1 + np.tanh((2 / math.pi) ** 0.5 * (x + 0.044715 * x**3))) / 2


def _softmax(x: np.ndarray, axis: int) -> Any:
    powers = np.exp(x - x.max(axis, keepdims=True))
    return (powers / powers.sum(axis, np.float64, keepdims=True)).astype(x.dtype)


def _log_softmax(x: np.ndarray, axis: int) -> Any:
    shifted = x - x.max(axis, keepdims=True)
    return (shifted - np.log(np.exp(shifted).sum(axis, np.float64, keepdims=True))).astype(x.dtype)


def _layer_norm(
    x: np.ndarray, shape: tuple[int, ...], weight: Any = 1, bias: Any = 0, eps: float = 1e-5
) -> Any:
    axes = tuple(range(-len(shape), 0))
    mean, variance = x.mean(axes, np.float64, keepdims=True), x.var(axes, np.float64, keepdims=True)
    return ((x - mean) / np.sqrt(variance + eps) * weight + bias).astype(x.dtype)


def _windows(
    x: np.ndarray, size: Any, stride: Any, dilation: Any, before: Any, after: Any, fill: float = 0
) -> np.ndarray:
    """(..., outer height, outer width, window height, window width)"""
    size, stride, dilation, before, after = (
        np.broadcast_to(n, 2) for n in (size, stride, dilation, before, after)
    )
    x = np.pad(x, [(0, 0)] * (x.ndim - 2) + list(zip(before, after, strict=True)), constant_values=fill)
    windows = np.lib.stride_tricks.sliding_window_view(x, (size - 1) * dilation + 1, (-2, -1))
    return windows[..., :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]


def _conv2d(
    x: np.ndarray,
    weight: np.ndarray,
    bias: np.ndarray | None = None,
    stride: Any = 1,
    pad_mode: str = 'valid',
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
) -> Any:
    size, sides = np.array(weight.shape[2:]), np.array(x.shape[2:])
    before = after = padding
    if pad_mode == 'same':
        total = np.maximum((-(-sides // stride) - 1) * stride + (size - 1) * dilation + 1 - sides, 0)
        before, after = total // 2, total - total // 2
    windows = np.split(_windows(x, size, stride, dilation, before, after), groups, 1)
    parts = [
        np.einsum('nchwij,ocij->nohw', *pair, optimize=True)
        for pair in zip(windows, np.split(weight, groups), strict=True)
    ]
    return np.concatenate(parts, 1) + (0 if bias is None else bias[:, None, None])


def _padding_after(
    x: np.ndarray, size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool
) -> Any:
    sides, span = np.array(x.shape[-2:]) + padding, (np.array(size) - 1) * dilation + 1
    last = -(-(sides + padding - span) // stride) * stride
    return np.where(ceil_mode & (last < sides), np.maximum(padding, last + span - sides), padding)


def _max_pool2d(
    x: np.ndarray, size: Any, stride: Any = None, padding: Any = 0, dilation: Any = 1, ceil_mode: bool = False
) -> Any:
    after = _padding_after(x, size, stride or size, padding, dilation, ceil_mode)
    lowest = -np.inf if x.dtype.kind == 'f' else np.iinfo(x.dtype).min
    return _windows(x, size, stride or size, dilation, padding, after, lowest).max((-2, -1))


def _avg_pool2d(
    x: np.ndarray,
    size: Any,
    stride: Any,
    padding: Any = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Any:
    after = _padding_after(x, size, stride, padding, 1, ceil_mode)
    inside = np.array(padding) * count_include_pad
    counted = np.ones(np.array(x.shape[-2:]) + 2 * inside)
    counts = _windows(counted, size, stride, 1, padding - inside, after - inside).sum((-2, -1))
    return (_windows(x, size, stride, 1, padding, after).sum((-2, -1), np.float64) / counts).astype(x.dtype)


def _pad_last_axes(x: np.ndarray, padding: tuple[int, ...], mode: str, value: float | None) -> np.ndarray:
    widths = [(0, 0)] * (x.ndim - len(padding) // 2) + list(zip(padding[::2], padding[1::2], strict=True))[
        ::-1
    ]
    if mode == 'constant':
        return np.pad(x, widths, constant_values=value or 0)
    if mode == 'reflect':
        return np.pad(x, widths, 'reflect')
    return np.pad(x, widths, 'edge' if mode == 'replicate' else 'wrap')


def _broadcast_to(x: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """-1 keeps an axis as it is."""
    return np.broadcast_to(x, [x.shape[i - len(shape)] if n == -1 else n for i, n in enumerate(shape)])


def _squeeze(x: np.ndarray, axes: tuple[int, ...]) -> np.ndarray:
    """Longer axes stay."""
    return x.squeeze(tuple(axis for axis in axes if x.shape[axis] == 1))


def _chunk(x: np.ndarray, chunks: int, axis: int) -> list[np.ndarray]:
    size = max(-(-x.shape[axis] // chunks), 1)
    return np.split(x, range(size, x.shape[axis], size), axis)


def _gather_elements(x: np.ndarray, axis: int, indices: np.ndarray) -> np.ndarray:
    corner = tuple(slice(None if i == axis % x.ndim else n) for i, n in enumerate(indices.shape))
    return np.take_along_axis(x[corner], indices, axis)


def _sorted(x: np.ndarray, axis: int, descending: bool, places: Any = None) -> tuple[np.ndarray, ...]:
    """Values and positions. Equal values keep their order."""
    order = np.argsort(np.flip(x, axis) if descending else x, axis, stable=True)
    if descending:
        order = x.shape[axis] - 1 - np.flip(order, axis)
    both = np.take_along_axis(x, order, axis), order
    return both if places is None else tuple(part.take(places, axis) for part in both)


def _unique_in_order(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    values, firsts, inverse = np.unique(x, return_index=True, return_inverse=True)
    return values[firsts.argsort()], firsts.argsort().argsort()[inverse]


def _svd_values_first(x: np.ndarray, full_matrices: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    u, s, vh = np.linalg.svd(x, full_matrices)
    return s, u, vh.conj().mT


def _he_gain(nonlinearity: str, slope: float) -> float:
    gains = {'leaky_relu': math.sqrt(2 / (1 + slope**2)), 'relu': math.sqrt(2), 'tanh': 5 / 3}
    return gains.get(nonlinearity, 1)


def _by_fan(gain: float, mode: str, uniform: bool) -> Any:
    def draw(shape: tuple[int, ...]) -> Any:
        fan = {'fan_in': shape[1], 'fan_out': shape[0], 'fan_avg': (shape[0] + shape[1]) / 2}[mode]
        sigma = gain / (fan * math.prod(shape[2:])) ** 0.5
        return sigma * (
            np.random.uniform(-(3**0.5), 3**0.5, shape) if uniform else np.random.standard_normal(shape)
        )

    return draw


def _orthogonal(shape: tuple[int, ...]) -> np.ndarray:
    sides = shape[0], math.prod(shape[1:])
    q, r = np.linalg.qr(np.random.standard_normal((max(sides), min(sides))))
    q *= np.sign(np.diag(r))
    return (q.T if sides[0] < sides[1] else q).reshape(shape)


def _dirac(shape: tuple[int, ...], groups: int) -> np.ndarray:
    weight = np.zeros(shape)
    for out in range(shape[0]):
        if (channel := out % (shape[0] // groups)) < shape[1]:
            weight[(out, channel, *(n // 2 for n in shape[2:]))] = 1
    return weight


class _RowTensor:
    def __init__(self, indices: np.ndarray, data: np.ndarray, shape: tuple[int, ...]) -> None:
        self.indices, self.data, self.shape, self.dtype = indices.copy(), data.copy(), shape, data.dtype

    def toarray(self) -> np.ndarray:
        dense = np.zeros(self.shape, self.dtype)
        np.add.at(dense, self.indices, self.data)
        return dense


def _dense(x: Any) -> Any:
    return x.toarray() if scipy.sparse.issparse(x) else x


def _coalesced(matrix: Any) -> Any:
    matrix = matrix.copy()
    matrix.sum_duplicates()
    return matrix


def _tidied(matrix: Any) -> Any:
    """Its entries sorted, distinct and not zero."""
    matrix = matrix.copy()
    matrix.has_canonical_format = False
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return matrix
