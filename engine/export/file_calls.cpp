#include "engine/export/file_calls.h"

#include "engine/io/details.h"
#include "engine/io/formats.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

const Value& argumentOf(const CallRecord& call, std::string_view name) {
    return call.arguments[call.spelling->op->position(name)];
}

} // namespace

std::string writeLoad(const CallRecord& call, const CallArguments& arguments, const ScriptState& state) {
    const std::string& file = *argumentOf(call, "file").as<std::string>();
    const std::string* key = argumentOf(call, "key").as<std::string>();
    const Table* table = call.result.table();
    if (table != nullptr && (state.target() != Target::NumPy || !table->holdsRecords()))
        throw Error("it has no array for the elements of '{}', which are of type {}", file, table->dtype());
    const std::string reader =
        openDataFile(state.folder / file)->details(key != nullptr ? *key : "", state.context).pythonReader;
    if (reader.empty() || toBool(argumentOf(call, "text"), state.context) ||
        (reader.starts_with("_read_checkpoint") && state.target() != Target::MindSpore))
        throw Error("it cannot read '{}' as Tensorscope does; save the values to .h5 or .npz, and load those",
                    file);
    const std::string code = *arguments.filledIn(Recipe(reader + "{-key}{-text}"));
    return table != nullptr ? code : adoptedCode(code, call.result, state.target());
}

std::string writeSave(const CallRecord& call, const CallArguments& arguments) {
    for (const Argument& saved : call.extras) {
        const Sparse* sparse = saved.value.sparse();
        if (sparse != nullptr && (!sparse->isMatrix() || isHalf(sparse->dtype())))
            throw Error("it saves through SciPy, which has no {} of {} with shape {}",
                        className(sparse->format), sparse->dtype(), sparse->shape);
        if (saved.value.isTensor() && saved.value.dtype() == DType::BFloat16)
            throw Error("it saves through NumPy, which has no bfloat16; convert the tensor with astype");
    }
    const Format& format = formatForSaving(*argumentOf(call, "file").as<std::string>());
    const std::string options = (format.features & Format::Appending) != 0
                                    ? ", {append}, {compression:any}, {chunks:any}, {attrs:any}"
                                : (format.features & Format::Compression) != 0 ? ", {compression:any}"
                                                                               : "";
    return *arguments.filledIn(Recipe("_save_" + format.extensions.front().substr(1) +
                                      "({file}, {overwrite}" + options +
                                      "{...}){-append}{-compression}{-chunks}{-attrs}"));
}

std::string adoptedCode(const std::string& code, const Value& value, Target target) {
    if (const Sparse* sparse = value.sparse()) {
        const std::string array = "scipy.sparse." +
                                  (sparse->isCompressed() ? lowercase(shortName(sparse->format)) : "coo") +
                                  "_array(" + code + ")";
        return target == Target::NumPy ? array : "_from_scipy(" + array + ")";
    }
    const std::string tensor = target == Target::NumPy
                                   ? code
                                   : (target == Target::Torch ? "torch.from_numpy(" : "Tensor(") + code + ")";
    return value.dtype() == DType::BFloat16 ? castCode(tensor, DType::BFloat16, target) : tensor;
}

} // namespace tensorscope
