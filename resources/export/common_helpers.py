"""What the scripts of every target may call. A script gets only the functions that it calls."""

import gzip
import json
import math
import pathlib
import timeit
from typing import Any

import h5py
import numpy as np
import PIL.Image
import scipy

from numpy_helpers import _to_numpy  # each target has its own


def _native(array: np.ndarray) -> np.ndarray:
    return array.astype(array.dtype.newbyteorder('='), copy=False)


def _array_of(dataset: h5py.Dataset) -> np.ndarray:
    try:
        __import__('hdf5plugin')  # Blosc, LZ4, Zstandard and other filters
    except ImportError:
        pass
    array = _native(np.asarray(dataset[...]))
    names = array.dtype.names or ()
    if ' '.join(names).lower() in ('r i', 're im', 'real imag') and all(
        array[n].dtype.kind == 'f' for n in names
    ):
        parts = np.stack([array[name] for name in names], -1)
        return parts.astype(np.result_type(parts, np.float32)).view(np.result_type(parts, np.complex64))[
            ..., 0
        ]
    return array


def _read(path: str | pathlib.Path, key: str) -> np.ndarray:
    with h5py.File(path, 'r', locking=False) as file:
        return _array_of(file[key])


def _read_sparse(path: str | pathlib.Path, key: str | None) -> Any:
    with h5py.File(path, 'r', locking=False) as file:
        group = file[key or '/']
        if 'MATLAB_sparse' in group.attrs:
            indptr = _array_of(group['jc']).astype(np.int64)
            data, rows = (
                _array_of(group[name])[: indptr[-1]] if indptr[-1] else np.zeros(0) for name in ('data', 'ir')
            )
            data = data.astype(bool) if group.attrs['MATLAB_class'] in ('logical', b'logical') else data
            return scipy.sparse.csc_array(
                (data, rows.astype(np.int64), indptr), (int(group.attrs['MATLAB_sparse']), len(indptr) - 1)
            )
        kind = group.attrs.get('encoding-type', group.attrs.get('h5sparse_format', 'csc'))
        shape = group.attrs.get('shape', group.attrs.get('h5sparse_shape', group.get('shape')))
        if kind in ('tensorscope_coo', b'tensorscope_coo'):
            cells = tuple(_array_of(group['indices']).T)
            return scipy.sparse.coo_array((_array_of(group['data']), cells), tuple(shape.tolist()))
        make = scipy.sparse.csr_array if kind[:3] in ('csr', b'csr') else scipy.sparse.csc_array
        return make(
            tuple(_array_of(group[name]) for name in ('data', 'indices', 'indptr')), tuple(shape[:].tolist())
        )


def _read_netcdf(
    path: str | pathlib.Path, key: str, meant: Any, fills: Any, low: Any, high: Any, scale: Any, offset: Any
) -> Any:
    """As netCDF4-python decodes it, with NaN for what that masks."""
    stored = _read(path, key).view(meant)
    if scale.dtype.kind != 'f':
        return stored
    masked = np.isin(stored, np.array(fills, meant))
    if low is not None:
        masked |= stored < meant(low)
    if high is not None:
        masked |= stored > meant(high)
    values = np.where(masked, np.nan, stored).astype(scale.dtype)
    return np.asarray(values if scale == 1 and offset == 0 else values * scale + offset, offset.dtype)


def _read_table(path: str | pathlib.Path, dtype: Any, skiprows: int, encoding: str, **options: Any) -> Any:
    """Rows without a number are left out, and a single column is a vector."""
    with open(path, 'rb') as file:
        is_gzip = file.read(2) == b'\x1f\x8b'
    with (gzip.open if is_gzip else open)(path, 'rt', encoding=encoding) as text:
        rows = [row for row in text.readlines()[skiprows:] if any(map(str.isalnum, str(row).split('#')[0]))]
    table = np.loadtxt(rows, dtype, ndmin=2, quotechar='"', **options)
    return table[:, 0] if table.shape[1] == 1 else table


def _read_safetensors(path: str | pathlib.Path, key: str) -> np.ndarray:
    """bfloat16 comes as float32."""
    with open(path, 'rb') as file:
        entry = json.loads(file.read(int.from_bytes(file.read(8), 'little')))[key]
        kind, (begin, end) = entry['dtype'], entry['data_offsets']
        dtype = {'BOOL': '?', 'BF16': 'u2'}.get(kind) or f'{kind[0].lower()}{int(kind[1:]) // 8}'
        file.seek(begin, 1)
        array = np.frombuffer(bytearray(file.read(end - begin)), dtype)
    return ((array.astype('u4') << 16).view('f4') if kind == 'BF16' else array).reshape(entry['shape'])


def _read_image(path: str | pathlib.Path) -> np.ndarray:
    return np.atleast_3d(np.array(PIL.Image.open(path)))


def _create(path: str | pathlib.Path, overwrite: bool) -> Any:
    return (gzip.open if str(path).lower().endswith('.gz') else open)(path, 'wb' if overwrite else 'xb')


def _arrays(data: Any, tensors: dict[str, Any]) -> dict[str, Any]:
    return {name: _to_numpy(x) for name, x in (tensors or {'data': data}).items()}


def _save_npy(path: str | pathlib.Path, overwrite: bool, data: Any = None, /, **tensors: Any) -> None:
    with _create(path, overwrite) as file:
        np.save(file, *_arrays(data, tensors).values())


