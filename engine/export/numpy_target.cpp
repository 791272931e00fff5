// Ops without a recipe are written with their NumPy spelling. Sparse tensors become SciPy's.

#include "engine/export/target.h"
#include "engine/export/target_limits.h"

namespace tensorscope {
namespace {

std::string numPyDTypeCode(DType dtype) {
    if (dtype == DType::BFloat16)
        throw Error("NumPy has no bfloat16");
    return spelled(dtype, Family::NumPy);
}

Target::RecipeTable numPyRecipes() {
    // clang-format off
    return {
        {"shape dtype ndim", "[a:sparse] {a}.$"},
        {"size", "[a:sparse] {a}.nnz"},
        {"stride", "[s // {a}.itemsize for s in {a}.strides]"},
        {"is_contiguous", "{a}.flags.c_contiguous"},
        {"asnumpy from_numpy init_data", "{a}"},
        {"astype", "[a:sparse] {a}.astype({.dtype}){-dtype}"},
        {"transpose", "[a:sparse] {a}.T"},
        {"broadcast_to", "[shape:open] _broadcast_to({a}, {shape:tuple})"},
        {"rearrange", "! _rearrange({a}, {pattern}{...})"},
        {"squeeze", "_squeeze({a}, {axis:tuple})"},
        {"flatten_axes", "_flatten({a}, {start_dim}, {end_dim})"},
        {"contiguous", "[a:0] {a}"},
        {"pad_last_axes", "_pad_last_axes({a}, {padding:tuple}, {mode}, {value:any})"},
        {"diag_tensor", "np.diag({a}.ravel()).reshape({a}.shape * 2)"},
        {"split_by_size", "[size:number] np.split({a}, range({size}, {a}.shape[{axis}], {size}){axis?axis})"},
        {"split_by_size", "np.split({a}, np.cumsum({size})[:-1]{axis?axis})"},
        {"chunk", "_chunk({a}, {chunks}, {axis})"},
        {"gather_elements", "_gather_elements({a}, {axis}, {indices})"},
        {"masked_fill", "np.where({mask}, {.dtype}({value}), {a})"},
        {"one_hot", "np.moveaxis(np.where({a}[..., None] == np.arange({depth}), {on}, {off}), -1, {axis}).astype({.dtype})"},
        {"reciprocal", "1 / {a}"},
        {"rsqrt", "1 / np.sqrt({a})"},
        {"erf", "_erf({a})"},
        {"relu", "np.maximum({a}, 0)"},
        {"sigmoid", "1 / (1 + np.exp(-{a}))"},
        {"silu", "{a} / (1 + np.exp(-{a}))"},
        {"gelu", "{a} * (1 + _erf({a} / 2 ** 0.5)) / 2"},
        {"gelu_tanh", "_gelu_tanh({a})"},
        {"clip", "!~ np.clip({a}, {min:any}, {max:any})"},
        {"trunc_divide", "~ [result:inexact] np.trunc({a} / {b})"},
        {"trunc_divide", "~ ({a} - np.fmod({a}, {b})) // {b}"},

        {"rand", "np.random.random({.shape}).astype({.dtype}){-shape}{-dtype}"},
        {"randn", "np.random.standard_normal({.shape}).astype({.dtype}){-shape}{-dtype}"},
        {"bernoulli", "(np.random.random({a}.shape) < {p}).astype({.dtype})"},
        {"multinomial", "np.apply_along_axis(lambda w: np.random.choice(len(w), {count}, {replace}, w / w.sum()), -1, {a}.astype(np.float64)).astype({.dtype})"},
        {"initialized", "{init}({shape:tuple}).astype({.dtype}){-dtype}"},
        {"One", "np.ones"},
        {"Zero", "np.zeros"},
        {"Constant", "lambda shape: np.full(shape, {value})"},
        {"Normal", "lambda shape: np.random.normal({mean}, {sigma}, shape)"},
        {"Uniform", "lambda shape: np.random.uniform(-{scale}, {scale}, shape)"},
        {"TruncatedNormal", "lambda shape: scipy.stats.truncnorm.rvs(({a} - {mean}) / {sigma}, ({b} - {mean}) / {sigma}, {mean}, {sigma}, shape)"},
        {"XavierUniform", "_by_fan({gain}, 'fan_avg', uniform=True)"},
        {"XavierNormal", "_by_fan({gain}, 'fan_avg', uniform=False)"},
        {"HeUniform", "_by_fan(_he_gain({nonlinearity}, {negative_slope}), {mode}, uniform=True)"},
        {"HeNormal", "_by_fan(_he_gain({nonlinearity}, {negative_slope}), {mode}, uniform=False)"},
        {"VarianceScaling", "_by_fan({scale} ** 0.5, {mode}, uniform={distribution} != 'untruncated_normal')"},
        {"Orthogonal", "lambda shape: {gain} * _orthogonal(shape)"},
        {"Sparse", "lambda shape: np.random.normal(0, {sigma}, shape) * (np.random.random(shape).argsort(0) >= math.ceil({sparsity} * shape[0]))"},
        {"Identity", "lambda shape: np.eye(*shape)"},
        {"Dirac", "lambda shape: _dirac(shape, {groups})"},

        {"mean", "[result:integer] {a}.mean({axis?axis}{keepdims?keepdims}).astype({.dtype}){-dtype}"},
        {"max_with_index", "({a}.max({axis}{keepdims?keepdims}), {a}.argmax({axis}{keepdims?keepdims}))"},
        {"min_with_index", "({a}.min({axis}{keepdims?keepdims}), {a}.argmin({axis}{keepdims?keepdims}))"},
        {"max_with_index", "({a}.max(), np.int64(0))"},
        {"min_with_index", "({a}.min(), np.int64(0))"},
        {"argsort", "!# [descending=False] np.argsort({a}{axis?axis}, stable=True){-kind}{-stable}"},
        {"argsort", "# _sorted({a}, {axis}, {descending})[1]"},
        {"sort_with_index", "# _sorted({a}, {axis}, {descending})"},
        {"topk", "# _sorted({a}, {axis}, {largest}, range({k}))"},
        {"median_with_index", "_sorted({a}, {axis}, False, ({a}.shape[{axis}] - 1) // 2)"},
        {"median_with_index", "[keepdims=True] _sorted({a}, {axis}, False, [({a}.shape[{axis}] - 1) // 2])"},
        {"cumsum_method", "{a}.cumsum({axis:any}, {.dtype}){-dtype}"},
        {"unique_in_order", "# _unique_in_order({a})"},
        {"svd_values_first", "~ [compute_uv=False] np.linalg.svdvals({a}){-full_matrices}"},
        {"svd_values_first", "~ _svd_values_first({a}, {full_matrices})"},
        {"as_strided", "! np.lib.stride_tricks.as_strided({a}{shape?shape}{strides?strides}, writeable=False)"},

        {"einsum", "~ np.einsum({subscripts}, {tensors:spread}{optimize?optimize})"},
        {"softmax", "~ _softmax({a}, {axis})"},
        {"log_softmax", "~ _log_softmax({a}, {axis})"},
        {"layer_norm", "~ _layer_norm({a}, {normalized_shape:tuple}{weight?weight}{bias?bias}{eps?eps})"},
        {"conv2d", "~ _conv2d({a}, {weight}{bias?bias}{stride?stride}{pad_mode?pad_mode}{padding?padding}{dilation?dilation}{groups?groups})"},
        {"max_pool2d", "_max_pool2d({a}, {kernel_size}{stride?stride}{padding?padding}{dilation?dilation}{ceil_mode?ceil_mode})"},
        {"avg_pool2d", "~ _avg_pool2d({a}, {kernel_size}, {stride}{padding?padding}{ceil_mode?ceil_mode}{count_include_pad?count_include_pad})"},

        {"CSRTensor", "[values:1] scipy.sparse.csr_array(({values}, {indices}, {indptr}), {shape:tuple}, copy=True)"},
        {"CSCTensor", "scipy.sparse.csc_array(({values}, {indices}, {indptr}), {shape:tuple}, copy=True)"},
        {"COOTensor SparseTensor", "scipy.sparse.coo_array(({values}, tuple({indices}.T)), {shape:tuple}, copy=True)"},
        {"RowTensor", "_RowTensor({indices}, {values}, {shape:tuple})"},
        {"to_csr", "! scipy.sparse.csr_array({a})"},
        {"to_csc", "! scipy.sparse.csc_array({a})"},
        {"to_coo to_sparse_tensor", "! scipy.sparse.coo_array({a})"},
        {"to_row_tensor", "! ?SciPy has no such conversion"},
        {"to_dense", "{a}.toarray()"},
        {"indices", "[a:COOTensor] np.stack({a}.coords, 1).astype({.dtype})"},
        {"indices", "[a:SparseTensor] np.stack({a}.coords, 1).astype({.dtype})"},
        {"indptr indices", "{a}.$.astype({.dtype})"},
        {"values", "{a}.data"},
        {"coalesce", "_coalesced({a})"},
        {"sparse_rows", "{a}.tocsr()[{key:rows}]"},
        {"sparse_add", "~ [result:sparse] ({a} + {b}).asformat({a}.format)"},
        {"sparse_add", "~ [result:sparse] ({alpha} * {a} + {beta} * {b}).asformat({a}.format)"},
        {"sparse_subtract", "~ [result:sparse] ({a} - {b}).asformat({a}.format)"},
        {"sparse_add", "~ _dense({a}) + _dense({b})"},
        {"sparse_subtract", "~ _dense({a}) - _dense({b})"},
        {"sparse_multiply", "~ [a:sparse] ({a} * {b}).asformat({a}.format)"},
        {"sparse_multiply", "~ ({b} * {a}).asformat({b}.format)"},
        {"sparse_divide", "~ ({a} * (1 / _dense({b}))).asformat({a}.format)"},
        {"sparse_negative", "-{a}"},
        {"sparse_abs", "abs(_coalesced({a}))"},
        {"sparse_sum", "np.expand_dims({a}.sum({axis}), {axis}).astype({.dtype})"},
        {"sparse_sum", "np.asarray({a}.sum(), {.dtype})"},
        {"sparse_matmul", "~ [result:sparse] _coalesced(({a} @ {b}).tocsr())"},
        {"sparse_matmul", "~ {a} @ {b}"},
        {"sparse_random", "scipy.sparse.random_array({shape:tuple}, density={density}, format={format}, dtype={.dtype}){-dtype}"},

    };
    // clang-format on
}

} // namespace

const Target& numPyTarget() {
    static const auto* const target = new Target{
        .id = "numpy",
        .name = "NumPy",
        .family = Family::NumPy,
        .hasFamilySpellings = true,
        .syntax = {.prefix = "",
                   .dtype = numPyDTypeCode,
                   .cast = "astype",
                   .copy = "copy",
                   .contiguous = "np.asarray({}, order='C')",
                   .fromData = "np.array",
                   .fromArray = "",
                   .fromSparse = "",
                   .bareImports = [](std::string_view) { return std::string(); }},
        .habits = {.takesPlainData = true,
                   .takesInitializerNames = false,
                   .roundsIntegers = true,
                   .promotesBooleans = true,
                   .functionsPromote = true,
                   .narrowsPythonNumbers = false,
                   .indexesAsNumPy = true,
                   .assignsAsNumPy = true,
                   .arrayWritesDetach = false,
                   .updatesInPlace = true,
                   .reducesInDType = true,
                   .keepsEntriesAsGiven = true,
                   .hasGenerators = true,
                   .hasRecords = true,
                   .views = Target::Views::Exact},
        .limits = {refuseSparseHalves},
        .recipes = numPyRecipes(),
        .readers = commonReadersAnd(),
        .helpers = "export/numpy_helpers.py",
    };
    return *target;
}

} // namespace tensorscope
