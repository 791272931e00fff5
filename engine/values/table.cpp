#include "engine/values/table.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/index_math.h"
#include "engine/support/error.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace tensorscope {
namespace {

View allPositions(const Shape& shape) {
    return ramp(elementCount(shape)).with(Layout::rowMajor(shape));
}

} // namespace

CellSource::CellSource(Shape extents, std::string typeName, std::vector<Column> fields, const Key& identity)
    : shape(std::move(extents)), dtype(std::move(typeName)), columns(std::move(fields)), key(identity) {
    for (std::size_t place = 0; const Column& column : columns)
        places_.emplace(column.name, place++);
}

std::vector<Leaves> CellSource::leavesAt(std::span<const Index> positions, Context& context) const {
    const std::vector<std::string> cells = cellsAt(positions, context);
    return cells | std::views::chunk(columns.size()) | std::ranges::to<std::vector<Leaves>>();
}

Loaded CellSource::field(std::size_t, Context&) const {
    throw Error("only records have fields, but these elements are of type {}", dtype);
}

Table::Table(std::shared_ptr<const CellSource> source)
    : source_(std::move(source)), positions_(allPositions(source_->shape)) {}

std::vector<std::string> Table::cells(const Shape& origin, const Shape& extent, Context& context) const {
    if (elementCount(extent) == 0)
        return {};
    const Elements wanted = compute(positions_.with(positions_.layout.window(origin, extent)), context);
    return source_->cellsAt(wanted.as<Index>(), context);
}

std::vector<Leaves> Table::leaves(const Shape& origin, const Shape& extent, Context& context) const {
    const Elements wanted = compute(positions_.with(positions_.layout.window(origin, extent)), context);
    return source_->leavesAt(wanted.as<Index>(), context);
}

Loaded Table::field(const std::string& name, Context& context) const {
    if (!holdsRecords())
        return source_->CellSource::field(0, context);
    const auto exact = source_->places_.find(name);
    std::optional<std::size_t> place =
        exact != source_->places_.end() ? std::optional(exact->second) : std::nullopt;
    if (!place) {
        const auto names =
            columns() | std::views::transform(&CellSource::Column::name) | std::ranges::to<std::vector>();
        place = source_->ignoresCase() ? placeIgnoringCase(name, names) : std::nullopt;
        if (!place)
            throw Error("there is no field '{}' among {}", name, joined(names, ", ")).suggesting(name, names);
    }
    Loaded whole = source_->field(*place, context);
    if (positions_.key() == allPositions(source_->shape).key())
        return whole;
    const auto picked = [&](const View& view) {
        Shape records{elementCount(source_->shape)};
        records.insert(records.end(), view.shape().begin() + std::ssize(source_->shape), view.shape().end());
        return taken(reshaped(view, records), positions_, 0);
    };
    if (const TablePtr* inner = std::get_if<TablePtr>(&whole))
        return (*inner)->at(picked((*inner)->positions()));
    return picked(std::get<View>(whole));
}

TablePtr Table::at(View positions) const {
    const auto part = std::make_shared<Table>(*this);
    part->positions_ = std::move(positions);
    return part;
}

TablePtr tableOf(std::shared_ptr<const CellSource> source) {
    return std::make_shared<const Table>(std::move(source));
}

std::optional<std::size_t> placeIgnoringCase(const std::string& name, const std::vector<std::string>& names) {
    const std::string wanted = lowercase(name);
    if (std::ranges::count(names, wanted, lowercase) != 1)
        return std::nullopt;
    return std::ranges::find(names, wanted, lowercase) - names.begin();
}

std::string elementText(std::span<const std::string> cells, const std::vector<CellSource::Column>& columns,
                        bool isRecord) {
    std::vector<std::string> parts;
    for (const auto& [column, cell] : std::views::zip(columns, cells))
        parts.push_back(column.isText ? pythonLiteral(cell) : cell);
    return isRecord ? "(" + joined(parts, ", ") + (parts.size() == 1 ? ",)" : ")") : parts.front();
}

std::string hexText(std::span<const std::byte> bytes) {
    std::string text = "0x";
    for (const std::byte byte : bytes)
        text += std::format("{:02x}", std::to_integer<int>(byte));
    return text;
}

std::string listText(const Shape& shape, const std::function<std::string(Index)>& item) {
    constexpr Index mostItems = 200;
    if (shape.empty())
        return item(0);
    const Index count = elementCount(shape);
    const Shape inner = count > mostItems ? Shape() : Shape(shape.begin() + 1, shape.end());
    const Index each = elementCount(inner);
    std::vector<std::string> parts;
    for (Index first = 0; first < std::min(count, mostItems); first += each)
        parts.push_back(listText(inner, [&](Index i) { return item(first + i); }));
    return "[" + joined(parts, ", ") + (count > mostItems ? ", ...]" : "]");
}

} // namespace tensorscope
