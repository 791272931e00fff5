#include "engine/inspect/collection.h"

#include "engine/explain/formula.h"
#include "engine/io/formats.h"
#include "engine/tensor/number_text.h"

#include <map>

namespace tensorscope {
namespace {

std::string_view withoutSlashes(std::string_view path) {
    path.remove_prefix(std::min(path.find_first_not_of('/'), path.size()));
    return path.substr(0, path.find_last_not_of('/') + 1);
}

Finding comparePair(const Loadable* first, const Loadable* second, Tolerance tolerance, Context& context) {
    using enum Finding::Kind;
    Finding finding{first == nullptr    ? OnlyInSecond
                    : second == nullptr ? OnlyInFirst
                                        : Same,
                    (first != nullptr ? first : second)->name};
    try {
        finding.first = first != nullptr ? first->load(context) : Value();
        finding.second = second != nullptr ? second->load(context) : Value();
        if (finding.kind != Same)
            return finding;
        const bool areAlike = finding.first.isTensor() == finding.second.isTensor();
        if (finding.first.shape() == finding.second.shape() && areAlike)
            finding.comparison = compare(finding.first, finding.second, tolerance, context);
        finding.kind = finding.first.shape() != finding.second.shape()             ? Shape
                       : dtypeNameOf(finding.first) != dtypeNameOf(finding.second) ? DType
                       : finding.comparison.differing > 0                          ? Values
                                                                                   : Same;
    } catch (const Error& error) {
        finding.kind = finding.kind == Same ? Unreadable : finding.kind;
        finding.failure = error.what();
    }
    return finding;
}

} // namespace

std::string dtypeNameOf(const Value& tensorOrTable) {
    return tensorOrTable.isTensor() ? toText(tensorOrTable.dtype()) : tensorOrTable.table()->dtype();
}

std::vector<Loadable> loadablesOf(const std::filesystem::path& path, const std::string& key,
                                  Context& context) {
    const std::shared_ptr<const DataFile> file = openDataFile(path);
    const auto itemAt = [&](const std::string& own, std::string_view name) {
        return Loadable{own, std::string(name),
                        [file, own](Context& later) { return Value::loaded(file->load(own, later)); },
                        own.empty() || own == key};
    };
    const std::string_view group = withoutSlashes(key);
    if (!group.empty() && file->entryOf({key, key}, context).kind != Entry::Kind::Group) {
        file->load(key, context); // so that a wrong key is an error here
        return {itemAt(key, group)};
    }
    std::vector<Loadable> items;
    walk(
        *file, context,
        [&](const Entry& entry) {
            if (entry.kind != Entry::Kind::Group)
                items.push_back(
                    itemAt(entry.path, withoutSlashes(withoutSlashes(entry.path).substr(group.size()))));
        },
        key);
    return items;
}

std::vector<Loadable> numericFieldsOf(const Loadable& item, Context& context) {
    const Value value = item.load(context);
    std::vector<Loadable> fields;
    if (value.table() == nullptr || !value.table()->holdsRecords())
        return fields;
    for (const CellSource::Column& column : value.table()->columns()) {
        const Value field = Value::loaded(value.table()->field(column.name, context));
        const Loadable own{item.key, "[" + pythonLiteral(column.name) + "]",
                           [field](Context&) { return field; }};
        if (field.isTensor())
            fields.push_back(own);
        for (Loadable& inner : numericFieldsOf(own, context))
            fields.push_back({item.key, own.name + inner.name, std::move(inner.load)});
    }
    return fields;
}

std::string Finding::text() const {
    std::string values =
        comparison.differing == 0 ? Message("the values agree").text()
        : first.isTensor()
            ? Message(
                  "{} of {} values differ, by up to {} at {}: {} and {}", comparison.differing,
                  elementCount(first.shape()),
                  shortText(Scalar(tensorscope::DType::Float64, ComplexNumber{comparison.largestError}), 10),
                  comparison.place, comparison.first, comparison.second)
                  .text()
            : Message("{} of {} values differ, first at {}: {} and {}", comparison.differing,
                      elementCount(first.shape()), comparison.place, comparison.first, comparison.second)
                  .text();
    if (comparison.largestFiniteError > 0 && comparison.largestFiniteError < comparison.largestError)
        values = Message("{}; finite ones by up to {}", values,
                         shortText(Scalar(tensorscope::DType::Float64,
                                          ComplexNumber{comparison.largestFiniteError}),
                                   10))
                     .text();
    switch (kind) {
    case Kind::Same:
    case Kind::Values: return values;
    case Kind::DType:
        return Message("dtype {} → {}", dtypeNameOf(first), dtypeNameOf(second)).text() +
               (first.isTensor() == second.isTensor() ? "; " + values : "");
    case Kind::Shape: return Message("shape {} → {}", first.shape(), second.shape()).text();
    case Kind::OnlyInFirst: return Message("only in the first").text();
    case Kind::OnlyInSecond: return Message("only in the second").text();
    case Kind::Unreadable: break;
    }
    return Message("not compared: {}", failure).text();
}

void compareAll(const std::vector<Loadable>& first, const std::vector<Loadable>& second, Tolerance tolerance,
                Context& context, const std::function<void(const Finding&)>& report) {
    std::map<std::string_view, const Loadable*> unmatched;
    for (const Loadable& item : second)
        unmatched[first.size() == 1 && second.size() == 1 && (item.isLone || first.front().isLone)
                      ? first.front().name
                      : item.name] = &item;
    context.sequentialFor(std::ssize(first), [&](Index i) {
        const auto partner = unmatched.extract(first[i].name);
        report(comparePair(&first[i], partner ? partner.mapped() : nullptr, tolerance, context));
    });
    for (const auto& [name, item] : unmatched)
        report(comparePair(nullptr, item, tolerance, context));
}

} // namespace tensorscope
