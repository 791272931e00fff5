// Ops without a recipe are written with their MindSpore spelling.

#include "engine/export/target.h"
#include "engine/export/target_limits.h"
#include "engine/workbook/code_text.h"
#include "engine/workbook/names.h"

namespace tensorscope {
namespace {

std::string importFrom(std::string_view module, std::string_view code,
                       const std::function<bool(const std::string&)>& isInModule) {
    std::vector<std::string> names = membersOf({});
    std::erase_if(names, [&](const std::string& name) { return !isInModule(name) || !mentions(code, name); });
    return names.empty() ? "" : "from " + std::string(module) + " import " + joined(names, ", ") + "\n";
}

bool isInitializer(const std::string& name) {
    const std::optional<Value> value = builtIn(name);
    const std::vector<const Spelling*> spellings =
        value && value->is<Symbol>() ? spellingsOf(*value->as<Symbol>()) : std::vector<const Spelling*>{};
    return name == "initializer" || (!spellings.empty() && spellings.front()->op->is(Trait::Initializer));
}

std::string bareImports(std::string_view code) {
    const auto isAtTop = [](const std::string& name) {
        return name.ends_with("Tensor") || name == "ops" || name == "set_seed";
    };
    return importFrom("mindspore", code, isAtTop) +
           importFrom("mindspore.common.initializer", code, isInitializer);
}

Target::RecipeTable mindSporeRecipes() {
    constexpr std::string_view awkwardForNonFinite =
        "divide floor_divide remainder fmod power maximum minimum equal not_equal less less_equal greater "
        "greater_equal";
    // clang-format off
    return {
        {"strides", "! tuple(s * {a}.itemsize for s in {a}.stride())"},
        {"shape", "! [a:RowTensor] {a}.dense_shape"},
        {"asnumpy from_numpy", "! {a}"},
        {"tensor asarray", "! [data:nested] _stack({data}, {.dtype}){-dtype}"},
        {"asarray", "[data:dense] {data}.astype({.dtype}){-dtype}"},
        {"asarray", "Tensor({data}, {.dtype}){-dtype}"},
        {"full", "[value:number] ops.full({shape:tuple}, {value}, dtype={.dtype}){-dtype}"},
        {"full", "Tensor({value}, {.dtype}).broadcast_to({shape:tuple}).copy(){-dtype}"},
        {"arange", "[result=empty] Tensor.from_numpy(np.arange({start}{stop?stop}{step?step}, dtype=ms.dtype_to_nptype({.dtype}))){-dtype}"},
        {"arange", "! [result:float64] Tensor(np.arange({start}{stop?stop}{step?step}), {.dtype}){-dtype}"},
        {"linspace", "Tensor(np.linspace({start}, {stop}, {num}{endpoint?endpoint}, dtype=ms.dtype_to_nptype({.dtype}))){-dtype}"},
        {"eye", "Tensor(np.eye({rows}{columns?M}, k={k}), {.dtype}){-dtype}"},
        {"astype", "[a:dense] {a}.astype({.dtype}){-dtype}{-copy}"},

        {"default_rng", "set_seed({seed})"},
        {"default_rng", "None"},
        {"rand randn", "ops.$({.shape}).astype({.dtype}){-shape}{-dtype}"},
        {"normal", "ops.randn({.shape}).astype({.dtype}) * {sigma} + {mean}{-shape}"},
        {"uniform", "! ops.rand({.shape}).astype({.dtype}) * ({high} - {low}) + {low}{-shape}"},
        {"randint", "ops.randint({low}, {high}, {.shape}, dtype={.dtype}){-shape}{-dtype}"},
        {"randint", "ops.randint(0, {low}, {.shape}, dtype={.dtype}){-shape}{-dtype}"},
        {"randint", "ops.randint({low}, {high} + {endpoint}, {.shape}, dtype={.dtype}){-shape}{-dtype}"},
        {"binomial", "(ops.rand(({n}, *{.shape})) < {p}).sum(0){-shape}"},
        {"permutation", "! [a:0] ops.shuffle(ops.arange({a:raw}))"},
        {"choice", "_choice({a:raw}, {shape:any}, {replace}, {p:any})"},
        {"initialized", "! initializer({init}, {shape:tuple}, {.dtype}).init_data(){-dtype}"},
        {"init_data", "! {a}"},

        {"reshape", "{a}.reshape({shape:tuple})"},
        {"reshape", "[order='F'] {a}.T.reshape({shape:tuple}[::-1]).T"},
        {"transpose", "[a:dense] {a}.permute({axes:tuple})"},
        {"transpose", "! [a:sparse] ?MindSpore cannot transpose a sparse tensor"},
        {"broadcast_to", "{a}.broadcast_to({shape:tuple})"},
        {"copy", "! {a}.copy(){-order}"},
        {"ravel flatten", "{a}.reshape(-1)"},
        {"ravel flatten", "[order='F'] {a}.T.reshape(-1)"},
        {"expand_dims", "[axis:several] _expand_dims({a}, {axis})"},
        {"rearrange", "! _rearrange({a}, {pattern}{...})"},
        {"flip", "+ ops.flip({a}, {axis:all})"},
        {"diagonal", "+ ops.diagonal({a}, {offset}, {axis1}, {axis2})"},
        {"sliding_window_view", "+ _through_numpy(np.lib.stride_tricks.sliding_window_view, {a}, {window}{axis?axis})"},
        {"view", "+ _through_numpy(np.ndarray.view, {a}.contiguous(), ms.dtype_to_nptype({.dtype})){-dtype}"},
        {"contiguous asfortranarray", "~+ {a}.contiguous(){-dtype}"},
        {"tile", "! ops.tile({a}, {reps:tuple})"},
        {"roll", "! _through_numpy(np.roll, {a}, {shift}{axis?axis})"},
        {"pad", "_through_numpy(np.pad, {a}, {width}{mode?mode}{value?constant_values})"},
        {"tril triu", "[a:1] ops.$({a}.broadcast_to({a}.shape * 2), {k})"},
        {"diag", "+ _through_numpy(np.diag, {a}{k?k})"},
        {"concat", "~ [axis=None] ops.concat([t.reshape(-1) for t in {tensors}])"},
        {"split", "ops.tensor_split({a}, {sections}{axis?axis})"},
        {"take", "{a}.reshape(-1)[{indices:long}]"},
        {"take", "! ops.gather({a}, {indices:long} % {a}.shape[{axis}], {axis})"},
        {"take_along_axis", "_through_numpy(np.take_along_axis, {a}, {indices}, {axis})"},
        {"where", "~ ops.where({condition:bool}, {a}, {b})"},
        // Its kernels for the CPU have their own answers for these values.
        {"sign", "[a:nonfinite] _through_numpy(np.$, {a})"},
        {"divide floor_divide remainder fmod", "[b:zero] _through_numpy(np.$, {a}, {b})"},
        {awkwardForNonFinite, "[a:nonfinite] _through_numpy(np.$, {a}, {b})"},
        {awkwardForNonFinite, "[b:nonfinite] _through_numpy(np.$, {a}, {b})"},
        {"conj_method", "[a:complex] ops.conj({a})"},
        {"conj_method", "{a}"},
        {"invert", "_invert({a})"},
        {"left_shift", "ops.bitwise_left_shift({a}, {b})"},
        {"right_shift", "ops.bitwise_right_shift({a}, {b})"},
        {"rint", "ops.round({a})"},
        {"angle", "_through_numpy(np.angle, {a})"},
        {"allclose", "~ bool(ops.isclose({a}, {b}{rtol?rtol}{atol?atol}{equal_nan?equal_nan}).all())"},
        {"array_equal", "~ {a}.shape == {b}.shape and bool(({a} == {b}).all())"},
        {"round", "!~ [result:inexact] [decimals=0] ops.round({a})"},
        {"round", "! _through_numpy(np.round, {a}{decimals?decimals})"},
        {"real imag", "+ ops.$({a})"},

        {"max min", "_through_numpy(np.$, {a}{axis?axis}{keepdims?keepdims})"},
        {"argmax argmin median nanmedian nanmax nanmin nanargmax nanargmin nanprod count_nonzero", "_through_numpy(np.$, {a}{axis?axis}{keepdims?keepdims})"},
        {"all any", "! [axis:several] _through_numpy(np.$, {a}, tuple({axis}){keepdims?keepdims})"},
        {"prod", "[axis:several] _through_numpy(np.prod, {a}, tuple({axis}){keepdims?keepdims})"},
        {"nanmean", "~ ops.nanmean({a}{axis?axis}{keepdims?keepdims})"},
        {"nonzero", "! ops.nonzero({a}).unbind(1)"},
        {"nan_to_num", "_through_numpy(np.nan_to_num, {a}{nan?nan}{posinf?posinf}{neginf?neginf})"},
        {"meshgrid", "_through_numpy(np.meshgrid, {tensors:spread}{indexing?indexing})"},
        {"std var", "[a:complex] _through_numpy(np.$, {a}{axis?axis}{keepdims?keepdims}{ddof?ddof})"},
        {"nanstd nanvar", "_through_numpy(np.$, {a}{axis?axis}{keepdims?keepdims}{ddof?ddof})"},
        {"cumsum cumprod", "~ [axis=None] ops.$({a}.reshape(-1), 0){-dtype}"},
        {"cumsum cumprod", "~ ops.$({a}, {axis}){-dtype}"},
        {"sort", "_through_numpy(np.sort, {a}{axis?axis}){-kind}{-stable}"},
        {"argsort", "_through_numpy(np.argsort, {a}{axis?axis}, stable=True){-kind}{-stable}"},
        {"unique", "_through_numpy(np.unique, {a}{index?return_index}{inverse?return_inverse}{counts?return_counts})"},

        {"einsum", "!~ _through_numpy(np.einsum, {subscripts}, {tensors:spread}){-optimize}"},
        {"dot outer inner", "~ _through_numpy(np.$, {a}, {b})"},
        {"tensordot", "~ _through_numpy(np.tensordot, {a}, {b}, {axes})"},
        {"trace", "~ ops.diagonal({a}, {offset}, {axis1}, {axis2}).sum(-1)"},
        {"norm", "~ _through_numpy(np.linalg.norm, {a}{ord?ord}{axis?axis}{keepdims?keepdims})"},
        {"solve", "~ _through_numpy(np.linalg.solve, {a}, {b})"},
        {"qr", "~ _through_numpy(np.linalg.qr, {a}{mode?mode})"},
        {"eigh eigvalsh", "~ _through_numpy(np.linalg.$, {a}{UPLO?UPLO})"},
        {"svd", "~ _through_numpy(np.linalg.svd, {a}{full_matrices?full_matrices}{compute_uv?compute_uv})"},

        {"layer_norm", "!~ _layer_norm({a}, {normalized_shape:tuple}{weight?weight}{bias?bias}{eps?eps})"},

        {"CSCTensor to_csc to_row_tensor to_sparse_tensor sparse_rows sparse_random", "! ?MindSpore has nothing like it"},
        {"sparse_multiply", "! [a:CSRTensor] [b:number] CSRTensor({a}.indptr, {a}.indices, {a}.values * {b}, {a}.shape)"},
        {"sparse_divide", "! [a:CSRTensor] [b:number] CSRTensor({a}.indptr, {a}.indices, {a}.values / {b}, {a}.shape)"},
        {"sparse_multiply", "! [a:COOTensor] [b:number] COOTensor({a}.indices, {a}.values * {b}, {a}.shape)"},
        {"sparse_divide", "! [a:COOTensor] [b:number] COOTensor({a}.indices, {a}.values / {b}, {a}.shape)"},
        {"sparse_multiply", "! [a:number] ?write the sparse tensor first"},
        {"sparse_matmul", "! [a:CSRTensor] [b:2] {a}.mm({b})"},
        {"sparse_matmul", "! ?MindSpore multiplies only a CSRTensor by a matrix"},

    };
    // clang-format on
}

} // namespace

const Target& mindSporeTarget() {
    static const auto* const target = new Target{
        .id = "mindspore",
        .name = "MindSpore",
        .family = Family::MindSpore,
        .hasFamilySpellings = true,
        .syntax = {.prefix = "",
                   .dtype = mindSporeRules().names.dtypeCode,
                   .cast = "astype",
                   .copy = "copy",
                   .contiguous = "{}.contiguous()",
                   .fromData = "Tensor",
                   .fromArray = "Tensor",
                   .fromSparse = "_from_scipy",
                   .bareImports = bareImports},
        .habits = {.takesPlainData = false,
                   .takesInitializerNames = true,
                   .roundsIntegers = false,
                   .promotesBooleans = false,
                   .functionsPromote = false,
                   .narrowsPythonNumbers = true,
                   .indexesAsNumPy = false,
                   .assignsAsNumPy = false,
                   .arrayWritesDetach = true,
                   .updatesInPlace = false,
                   .reducesInDType = false,
                   .keepsEntriesAsGiven = true,
                   .hasGenerators = false,
                   .hasRecords = false,
                   .views = Target::Views::Unsure},
        .limits = {refuseOrderingComplex, refuseNoAxes, refuseAxisOfScalar, refuseEmptyOperands,
                   refuseBoundsBeyondRange, refuseComparingSigns},
        .recipes = mindSporeRecipes(),
        .readers = commonReadersAnd({{PythonReader::Kind::Checkpoint, "_read_checkpoint({file}, {key})"}}),
        .helpers = "export/mindspore_helpers.py",
    };
    return *target;
}

} // namespace tensorscope
