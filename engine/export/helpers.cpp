// The Python functions that recipes call. A script gets only those that it needs.

#include "engine/export/recipe.h"

#include "engine/workbook/code_text.h"

#include <utility>

namespace tensorscope {
namespace {

constexpr std::string_view forAll = R"python(
def _native(array):
    return array.astype(array.dtype.newbyteorder('='), copy=False)

def _array_of(dataset):
    try:
        __import__('hdf5plugin')  # Blosc, LZ4, Zstandard and other filters
    except ImportError:
        pass
    array = _native(np.asarray(dataset[...]))
    names = array.dtype.names or ()
    if ' '.join(names).lower() in ('r i', 're im', 'real imag') and all(array[n].dtype.kind == 'f' for n in names):
        parts = np.stack([array[name] for name in names], -1)
        return parts.astype(np.result_type(parts, np.float32)).view(np.result_type(parts, np.complex64))[..., 0]
    return array

def _read(path, key):
    with h5py.File(path, 'r', locking=False) as file:
        return _array_of(file[key])

def _read_sparse(path, key):
    with h5py.File(path, 'r', locking=False) as file:
        group = file[key or '/']
        if 'MATLAB_sparse' in group.attrs:
            indptr = _array_of(group['jc']).astype(np.int64)
            data, rows = (_array_of(group[name])[:indptr[-1]] if indptr[-1] else np.zeros(0) for name in ('data', 'ir'))
            data = data.astype(bool) if group.attrs['MATLAB_class'] in ('logical', b'logical') else data
            return scipy.sparse.csc_array((data, rows.astype(np.int64), indptr), (int(group.attrs['MATLAB_sparse']), len(indptr) - 1))
        kind = group.attrs.get('encoding-type', group.attrs.get('h5sparse_format', 'csc'))
        shape = group.attrs.get('shape', group.attrs.get('h5sparse_shape', group.get('shape')))
        make = scipy.sparse.csr_array if kind[:3] in ('csr', b'csr') else scipy.sparse.csc_array
        return make(tuple(_array_of(group[name]) for name in ('data', 'indices', 'indptr')), tuple(shape[:].tolist()))

def _read_safetensors(path, key):
    """bfloat16 comes as float32."""
    with open(path, 'rb') as file:
        entry = json.loads(file.read(int.from_bytes(file.read(8), 'little')))[key]
        kind, (begin, end) = entry['dtype'], entry['data_offsets']
        dtype = {'BOOL': '?', 'BF16': 'u2'}.get(kind) or f'{kind[0].lower()}{int(kind[1:]) // 8}'
        file.seek(begin, 1)
        array = np.frombuffer(bytearray(file.read(end - begin)), dtype)
    return ((array.astype('u4') << 16).view('f4') if kind == 'BF16' else array).reshape(entry['shape'])

def _read_image(path):
    return np.atleast_3d(np.array(PIL.Image.open(path)))

def _create(path, overwrite):
    return (gzip.open if str(path).lower().endswith('.gz') else open)(path, 'wb' if overwrite else 'xb')

def _arrays(data, tensors):
    return {name: _to_numpy(x) for name, x in (tensors or {'data': data}).items()}

def _save_npy(path, overwrite, data=None, /, **tensors):
    with _create(path, overwrite) as file:
        np.save(file, *_arrays(data, tensors).values())

def _save_npz(path, overwrite, compression, data=None, /, **tensors):
    arrays = _arrays(data, tensors)
    with _create(path, overwrite) as file:
        if isinstance(first := next(iter(arrays.values())), np.ndarray):
            (np.savez_compressed if compression else np.savez)(file, **arrays)
        else:
            scipy.sparse.save_npz(file, first, bool(compression))

def _save_mtx(path, overwrite, data=None, /, **tensors):
    matrix, = _arrays(data, tensors).values()
    wide = {'b': np.int64, 'f': np.float64, 'c': np.complex128}.get(matrix.dtype.kind, matrix.dtype)
    with _create(path, overwrite) as file:
        scipy.io.mmwrite(file, matrix.astype(wide), precision=17, symmetry='general')

def _save_csv(path, overwrite, data=None, /, **tensors):
    arrays = _arrays(data, tensors)
    separator = '\t' if str(path).lower().endswith(('.tsv', '.tsv.gz')) else ','
    cells = np.column_stack([array.astype(str) for array in arrays.values()])
    with _create(path, overwrite) as file:
        np.savetxt(file, cells, '%s', separator, header=separator.join(arrays) * (len(arrays) > 1), comments='', encoding='utf-8')

def _save_safetensors(path, overwrite, data=None, /, **tensors):
    arrays = sorted(_arrays(data, tensors).items(), key=lambda named: -named[1].itemsize)
    header, end = {}, 0
    for name, array in arrays:
        kind = 'BOOL' if array.dtype == bool else f'{array.dtype.kind.upper()}{8 * array.itemsize}'
        header[name] = {'dtype': kind, 'shape': array.shape, 'data_offsets': [end, end := end + array.nbytes]}
    text = json.dumps(header).encode()
    text += b' ' * (-len(text) % 8)
    with _create(path, overwrite) as file:
        file.writelines([len(text).to_bytes(8, 'little'), text, *(array.tobytes() for _, array in arrays)])

def _save_h5(path, overwrite, append, compression, chunks, attrs, data=None, /, **tensors):
    with h5py.File(path, 'a' if append else 'w' if overwrite else 'x') as file:
        for name, array in _arrays(data, tensors).items():
            if isinstance(array, np.ndarray):
                sides = tuple(np.minimum(chunks, array.shape)) if chunks and array.size else None
                file.create_dataset(name, data=array, chunks=sides, compression=compression if array.ndim else None)
            else:
                array = array if array.format == 'csc' else array.tocsr()
                group = file.create_group(name)
                group.attrs.update({'encoding-type': array.format + '_matrix', 'encoding-version': '0.1.0', 'shape': array.shape})
                for part in ('data', 'indices', 'indptr'):
                    group.create_dataset(part, data=getattr(array, part), compression=compression)
            file[name].attrs.update({key: x if isinstance(x, str) else _to_numpy(x) for key, x in attrs or ()})

def _timeit(compute):
    times = sorted(timeit.repeat(compute, number=1, repeat=7))
    print(f'best {times[0] * 1e3:.2f} ms, median {times[3] * 1e3:.2f} ms')
)python";

constexpr std::string_view forMindSpore = R"python(
def _to_numpy(x):
    if isinstance(x, COOTensor):
        return scipy.sparse.coo_array((x.values.asnumpy(), tuple(x.indices.asnumpy().T)), x.shape)
    if isinstance(x, CSRTensor):
        return scipy.sparse.csr_array((x.values.asnumpy(), x.indices.asnumpy(), x.indptr.asnumpy()), x.shape)
    return x.asnumpy() if isinstance(x, Tensor) else np.asarray(x)

def _through_numpy(function, *arguments, **options):
    """For what MindSpore lacks on the CPU, or does differently."""
    result = function(*(x.asnumpy() if isinstance(x, Tensor) else x for x in arguments), **options)
    return tuple(Tensor(np.array(x)) for x in result) if isinstance(result, tuple) else Tensor(np.array(result))

def _stack(data, dtype):
    if isinstance(data, (list, tuple)):
        return ops.stack([_stack(item, dtype) for item in data])
    return Tensor(data).astype(dtype)

def _layer_norm(x, shape, weight=1, bias=0, eps=1e-5):
    """ops.layer_norm does not run on the CPU."""
    axes = tuple(range(-len(shape), 0))
    centred = x - x.mean(axes, True)
    return centred / ((centred * centred).mean(axes, True) + eps).sqrt() * weight + bias

def _invert(x):
    return ops.logical_not(x) if x.dtype == mstype.bool_ else _through_numpy(np.invert, x)

def _choice(a, shape, replace, p):
    a = ops.arange(a) if isinstance(a, int) else Tensor(a)
    weights = ops.ones(len(a)) if p is None else Tensor(p, mstype.float32)
    shape = () if shape is None else shape
    return a[ops.multinomial(weights, int(np.prod(shape)), replace).reshape(shape)]

def _from_scipy(matrix):
    if matrix.format == 'coo':
        return COOTensor(Tensor(np.stack([matrix.row, matrix.col], 1)), Tensor(matrix.data), matrix.shape)
    matrix = matrix.tocsr()
    return CSRTensor(Tensor(matrix.indptr), Tensor(matrix.indices), Tensor(matrix.data), matrix.shape)

def _read_checkpoint(path, key):
    value = ms.load_checkpoint(str(path))[key]
    return (value.astype(mstype.float32) if value.dtype == mstype.bfloat16 else value).asnumpy()
)python";

