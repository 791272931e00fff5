#include "engine/io/formats.h"
#include "engine/ops/registry.h"
#include "engine/values/conversion.h"

namespace tensorscope {
namespace {

std::filesystem::path pathOf(const Call& call) {
    return call.environment().folder / call.text("file");
}

Value load(const Call& call) {
    const Stored stored =
        openDataFile(pathOf(call))->load(call.has("key") ? call.text("key") : "", call.context());
    if (const View* view = std::get_if<View>(&stored))
        return Tensor(*view, Family::NumPy);
    return std::get<Sparse>(stored);
}

Value save(const Call& call) {
    std::vector<NamedTensor> tensors;
    for (const Argument& argument : call.extras()) {
        if (argument.keyword.empty() && call.extras().size() > 1)
            throw Error("several tensors each need a name, as in save(file, x=x, y=y)");
        const Sparse* sparse = argument.value.sparse();
        tensors.push_back(
            {argument.keyword.empty() ? "data" : argument.keyword,
             sparse != nullptr ? Stored(*sparse) : Stored(toView(argument.value, Family::NumPy))});
    }
    SaveOptions options;
    if (call.flag("overwrite") && call.flag("append"))
        throw Error("choose either overwrite or append");
    options.existing = call.flag("overwrite") ? SaveOptions::Existing::Overwrite
                       : call.flag("append")  ? SaveOptions::Existing::Append
                                              : SaveOptions::Existing::Refuse;
    options.compress = call.has("compression") && call.choice("compression", {"gzip"}) == 0;
    const std::filesystem::path path = pathOf(call);
    checkSavable(path, tensors, options);
    call.environment().effects.push_back({Effect::Kind::Save, [path, tensors, options](Context& context) {
                                              saveTensors(path, tensors, options, context);
                                              return std::string();
                                          }});
    return {};
}

} // namespace

void addFileOps(Registry& registry) {
    registry.beginGroup("File");
    registry.add({"load",
                  "file: text, key: text = None",
                  "An array or sparse matrix from a file. Only the parts that are looked at are read.",
                  "",
                  {"load(*)", "np.load(file)"},
                  load});
    registry.add({"save",
                  "file: text, overwrite: flag = False, append: flag = False, compression: text = None",
                  "Writes tensors to a file.",
                  "",
                  {"save(file, ..., overwrite, append, compression)"},
                  save});
}

} // namespace tensorscope
