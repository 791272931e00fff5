#include "widgets/forms/sparse_page.h"

#include "engine/eval/cpu_device.h"
#include "engine/sparse/convert.h"
#include "engine/sparse/entries.h"
#include "engine/tensor/number_text.h"
#include "engine/workbook/typed_data.h"
#include "widgets/common/labels.h"

#include <algorithm>

#include <QRegularExpression>

namespace tensorscope {
namespace {

/// As typedData, but an empty field is an empty array, and the outer axis is always there.
std::string arrayLiteral(std::string_view text, std::size_t leastRank) {
    std::string literal = text.empty() ? "[]" : typedData(text);
    while (!text.empty() && literal.find_first_not_of('[') < leastRank)
        literal.insert(0, "[").append("]");
    return literal;
}

/// The step's value, if it has one. Arrays in a form are small, so this is quick.
Value valueOf(const std::string& code) {
    Context context;
    const StepResult result = Interpreter({}, cpuDevice()).run(Step(code), context);
    return result.outputs.empty() ? Value() : result.outputs.back().value;
}

} // namespace

SparsePage::SparsePage() {
    addChoice("format", {"CSRTensor", "COOTensor", "RowTensor", "SparseTensor"});
    addText("shape", "4, 5");
    for (const char* array : {"indptr", "indices", "values"})
        addText(array, {});
    addDType("float32");
    setEntries({{0, 1, "5"}, {2, 0, "7"}, {2, 3, "3"}});
    connect(this, &Fields::changed, this, &SparsePage::follow);
}

QString SparsePage::hint() const {
    return tr(
        "Double-click cells of the matrix to add and remove entries, or type the arrays. A semicolon starts "
        "the next row of an array.");
}

std::string SparsePage::write(const std::string& name, Family) const {
    const auto array = [&](const char* field, std::size_t leastRank, const std::string& dtype) {
        const std::string literal =
            readField(field, [&](std::string_view text) { return arrayLiteral(text, leastRank); });
        const bool isFractional =
            literal.find_first_of(".eE") != std::string::npos && field != std::string_view("values");
        return "Tensor(" + literal + (dtype.empty() || isFractional ? ")" : ", " + dtype + ")");
    };
    const std::string shape = readField("shape", typedIntegers);
    const bool isLong = text("shape").contains(QRegularExpression("\\d{10}"));
    const std::string indexType = spelled(isLong ? DType::Int64 : DType::Int32, homeFamily);
    const bool hasCoordinates = format_ == "COOTensor" || format_ == "SparseTensor";
    const std::string indptr = format_ == "CSRTensor" ? array("indptr", 1, indexType) + ", " : "";
    const std::string indices = array("indices", hasCoordinates ? 2 : 1, indexType);
    const std::string values = array("values", format_ == "RowTensor" ? 2 : 1, dtypeArgument(homeFamily));
    return name + " = " + format_ + "(" + indptr + indices + ", " + values + ", (" + shape + "))";
}

std::optional<std::vector<SparsePage::Entry>> SparsePage::entries() const {
    try {
        const Value value = valueOf(write("s", homeFamily));
        if (value.sparse() == nullptr || value.shape().size() != 2)
            return std::nullopt;
        Context context;
        const SparseEntries stored(converted(*value.sparse(), SparseFormat::Coo), context);
        const auto places = stored.within({0, 0}, value.shape(), stored.matrix().entryCount());
        const Elements values = stored.valuesOf(places, context);
        std::vector<Entry> list;
        for (const auto& [number, row, column] : places)
            if (format_ != "RowTensor" || !values[number].isZero())
                list.push_back({row, column, briefText(values[number], allDigits)});
        return list;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void SparsePage::setEntries(std::vector<Entry> list) {
    lastValid_ = list;
    std::erase_if(list,
                  [&](const Entry& entry) { return entry.row >= shape_[0] || entry.column >= shape_[1]; });
    std::ranges::stable_sort(list, {}, [](const Entry& entry) { return std::pair(entry.row, entry.column); });
    std::vector<std::string> indptr, indices, values, denseRow;
    for (Index row = 0; format_ == "CSRTensor" && row <= shape_[0]; ++row)
        indptr.push_back(toText(std::ranges::lower_bound(list, row, {}, &Entry::row) - list.begin()));
    for (std::size_t i = 0; i < list.size(); ++i) {
        const auto& [row, column, value] = list[i];
        if (format_ != "RowTensor") {
            indices.push_back(format_ == "CSRTensor" ? toText(column) : toText(row) + " " + toText(column));
            values.push_back(value);
            continue;
        }
        denseRow.resize(shape_[1], "0");
        denseRow[column] = value;
        if (i + 1 == list.size() || list[i + 1].row != row) {
            indices.push_back(toText(row));
            values.push_back(joined(std::exchange(denseRow, {}), " "));
        }
    }
    setText("indptr", qt(joined(indptr, " ")));
    setText("indices", qt(joined(indices, format_ == "CSRTensor" || format_ == "RowTensor" ? " " : "; ")));
    setText("values", qt(joined(values, format_ == "RowTensor" ? "; " : " ")));
    setFieldVisible("indptr", format_ == "CSRTensor");
}

void SparsePage::follow(const QString& changedField) {
    constexpr Index longestRewritten = 10'000;
    if (changedField != "shape" && changedField != "format") {
        lastValid_ = entries().value_or(lastValid_);
        return;
    }
    format_ = typed("format");
    setFieldVisible("indptr", format_ == "CSRTensor");
    const Value shape = valueOf(typedIntegers(typed("shape")));
    const auto isSmall = [](const Value& extent) {
        return extent.integer().value_or(-1) >= 0 && extent.integer().value_or(-1) <= longestRewritten;
    };
    if (shape.items() == nullptr || shape.items()->size() != 2 ||
        !std::ranges::all_of(*shape.items(), isSmall))
        return;
    for (const std::size_t axis : {0, 1})
        shape_[axis] = static_cast<Index>((*shape.items())[axis].integer().value_or(0));
    setEntries(lastValid_);
}

void SparsePage::toggle(Index row, Index column) {
    std::optional<std::vector<Entry>> list = entries();
    if (!list || row >= shape_[0] || column >= shape_[1])
        return;
    if (std::erase_if(*list,
                      [&](const Entry& entry) { return entry.row == row && entry.column == column; }) == 0)
        list->push_back({row, column, toText(list->size() + 1)});
    setEntries(*list);
    emit changed("values");
}

} // namespace tensorscope