constexpr std::string_view forNumPy = R"python(
def _to_numpy(x):
    return x if hasattr(x, 'tocsr') else np.asarray(x)

def _erf(x):
    return scipy.special.erf(x).astype(x.dtype)

def _gelu_tanh(x):
    return x * (1 + np.tanh((2 / math.pi) ** 0.5 * (x + 0.044715 * x ** 3))) / 2

def _softmax(x, axis):
    powers = np.exp(x - x.max(axis, keepdims=True))
    return powers / powers.sum(axis, keepdims=True)

def _log_softmax(x, axis):
    shifted = x - x.max(axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))

def _layer_norm(x, shape, weight=1, bias=0, eps=1e-5):
    axes = tuple(range(-len(shape), 0))
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + eps) * weight + bias

def _windows(x, size, stride, dilation, before, after, fill=0):
    """(..., outer height, outer width, window height, window width)"""
    size, stride, dilation, before, after = (np.broadcast_to(n, 2) for n in (size, stride, dilation, before, after))
    x = np.pad(x, [(0, 0)] * (x.ndim - 2) + list(zip(before, after)), constant_values=fill)
    windows = np.lib.stride_tricks.sliding_window_view(x, (size - 1) * dilation + 1, (-2, -1))
    return windows[..., ::stride[0], ::stride[1], ::dilation[0], ::dilation[1]]

