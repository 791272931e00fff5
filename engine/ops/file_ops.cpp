#include "engine/io/formats.h"
#include "engine/ops/registry.h"
#include "engine/values/conversion.h"

#include <algorithm>

namespace tensorscope {
namespace {

std::filesystem::path pathOf(const Call& call) {
    return call.environment().folder / call.text("file");
}

Value load(const Call& call) {
    const auto file = openDataFile(pathOf(call));
    const std::string key = call.has("key") ? call.text("key") : "";
    return Value::loaded(call.flag("text") ? file->loadAsText(key, call.context())
                                           : file->load(key, call.context()));
}

void readAttributes(const Value& pairs, SaveOptions& options) {
    const auto isPair = [](const Value& each) {
        return each.items() != nullptr && each.items()->size() == 2 &&
               each.items()->front().is<std::string>();
    };
    if (pairs.items() == nullptr || !std::ranges::all_of(*pairs.items(), isPair))
        throw Error("attrs is a list of names and values, as in attrs=[('units', 'm'), ('step', 100)]");
    for (const Value& pair : *pairs.items()) {
        const std::string& name = *pair.items()->front().as<std::string>();
        if (const Value& value = pair.items()->back(); value.is<std::string>())
            options.attributes.emplace_back(name, *value.as<std::string>());
        else
            options.attributes.emplace_back(name, toView(value, Family::NumPy));
    }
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
    if (call.has("chunks"))
        options.chunks = call.integers("chunks");
    if (call.has("attrs"))
        readAttributes(call["attrs"], options);
    options.workbook = call.environment().history;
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
    registry.beginGroup("File", {Trait::AnyDType});
    registry.add({"load",
                  "file: text, key: text = None, text: flag = False",
                  "An array, a sparse matrix or a table of strings or records from a file. Only the parts "
                  "that are looked at are read.",
                  "",
                  {"load(*)", "np.load(file)"},
                  load,
                  {Trait::Loads}});
    registry.add({"save",
                  "file: text, overwrite: flag = False, append: flag = False, compression: text = None, "
                  "chunks: integers = None, attrs: any = None",
                  "Writes tensors to a file.",
                  "",
                  {"save(file, ..., overwrite, append, compression, chunks, attrs)"},
                  save,
                  {Trait::Saves}});
}

} // namespace tensorscope
