#include "engine/export/file_calls.h"

#include "engine/io/details.h"
#include "engine/io/formats.h"
#include "engine/ops/file_ops.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

const Value& argumentOf(const CallRecord& call, std::string_view name) {
    return call.arguments[call.op().position(name)];
}

std::string passedTo(std::string_view function, const std::string& code) {
    return function.empty() ? code : std::string(function) + "(" + code + ")";
}

} // namespace

std::string writeLoad(const CallRecord& call, const CallArguments& arguments, const ScriptState& state) {
    const std::string& file = *argumentOf(call, "file").as<std::string>();
    const std::string* key = argumentOf(call, "key").as<std::string>();
    const Table* table = call.result.table();
    if (table != nullptr && (!state.target().habits.hasRecords || !table->holdsRecords()))
        throw Error("it has no array for the elements of '{}', which are of type {}", file, table->dtype());
    const PythonReader reader =
        openDataFile(state.folder / file, readOptionsOf(call.op(), call.arguments, state.context))
            ->details(key != nullptr ? *key : "", state.context)
            .pythonReader;
    const auto row = state.target().readers.find(reader.kind);
    if (row == state.target().readers.end() || toBool(argumentOf(call, "text"), state.context))
        throw Error("it cannot read '{}' as Tensorscope does; save the values to .h5 or .npz, and load those",
                    file);
    std::string code = arguments.codeFor(
        Recipe(std::string(row->second) + "{-key}{-text}{-raw}{-delimiter}{-header}{-skiprows}{-encoding}"));
    if (!reader.arguments.empty())
        code.insert(code.size() - 1, ", " + reader.arguments);
    if (reader.castTo)
        code = numPyTarget().castCode(code, *reader.castTo);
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
    const std::filesystem::path file = *argumentOf(call, "file").as<std::string>();
    if (extensionOf(file) == ".h5ad")
        throw Error("it saves through h5py, which does not make a file fit for AnnData; save to .h5");
    const Format& format = formatForSaving(file);
    // A script has no workbook to store, but a tensor may have that name.
    const std::string workbook =
        argumentOf(call, "workbook").is<bool>() ? "{-workbook}" : "{workbook?workbook}";
    const std::string options = (format.features & Format::Appending) != 0
                                    ? ", {append}, {compression:any}, {chunks:any}, {attrs:any}"
                                : (format.features & Format::Compression) != 0 ? ", {compression:any}"
                                                                               : "";
    return arguments.codeFor(Recipe("_save_" + format.extensions.front().substr(1) + "({file}, {overwrite}" +
                                    options + "{...}" + workbook +
                                    "){-append}{-compression}{-chunks}{-attrs}"));
}

std::string adoptedCode(const std::string& code, const Value& value, const Target& target) {
    if (const Sparse* sparse = value.sparse()) {
        const std::string array = "scipy.sparse." +
                                  (sparse->isCompressed() ? lowercase(shortName(sparse->format)) : "coo") +
                                  "_array(" + code + ")";
        return passedTo(target.syntax.fromSparse, array);
    }
    const std::string tensor = passedTo(target.syntax.fromArray, code);
    return value.dtype() == DType::BFloat16 ? target.castCode(tensor, DType::BFloat16) : tensor;
}

} // namespace tensorscope