def _conv2d(x, weight, bias=None, stride=1, pad_mode='valid', padding=0, dilation=1, groups=1):
    size, sides = np.array(weight.shape[2:]), np.array(x.shape[2:])
    before = after = padding
    if pad_mode == 'same':
        total = np.maximum((-(-sides // stride) - 1) * stride + (size - 1) * dilation + 1 - sides, 0)
        before, after = total // 2, total - total // 2
    windows = np.split(_windows(x, size, stride, dilation, before, after), groups, 1)
    parts = [np.einsum('nchwij,ocij->nohw', *pair, optimize=True) for pair in zip(windows, np.split(weight, groups))]
    return np.concatenate(parts, 1) + (0 if bias is None else bias[:, None, None])

def _padding_after(x, size, stride, padding, dilation, ceil_mode):
    sides, span = np.array(x.shape[-2:]) + padding, (np.array(size) - 1) * dilation + 1
    last = -(-(sides + padding - span) // stride) * stride
    return np.where(ceil_mode & (last < sides), np.maximum(padding, last + span - sides), padding)

def _max_pool2d(x, size, stride=None, padding=0, dilation=1, ceil_mode=False):
    after = _padding_after(x, size, stride or size, padding, dilation, ceil_mode)
    lowest = -np.inf if x.dtype.kind == 'f' else np.iinfo(x.dtype).min
    return _windows(x, size, stride or size, dilation, padding, after, lowest).max((-2, -1))

def _avg_pool2d(x, size, stride, padding=0, ceil_mode=False, count_include_pad=True):
    after = _padding_after(x, size, stride, padding, 1, ceil_mode)
    inside = np.array(padding) * count_include_pad
    counted = np.ones(np.array(x.shape[-2:]) + 2 * inside, x.dtype)
    counts = _windows(counted, size, stride, 1, padding - inside, after - inside).sum((-2, -1))
    return _windows(x, size, stride, 1, padding, after).sum((-2, -1)) / counts

def _pad_last_axes(x, padding, mode, value):
    widths = [(0, 0)] * (x.ndim - len(padding) // 2) + list(zip(padding[::2], padding[1::2]))[::-1]
    if mode == 'constant':
        return np.pad(x, widths, constant_values=value or 0)
    return np.pad(x, widths, {'replicate': 'edge', 'reflect': 'reflect', 'circular': 'wrap'}[mode])

def _chunk(x, chunks, axis):
    size = max(-(-x.shape[axis] // chunks), 1)
    return np.split(x, range(size, x.shape[axis], size), axis)

def _gather_elements(x, axis, indices):
    corner = tuple(slice(None if i == axis % x.ndim else n) for i, n in enumerate(indices.shape))
    return np.take_along_axis(x[corner], indices, axis)

def _sorted(x, axis, descending, places=None):
    """Values and positions. Equal values keep their order."""
    order = np.argsort(np.flip(x, axis) if descending else x, axis, stable=True)
    if descending:
        order = x.shape[axis] - 1 - np.flip(order, axis)
    both = np.take_along_axis(x, order, axis), order
    return both if places is None else tuple(part.take(places, axis) for part in both)

def _unique_in_order(x):
    values, firsts, inverse = np.unique(x, return_index=True, return_inverse=True)
    return values[firsts.argsort()], firsts.argsort().argsort()[inverse]

def _svd_values_first(x, full_matrices):
    u, s, vh = np.linalg.svd(x, full_matrices)
    return s, u, vh.conj().mT

def _he_gain(nonlinearity, slope):
    return {'leaky_relu': (2 / (1 + slope ** 2)) ** 0.5, 'relu': 2 ** 0.5, 'tanh': 5 / 3}.get(nonlinearity, 1)

def _by_fan(gain, mode, uniform):
    def draw(shape):
        fan = {'fan_in': shape[1], 'fan_out': shape[0], 'fan_avg': (shape[0] + shape[1]) / 2}[mode]
        sigma = gain / (fan * math.prod(shape[2:])) ** 0.5
        return sigma * (np.random.uniform(-3 ** 0.5, 3 ** 0.5, shape) if uniform else np.random.standard_normal(shape))
    return draw

def _orthogonal(shape):
    sides = shape[0], math.prod(shape[1:])
    q, r = np.linalg.qr(np.random.standard_normal((max(sides), min(sides))))
    q *= np.sign(np.diag(r))
    return (q.T if sides[0] < sides[1] else q).reshape(shape)

def _dirac(shape, groups):
    weight = np.zeros(shape)
    for out in range(shape[0]):
        if (channel := out % (shape[0] // groups)) < shape[1]:
            weight[(out, channel, *(n // 2 for n in shape[2:]))] = 1
    return weight

class _RowTensor:
    def __init__(self, indices, data, shape):
        self.indices, self.data, self.shape, self.dtype = indices.copy(), data.copy(), shape, data.dtype
    def toarray(self):
        dense = np.zeros(self.shape, self.dtype)
        np.add.at(dense, self.indices, self.data)
        return dense

def _dense(x):
    return x.toarray() if scipy.sparse.issparse(x) else x

def _coalesced(matrix):
    matrix = matrix.copy()
    matrix.sum_duplicates()
    return matrix
)python";

constexpr std::string_view forTorch = R"python(
def _to_numpy(x):
    if torch.is_tensor(x) and x.layout != torch.strided:
        matrix = scipy.sparse.coo_array((_coo(x).values().numpy(), tuple(_coo(x).indices().numpy())), x.shape)
        return matrix.asformat(str(x.layout)[-3:])
    return np.asarray(x)

def _stack(data, dtype):
    if isinstance(data, (list, tuple)):
        return torch.stack([_stack(item, dtype) for item in data])
    return torch.as_tensor(data, dtype=dtype)

def _reversed(x):
    return x.permute(tuple(range(x.ndim))[::-1])

def _sign(x):
    return x.where(x.isnan(), x.sgn())

def _angle(x):
    return x.angle() if x.is_complex() else torch.atan2(torch.zeros_like(x), x)

def _meshgrid(vectors, indexing):
    places = torch.meshgrid([torch.arange(vector.numel()) for vector in vectors], indexing=indexing)
    return tuple(vector.flatten()[place] for vector, place in zip(vectors, places))

def _windows(x, sizes, axes):
    for size, axis in zip(sizes, [axis % x.ndim for axis in axes]):
        x = x.unfold(axis, size, 1)
    return x

def _take(x, indices, axis):
    return x[(slice(None),) * (axis % x.ndim) + (indices,)]

def _pad(x, width, mode, value):
    widths, values = (np.broadcast_to(pairs, (x.ndim, 2)).tolist() for pairs in (width, value))
    for axis, (sides, fills) in enumerate(zip(widths, values)):
        if mode == 'constant':
            ends = [x.new_full((*x.shape[:axis], n, *x.shape[axis + 1:]), fill) for n, fill in zip(sides, fills)]
            x = torch.cat([ends[0], x, ends[1]], axis)
        else:
            x = x.index_select(axis, torch.from_numpy(np.pad(np.arange(x.shape[axis]), sides, mode)))
    return x

def _reduced(function, x, axes, keepdim):
    """For functions that take only one axis."""
    axes = [axis % x.ndim for axis in axes]
    kept = [n for axis, n in enumerate(x.shape) if axis not in axes]
    rows = x.movedim(axes, list(range(len(kept), x.ndim))).reshape(*kept, math.prod(x.shape[axis] for axis in axes))
    return function(rows, -1).reshape([1 if axis in axes else n for axis, n in enumerate(x.shape)] if keepdim else kept)

def _nanvar(x, axes, keepdim, ddof):
    squares = (x - x.nanmean(axes, True)) ** 2
    return squares.nansum(axes, keepdim) / ((~x.isnan()).sum(axes, keepdim) - ddof).clamp(min=0)

def _nanmin(x, axes, keepdim):
    if not x.is_floating_point():
        return x.amin(axes, keepdim)
    return x.where(~x.isnan(), math.inf).amin(axes, keepdim).where(~x.isnan().all(axes, keepdim), math.nan)

def _topk(x, k, axis, largest):
    """Equal values keep their order, which torch.topk does not promise."""
    return tuple(part.narrow(axis, 0, k) for part in x.sort(stable=True, dim=axis, descending=largest))

def _unique(x, index, inverse, counts):
    found = np.unique(x.numpy(), return_index=index, return_inverse=inverse, return_counts=counts)
    return tuple(map(torch.from_numpy, found)) if isinstance(found, tuple) else torch.from_numpy(found)

def _unique_in_order(x):
    values, firsts, inverse = _unique(x, True, True, False)
    return values[firsts.argsort()], firsts.argsort().argsort()[inverse]

def _tensordot(a, b, axes):
    return torch.tensordot(a, b, axes if isinstance(axes, int) else [np.ravel(side).tolist() for side in axes])

def _svd_values_first(x, full_matrices):
    u, s, vh = torch.linalg.svd(x, full_matrices)
    return s, u, vh.mH.resolve_conj()

def _conv2d_same(x, weight, bias, stride, dilation, groups):
    size, sides = np.array(weight.shape[2:]), np.array(x.shape[2:])
    height, width = np.maximum((-(-sides // stride) - 1) * stride + (size - 1) * dilation + 1 - sides, 0).tolist()
    x = torch.nn.functional.pad(x, (width // 2, width - width // 2, height // 2, height - height // 2))
    return torch.nn.functional.conv2d(x, weight, bias, stride, 0, dilation, groups)

def _choice(a, shape, replace, p):
    a = torch.arange(a) if isinstance(a, int) else torch.as_tensor(a)
    weights = torch.ones(len(a)) if p is None else torch.as_tensor(p, dtype=torch.float64)
    shape = () if shape is None else shape
    return a[torch.multinomial(weights, int(np.prod(shape)), replace).reshape(shape)]

def _initialized(fill, shape, dtype):
    return fill(torch.empty(shape)).to(dtype)

def _variance_scaling(t, scale, mode, distribution):
    fan = {'fan_in': t.shape[1], 'fan_out': t.shape[0], 'fan_avg': (t.shape[0] + t.shape[1]) / 2}[mode]
    sigma = (scale / (fan * math.prod(t.shape[2:]))) ** 0.5
    return t.normal_(0, sigma) if distribution == 'untruncated_normal' else t.uniform_(-1, 1) * 3 ** 0.5 * sigma

def _coo(x):
    if x.layout == torch.sparse_coo:
        return x.coalesce()
    parts = (x.crow_indices(), x.col_indices()) if x.layout == torch.sparse_csr else (x.ccol_indices(), x.row_indices())
    cells = torch.stack([torch.arange(len(parts[0]) - 1).repeat_interleave(parts[0].diff()), parts[1]])
    return torch.sparse_coo_tensor(cells if x.layout == torch.sparse_csr else cells.flip(0), x.values(), x.shape).coalesce()

def _like(model, coo):
    return coo if model.layout == torch.sparse_coo else coo.to_sparse(layout=model.layout)

def _compressed(layout, indptr, indices, values, shape):
    """PyTorch needs the entries sorted and distinct."""
    matrix = torch.sparse_compressed_tensor(indptr.long(), indices.long(), values.clone(), shape, layout=layout)
    return _like(matrix, _coo(matrix))

def _sparse_add(a, b, alpha, beta):
    if all(torch.is_tensor(x) and x.layout != torch.strided for x in (a, b)):
        return _like(a, _coo(alpha * _coo(a) + beta * _coo(b)))
    return alpha * torch.as_tensor(a).to_dense() + beta * torch.as_tensor(b).to_dense()

def _scaled(matrix, function, factor):
    coo = _coo(matrix)
    factors = factor.to_dense().broadcast_to(coo.shape)[tuple(coo.indices())]
    return _like(matrix, _coo(torch.sparse_coo_tensor(coo.indices(), function(coo.values(), factors), coo.shape)))

def _sparse_random(shape, density, format, dtype):
    cells = torch.empty(0, dtype=torch.int64)
    while (missing := round(density * shape[0] * shape[1]) - len(cells)) > 0:
        cells = torch.cat([cells, torch.randint(shape[0] * shape[1], (missing,))]).unique()
    coo = torch.sparse_coo_tensor(torch.stack([cells // shape[1], cells % shape[1]]), torch.rand(len(cells), dtype=dtype), shape)
    return coo.coalesce().to_sparse(layout=getattr(torch, 'sparse_' + format))

def _from_scipy(matrix):
    entries = matrix.tocoo()
    coo = torch.sparse_coo_tensor(np.stack([entries.row, entries.col]), torch.from_numpy(entries.data), matrix.shape)
    return coo.coalesce().to_sparse(layout=getattr(torch, 'sparse_' + matrix.format))
)python";

} // namespace

std::string helpersFor(std::string_view code, Target target) {
    const std::string library = std::string(forAll) +
                                std::string(target == Target::MindSpore ? forMindSpore
                                            : target == Target::NumPy   ? forNumPy
                                                                        : forTorch) +
                                "\n";
    std::vector<std::string> unused;
    for (std::size_t at = 1, end = 0; (end = library.find("\n\n", at)) != std::string::npos; at = end + 2)
        unused.push_back(library.substr(at, end - at));
    std::string used;
    for (bool found = true; std::exchange(found, false);) {
        std::erase_if(unused, [&](const std::string& definition) {
            const std::size_t begin = definition.find('_');
            const std::string name = definition.substr(begin, definition.find_first_of("(:") - begin);
            const bool isNeeded = mentions(code, name) || mentions(used, name);
            used += isNeeded ? definition + "\n\n\n" : "";
            found = found || isNeeded;
            return isNeeded;
        });
    }
    return used;
}

} // namespace tensorscope