def _save_npz(
    path: str | pathlib.Path, overwrite: bool, compression: str | None, data: Any = None, /, **tensors: Any
) -> None:
    arrays = _arrays(data, tensors)
    with _create(path, overwrite) as file:
        if isinstance(first := next(iter(arrays.values())), np.ndarray):
            (np.savez_compressed if compression else np.savez)(file, **arrays)
        else:
            scipy.sparse.save_npz(file, first, bool(compression))


def _save_mtx(path: str | pathlib.Path, overwrite: bool, data: Any = None, /, **tensors: Any) -> None:
    (matrix,) = _arrays(data, tensors).values()
    wide = {'b': np.int64, 'f': np.float64, 'c': np.complex128}.get(matrix.dtype.kind, matrix.dtype)
    with _create(path, overwrite) as file:
        scipy.io.mmwrite(file, matrix.astype(wide), precision=17, symmetry='general')


def _save_csv(path: str | pathlib.Path, overwrite: bool, data: Any = None, /, **tensors: Any) -> None:
    arrays = _arrays(data, tensors)
    separator = '\t' if str(path).lower().endswith(('.tsv', '.tsv.gz')) else ','
    cells = np.column_stack([array.astype(str) for array in arrays.values()])
    with _create(path, overwrite) as file:
        np.savetxt(
            file,
            cells,
            '%s',
            separator,
            header=separator.join(arrays) * (len(arrays) > 1),
            comments='',
            encoding='utf-8',
        )


def _save_safetensors(path: str | pathlib.Path, overwrite: bool, data: Any = None, /, **tensors: Any) -> None:
    arrays = sorted(_arrays(data, tensors).items(), key=lambda named: -named[1].itemsize)
    header, end = {}, 0
    for name, array in arrays:
        kind = 'BOOL' if array.dtype == bool else f'{array.dtype.kind.upper()}{8 * array.itemsize}'
        header[name] = {'dtype': kind, 'shape': array.shape, 'data_offsets': [end, end := end + array.nbytes]}
    text = json.dumps(header).encode()
    text += b' ' * (-len(text) % 8)
    with _create(path, overwrite) as file:
        file.writelines([len(text).to_bytes(8, 'little'), text, *(array.tobytes() for _, array in arrays)])


def _save_h5(
    path: str | pathlib.Path,
    overwrite: bool,
    append: bool,
    compression: str | None,
    chunks: Any,
    attrs: Any,
    data: Any = None,
    /,
    **tensors: Any,
) -> None:
    with h5py.File(path, 'a' if append else 'w' if overwrite else 'x') as file:
        for name, array in _arrays(data, tensors).items():
            if isinstance(array, np.ndarray):
                sides = tuple(np.minimum(chunks, array.shape)) if chunks and array.size else None
                file.create_dataset(
                    name, data=array, chunks=sides, compression=compression if array.ndim else None
                )
            else:
                is_coo = array.format == 'coo'
                group = file.create_group(name)
                group.attrs.update(
                    {
                        'encoding-type': 'tensorscope_coo' if is_coo else array.format + '_matrix',
                        'encoding-version': '0.1.0',
                        'shape': array.shape,
                    }
                )
                parts = {'indices': np.stack([array.row, array.col], 1)} if is_coo else {}
                for part in ['data'] if is_coo else ['data', 'indices', 'indptr']:
                    parts[part] = getattr(array, part)
                for part, values in parts.items():
                    group.create_dataset(part, data=values, compression=compression)
            file[name].attrs.update(
                {key: x if isinstance(x, str) else _to_numpy(x) for key, x in attrs or ()}
            )


def _flatten(x: Any, start: int, end: int) -> Any:
    if x.ndim < 2:
        return x.reshape(-1)
    start, end = start % x.ndim, end % x.ndim + 1
    return x.reshape((*x.shape[:start], math.prod(x.shape[start:end]), *x.shape[end:]))


def _expand_dims(x: Any, axes: Any) -> Any:
    return x.reshape(np.expand_dims(np.broadcast_to(0, x.shape), axes).shape)


def _axis_groups(side: str) -> list[list[str]]:
    groups = []
    for i, part in enumerate(side.replace(')', '(').split('(')):
        groups += [part.split()] if i % 2 else [[name] for name in part.split()]
    return [[name for name in group if name != '1'] for group in groups]


def _rearrange(x: Any, pattern: str, /, **sizes: int) -> Any:
    """As einops.rearrange."""
    dots = ' '.join(f'.{i}' for i in range(x.ndim + 1 - len(_axis_groups(pattern.split('->')[0]))))
    left, right = map(_axis_groups, pattern.replace('...', f' {dots} ').split('->'))
    for group, length in zip(left, x.shape, strict=True):
        known = math.prod(sizes.get(name, 1) for name in group)
        sizes |= {name: length // known for name in group if name not in sizes}
    names = [name for group in left for name in group]
    order = tuple(names.index(name) for group in right for name in group)
    x = x.reshape(tuple(int(sizes[name]) for name in names))
    x = x.permute(order) if hasattr(x, 'permute') else x.transpose(order)
    return x.reshape(tuple(int(math.prod(sizes[name] for name in group)) for group in right))


def _timeit(compute: Any) -> None:
    times = sorted(timeit.repeat(compute, number=1, repeat=7))
    print(f'best {times[0] * 1e3:.2f} ms, median {times[3] * 1e3:.2f} ms')
