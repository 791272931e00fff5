"""What the recipes for PyTorch call. A script gets only the functions that it needs."""

import math
from typing import Any

import numpy as np
import scipy
import torch


def _to_numpy(x: Any) -> Any:
    if torch.is_tensor(x) and x.layout != torch.strided:
        matrix = scipy.sparse.coo_array((_coo(x).values().numpy(), tuple(_coo(x).indices().numpy())), x.shape)
        return matrix.asformat(str(x.layout)[-3:])
    return np.asarray(x)


def _stack(data: Any, dtype: torch.dtype) -> torch.Tensor:
    if isinstance(data, (list, tuple)):
        return torch.stack([_stack(item, dtype) for item in data])
    return torch.as_tensor(data, dtype=dtype)


def _reversed(x: torch.Tensor) -> torch.Tensor:
    return x.permute(tuple(range(x.ndim))[::-1])


def _sign(x: torch.Tensor) -> torch.Tensor:
    return x.where(x.isnan(), x.sgn())


def _angle(x: torch.Tensor) -> torch.Tensor:
    return x.angle() if x.is_complex() else torch.atan2(torch.zeros_like(x), x)


def _meshgrid(vectors: tuple[torch.Tensor, ...], indexing: str) -> tuple[torch.Tensor, ...]:
    places = torch.meshgrid([torch.arange(vector.numel()) for vector in vectors], indexing=indexing)
    return tuple(vector.flatten()[place] for vector, place in zip(vectors, places, strict=True))


def _windows(x: torch.Tensor, sizes: tuple[int, ...], axes: tuple[int, ...]) -> torch.Tensor:
    for size, axis in zip(sizes, [axis % x.ndim for axis in axes], strict=True):
        x = x.unfold(axis, size, 1)
    return x


def _take(x: torch.Tensor, indices: torch.Tensor, axis: int) -> torch.Tensor:
    return x[(slice(None),) * (axis % x.ndim) + (indices,)]


def _pad(x: torch.Tensor, width: Any, mode: Any, value: Any) -> torch.Tensor:
    widths, values = (np.broadcast_to(pairs, (x.ndim, 2)).tolist() for pairs in (width, value))
    for axis, (sides, fills) in enumerate(zip(widths, values, strict=True)):
        if mode == 'constant':
            ends = [
                x.new_full((*x.shape[:axis], n, *x.shape[axis + 1 :]), fill)
                for n, fill in zip(sides, fills, strict=True)
            ]
            x = torch.cat([ends[0], x, ends[1]], axis)
        else:
            x = x.index_select(axis, torch.from_numpy(np.pad(np.arange(x.shape[axis]), sides, mode)))
    return x


def _reduced(function: Any, x: torch.Tensor, axes: tuple[int, ...], keepdim: bool) -> torch.Tensor:
    """For functions that take only one axis."""
    axes = tuple(axis % x.ndim for axis in axes)
    kept = [n for axis, n in enumerate(x.shape) if axis not in axes]
    rows = x.movedim(axes, tuple(range(len(kept), x.ndim))).reshape(
        *kept, math.prod(x.shape[axis] for axis in axes)
    )
    return function(rows, -1).reshape(
        [1 if axis in axes else n for axis, n in enumerate(x.shape)] if keepdim else kept
    )


def _nanvar(x: torch.Tensor, axes: tuple[int, ...], keepdim: bool, ddof: int) -> torch.Tensor:
    squares = (x - x.nanmean(axes, True)) ** 2
    return squares.nansum(axes, keepdim) / ((~x.isnan()).sum(axes, keepdim) - ddof).clamp(min=0)


def _nanmin(x: torch.Tensor, axes: tuple[int, ...], keepdim: bool) -> torch.Tensor:
    if not x.is_floating_point():
        return x.amin(axes, keepdim)
    return x.where(~x.isnan(), math.inf).amin(axes, keepdim).where(~x.isnan().all(axes, keepdim), math.nan)


def _topk(x: torch.Tensor, k: int, axis: int, largest: bool) -> tuple[torch.Tensor, ...]:
    """Equal values keep their order, which torch.topk does not promise."""
    return tuple(part.narrow(axis, 0, k) for part in x.sort(stable=True, dim=axis, descending=largest))


def _unique(x: torch.Tensor, index: Any, inverse: Any, counts: Any) -> Any:
    found = np.unique(x.numpy(), return_index=index, return_inverse=inverse, return_counts=counts)
    return tuple(map(torch.from_numpy, found)) if isinstance(found, tuple) else torch.from_numpy(found)


