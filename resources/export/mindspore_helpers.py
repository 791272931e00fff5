"""What the recipes for MindSpore call. A script gets only the functions that it needs."""

import pathlib
from typing import Any

import mindspore as ms
import numpy as np
import scipy
from mindspore import COOTensor, CSRTensor, Tensor, ops
from mindspore import dtype as mstype


def _to_numpy(x: Any) -> Any:
    if isinstance(x, COOTensor):
        return scipy.sparse.coo_array((x.values.asnumpy(), tuple(x.indices.asnumpy().T)), x.shape)
    if isinstance(x, CSRTensor):
        return scipy.sparse.csr_array((x.values.asnumpy(), x.indices.asnumpy(), x.indptr.asnumpy()), x.shape)
    return x.asnumpy() if isinstance(x, Tensor) else np.asarray(x)


def _through_numpy(function: Any, *arguments: Any, **options: Any) -> Any:
    """For what MindSpore lacks on the CPU, or does differently."""
    result = function(*(x.asnumpy() if isinstance(x, Tensor) else x for x in arguments), **options)
    return (
        tuple(Tensor(np.array(x)) for x in result) if isinstance(result, tuple) else Tensor(np.array(result))
    )


def _stack(data: Any, dtype: Any) -> Tensor:
    if isinstance(data, (list, tuple)):
        return ops.stack([_stack(item, dtype) for item in data])
    return Tensor(data).astype(dtype)


def _layer_norm(
    x: Tensor, shape: tuple[int, ...], weight: Any = 1, bias: Any = 0, eps: float = 1e-5
) -> Tensor:
    """ops.layer_norm does not run on the CPU."""
    axes = tuple(range(-len(shape), 0))
    wide = x.astype(mstype.float64)
    centred = wide - wide.mean(axes, True)
    return (centred / ((centred * centred).mean(axes, True) + eps).sqrt()).astype(x.dtype) * weight + bias


def _invert(x: Tensor) -> Tensor:
    return ops.logical_not(x) if x.dtype == mstype.bool_ else _through_numpy(np.invert, x)


def _choice(a: Any, shape: Any, replace: bool, p: Any) -> Tensor:
    a = ops.arange(a) if isinstance(a, int) else Tensor(a)
    weights = ops.ones(len(a)) if p is None else Tensor(p, mstype.float32)
    shape = () if shape is None else shape
    return a[ops.multinomial(weights, int(np.prod(shape)), replace).reshape(shape)]


def _from_scipy(matrix: Any) -> Any:
    if matrix.format == 'coo':
        return COOTensor(Tensor(np.stack([matrix.row, matrix.col], 1)), Tensor(matrix.data), matrix.shape)
    matrix = matrix.tocsr()
    return CSRTensor(Tensor(matrix.indptr), Tensor(matrix.indices), Tensor(matrix.data), matrix.shape)


def _read_checkpoint(path: str | pathlib.Path, key: str) -> Any:
    value = ms.load_checkpoint(str(path))[key]
    return (value.astype(mstype.float32) if value.dtype == mstype.bfloat16 else value).asnumpy()
