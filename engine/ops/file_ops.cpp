#include "engine/ops/file_ops.h"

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
    const auto file = openDataFile(
        pathOf(call), readOptionsOf(Registry::instance().op("load"), call.values(), call.context()));
    const std::string key = call.has("key") ? call.text("key") : "";
    const Loaded loaded =
        call.flag("text") ? file->loadAsText(key, call.context()) : file->load(key, call.context());
    if (const std::string remark = file->remark(call.context()); !remark.empty())
        call.environment().effects.push_back(
            {Effect::Kind::Remark,
             [text = call.text("file") + ": " + remark + "\n"](Context&) { return text; }});
    return Value::loaded(loaded);
}

/// As in pandas, but for True and False.
std::optional<Index> headerRowOf(const Value& header) {
    if (header.is<std::string>() && *header.as<std::string>() == "infer")
        return std::nullopt;
    if (header.is<None>() || header.is<bool>())
        return header.integer() == 1 ? 0 : TableOptions::noHeader;
    if (!header.is<BigInt>() || !fits(*header.as<BigInt>(), DType::UInt32))
        throw Error("header: it takes True, False or the number of a row, counted from 0");
    return static_cast<Index>(*header.as<BigInt>());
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
    std::vector<Argument> given = call.extras();
    const bool isTensorNamedWorkbook = !call["workbook"].is<bool>();
    if (isTensorNamedWorkbook)
        given.push_back({"workbook", call["workbook"]});
    for (const Argument& argument : given) {
        if (argument.keyword.empty() && given.size() > 1)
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
    const auto workbook = std::make_shared<std::string>();
    if (!isTensorNamedWorkbook && call.flag("workbook")) {
        options.workbook = "?"; // only the interpreter can tell, once the statement is through
        call.environment().wantedWorkbooks.push_back(workbook);
    }
    const std::filesystem::path path = pathOf(call);
    checkSavable(path, tensors, options);
    call.environment().effects.push_back(
        {Effect::Kind::Save, [path, tensors, options, workbook](Context& context) {
             SaveOptions complete = options;
             complete.workbook = *workbook;
             saveTensors(path, tensors, complete, context);
             return std::string();
         }});
    return {};
}

} // namespace

ReadOptions readOptionsOf(const Op& load, const std::vector<Value>& arguments, Context& context) {
    const auto given = [&](std::string_view name) -> const Value& { return arguments[load.position(name)]; };
    const auto text = [&](std::string_view name) {
        if (!given(name).is<std::string>())
            throw Error("{}: {}", name, Message("expected text in quotes, not {}", given(name).typeName()));
        return *given(name).as<std::string>();
    };
    ReadOptions options{.table = {.header = headerRowOf(given("header"))}};
    if (!given("raw").is<None>())
        options.raw = toBool(given("raw"), context);
    if (!given("delimiter").is<None>())
        options.table.delimiter = delimiterFrom(text("delimiter"));
    if (!given("encoding").is<None>())
        options.table.encoding = text("encoding");
    if (const Value& skipped = given("skiprows"); skipped.items() != nullptr)
        options.table.skippedLines = toIndices(skipped, context);
    else if (!skipped.is<None>())
        options.table.skippedAtTop = toIndex(skipped, context);
    return options;
}

void addFileOps(Registry& registry) {
    registry.beginGroup("File", {Trait::AnyDType});
    registry.add({"load",
                  "file: text, key: text = None, text: flag = False, raw: any = None, delimiter: text = "
                  "None, header: any = 'infer', skiprows: any = None, encoding: text = None",
                  "An array, a sparse matrix or a table of strings or records from a file. Only the parts "
                  "that are looked at are read.",
                  "",
                  {"load(*)", "np.load(file)"},
                  load,
                  {Trait::Loads}});
    registry.add({"save",
                  "file: text, overwrite: flag = False, append: flag = False, compression: text = None, "
                  "chunks: integers = None, attrs: any = None, workbook: any = False",
                  "Writes tensors to a file.",
                  "",
                  {"save(file, ..., overwrite, append, compression, chunks, attrs, workbook)"},
                  save,
                  {Trait::Saves}});
}

} // namespace tensorscope