def _unique_in_order(x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    values, firsts, inverse = _unique(x, True, True, False)
    return values[firsts.argsort()], firsts.argsort().argsort()[inverse]


def _tensordot(a: torch.Tensor, b: torch.Tensor, axes: Any) -> torch.Tensor:
    return torch.tensordot(
        a, b, axes if isinstance(axes, int) else [np.ravel(side).tolist() for side in axes]
    )


def _svd_values_first(
    x: torch.Tensor, full_matrices: bool
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    u, s, vh = torch.linalg.svd(x, full_matrices)
    return s, u, vh.mH.resolve_conj()


def _conv2d_same(
    x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None, stride: Any, dilation: Any, groups: int
) -> torch.Tensor:
    size, sides = np.array(weight.shape[2:]), np.array(x.shape[2:])
    height, width = np.maximum(
        (-(-sides // stride) - 1) * stride + (size - 1) * dilation + 1 - sides, 0
    ).tolist()
    x = torch.nn.functional.pad(x, (width // 2, width - width // 2, height // 2, height - height // 2))
    return torch.nn.functional.conv2d(x, weight, bias, stride, 0, dilation, groups)


def _choice(a: Any, shape: Any, replace: bool, p: Any) -> torch.Tensor:
    a = torch.arange(a) if isinstance(a, int) else torch.as_tensor(a)
    weights = torch.ones(len(a)) if p is None else torch.as_tensor(p, dtype=torch.float64)
    shape = () if shape is None else shape
    return a[torch.multinomial(weights, int(np.prod(shape)), replace).reshape(shape)]


def _initialized(fill: Any, shape: tuple[int, ...], dtype: torch.dtype) -> torch.Tensor:
    return fill(torch.empty(shape)).to(dtype)


def _variance_scaling(t: torch.Tensor, scale: float, mode: str, distribution: str) -> torch.Tensor:
    fan = {'fan_in': t.shape[1], 'fan_out': t.shape[0], 'fan_avg': (t.shape[0] + t.shape[1]) / 2}[mode]
    sigma = (scale / (fan * math.prod(t.shape[2:]))) ** 0.5
    return t.normal_(0, sigma) if distribution == 'untruncated_normal' else t.uniform_(-1, 1) * 3**0.5 * sigma


def _coo(x: torch.Tensor) -> torch.Tensor:
    if x.layout == torch.sparse_coo:
        return x.coalesce()
    parts = (
        (x.crow_indices(), x.col_indices())
        if x.layout == torch.sparse_csr
        else (x.ccol_indices(), x.row_indices())
    )
    cells = torch.stack([torch.arange(len(parts[0]) - 1).repeat_interleave(parts[0].diff()), parts[1]])
    return torch.sparse_coo_tensor(
        cells if x.layout == torch.sparse_csr else cells.flip(0), x.values(), x.shape
    ).coalesce()


def _like(model: torch.Tensor, coo: torch.Tensor) -> torch.Tensor:
    return coo if model.layout == torch.sparse_coo else coo.to_sparse(layout=model.layout)


def _tidied(x: torch.Tensor) -> torch.Tensor:
    """Its entries sorted, distinct and not zero."""
    coo = _coo(x)
    kept = coo.values() != 0
    return _like(x, torch.sparse_coo_tensor(coo.indices()[:, kept], coo.values()[kept], x.shape).coalesce())


def _compressed(
    layout: torch.layout,
    indptr: torch.Tensor,
    indices: torch.Tensor,
    values: torch.Tensor,
    shape: tuple[int, ...],
) -> torch.Tensor:
    """PyTorch needs the entries sorted and distinct."""
    matrix = torch.sparse_compressed_tensor(
        indptr.long(), indices.long(), values.clone(), shape, layout=layout
    )
    return _like(matrix, _coo(matrix))


def _sparse_add(a: Any, b: Any, alpha: float, beta: float) -> torch.Tensor:
    if all(torch.is_tensor(x) and x.layout != torch.strided for x in (a, b)):
        return _like(a, _coo(alpha * _coo(a) + beta * _coo(b)))
    return alpha * torch.as_tensor(a).to_dense() + beta * torch.as_tensor(b).to_dense()


def _scaled(matrix: torch.Tensor, function: Any, factor: torch.Tensor) -> torch.Tensor:
    coo = _coo(matrix)
    factors = factor.to_dense().broadcast_to(coo.shape)[tuple(coo.indices())]
    return _like(
        matrix, _coo(torch.sparse_coo_tensor(coo.indices(), function(coo.values(), factors), coo.shape))
    )


def _sparse_random(shape: tuple[int, ...], density: float, format: str, dtype: torch.dtype) -> torch.Tensor:
    cells = torch.empty(0, dtype=torch.int64)
    while (missing := round(density * shape[0] * shape[1]) - len(cells)) > 0:
        cells = torch.cat([cells, torch.randint(shape[0] * shape[1], (missing,))]).unique()
    coo = torch.sparse_coo_tensor(
        torch.stack([cells // shape[1], cells % shape[1]]), torch.rand(len(cells), dtype=dtype), shape
    )
    return coo.coalesce().to_sparse(layout=getattr(torch, 'sparse_' + format))


def _from_scipy(matrix: Any) -> torch.Tensor:
    entries = matrix.tocoo()
    coo = torch.sparse_coo_tensor(
        np.stack([entries.row, entries.col]), torch.from_numpy(entries.data), matrix.shape
    )
    return coo.coalesce().to_sparse(layout=getattr(torch, 'sparse_' + matrix.format))
