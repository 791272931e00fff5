#include "engine/io/archive.h"
#include "engine/io/csv_table.h"
#include "engine/io/format_list.h"
#include "engine/io/text_writer.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_set>

namespace tensorscope {
namespace {

using CsvPtr = std::shared_ptr<const CsvTable>;

/// Distinct, and as NumPy names fields where the header does not.
std::vector<CellSource::Column> columnsOf(const CsvTable& csv) {
    const std::vector<std::string>& names = csv.layout().names();
    std::vector<CellSource::Column> columns;
    std::unordered_set<std::string> taken;
    for (Index i = 0; i < csv.width(); ++i) {
        std::string name = names.empty() || names[i].empty() ? "f" + toText(i) : names[i];
        while (!taken.insert(name).second)
            name += "_" + toText(i);
        columns.push_back({name, !csv.dtype(i)});
    }
    return columns;
}

Loaded loadColumn(const CsvPtr& csv, Index column, Context& context);

/// All columns as records, or one as strings.
class CsvCells final : public CellSource {
public:
    explicit CsvCells(const CsvPtr& csv, std::optional<Index> column = {})
        : CellSource({csv->height()}, column ? "string" : "record",
                     column ? std::vector<Column>(1, {"", true}) : columnsOf(*csv),
                     Key::digest(csv->key(), column.value_or(-1))),
          csv_(csv), first_(column.value_or(0)) {}

    std::vector<std::string> cellsAt(std::span<const Index> positions, Context& context) const override {
        std::vector<std::string> cells;
        for (const Index row : positions) {
            context.checkpoint();
            std::vector<std::string> all = csv_->cellsOfRow(row);
            cells.append_range(std::span(all).subspan(first_, columns.size()));
        }
        return cells;
    }

    /// A column that a stray word keeps from being one of numbers still has numbers to compare.
    std::vector<Leaves> leavesAt(std::span<const Index> positions, Context& context) const override {
        std::vector<Leaves> rows = CellSource::leavesAt(positions, context);
        for (Leaves& row : rows)
            for (const auto [i, leaf] : std::views::enumerate(row))
                if (const auto number =
                        parseNumber(std::get<std::string>(leaf), csv_->layout().decimalMark());
                    number && csv_->layout().isNumeric(first_ + i) && std::abs(number->value.real) < 0x1p53)
                    leaf = Scalar(number->kind == Kind::Complex ? DType::Complex128 : DType::Float64,
                                  number->value);
        return rows;
    }

    bool ignoresCase() const override { return true; }

    Loaded field(std::size_t column, Context& context) const override {
        return loadColumn(csv_, static_cast<Index>(column), context);
    }

private:
    CsvPtr csv_;
    Index first_;
};

Loaded loadColumn(const CsvPtr& csv, Index column, Context& context) {
    if (const std::optional<Message>& fault = csv->fault(column))
        throw Error("{}. Load the column with text=True to see its cells", *fault);
    if (!csv->dtype(column))
        return tableOf(std::make_shared<CsvCells>(csv, column));
    const View numbers = csv->numbers(column, 1, csv->dtype(column).value(), context);
    return numbers.with(numbers.layout.selected(1, 0));
}

PythonReader loadtxtCall(const CsvTable& csv, const std::string& encoding, Index firstColumn, Index count,
                         DType dtype) {
    const char separator = csv.layout().separator();
    const Index first = csv.layout().columnNumber(firstColumn) - 1;
    return {PythonReader::Kind::TextTable,
            std::format("np.{}, delimiter={}, skiprows={}, usecols=range({}, {}), encoding={}", toText(dtype),
                        separator == ' ' ? "None" : pythonLiteral({&separator, 1}), csv.linesAbove(), first,
                        first + count, pythonLiteral(encoding.empty() ? "utf-8-sig" : encoding))};
}

FollowUp showAsText() {
    return {Message("Show the cells as text"), "load({source}, text=True)"};
}

/// A matrix if all columns hold numbers, else records.
Item wholeItem(const CsvPtr& csv, const std::string& fileName) {
    Item item{tableEntry("", {csv->height()}, "record")};
    item.loadAsText = [csv](Context&) { return tableOf(std::make_shared<CsvCells>(csv)); };
    item.load = item.loadAsText;
    std::optional<Message> fault;
    bool hasTextColumn = false;
    for (Index i = csv->width() - 1; i >= 0; --i) {
        fault = csv->fault(i) ? csv->fault(i) : fault;
        hasTextColumn = hasTextColumn || (!csv->dtype(i) && !csv->fault(i));
    }
    if (fault)
        item.entry.note = fault->text();
    if (fault && !hasTextColumn) {
        item.load = [=](Context&) -> Loaded {
            throw Error("cannot read '{}' as numbers: {}. Pass text=True to see its cells", fileName, *fault);
        };
        item.details.followUps = {showAsText()};
    } else if (const std::optional<DType> dtype = csv->commonDType()) {
        const bool isVector = csv->width() == 1;
        item.entry =
            denseEntry("", isVector ? Shape{csv->height()} : Shape{csv->height(), csv->width()}, *dtype);
        item.load = [=](Context& context) {
            return isVector ? loadColumn(csv, 0, context) : csv->numbers(0, csv->width(), *dtype, context);
        };
    }
    return item;
}

std::vector<Details::Line> textsLeftOut(const CsvTable& csv) {
    constexpr std::size_t mostShown = 100;
    const TextLines& lines = csv.layout().lines();
    std::vector<Details::Line> texts;
    for (const std::size_t start : csv.linesLeftOut() | std::views::take(mostShown))
        texts.push_back({lines.lineNumber(start), std::string(trimmed(lines.lineAt(start)))});
    return texts;
}

std::string remarkOnLeftOut(const CsvTable& csv) {
    constexpr std::size_t mostNamed = 8;
    const std::size_t count = csv.linesLeftOut().size();
    Shape numbers;
    for (const std::size_t start : csv.linesLeftOut() | std::views::take(mostNamed))
        numbers.push_back(csv.layout().lines().lineNumber(start));
    if (count > mostNamed)
        return Message("lines {} and {} more are left out", joinedNumbers(numbers, ", "), count - mostNamed)
            .text();
    if (count > 1)
        return Message("lines {} are left out", joinedNumbers(numbers, ", ")).text();
    return count == 1 ? Message("line {} is left out", numbers.front()).text() : "";
}

Contents readCsv(const SourcePtr& file, Context& context) {
    CsvPtr csv;
    try {
        csv = std::make_shared<const CsvTable>(*file, context);
    } catch (const Error& error) {
        throw Error("cannot read '{}': {}", file->name(), error.message());
    }
    const TableOptions& options = file->options().table;
    const bool isPlain = csv->isPlain() && std::ranges::all_of(options.skippedLines, [&](Index line) {
                             return line < csv->linesAbove();
                         });
    Contents contents{.items = {wholeItem(csv, file->name())},
                      .ignoresCase = true,
                      .isSnapshot = true,
                      .remark = remarkOnLeftOut(*csv)};
    std::vector<Item>& items = contents.items;
    items.front().details.linesLeftOut = textsLeftOut(*csv);
    if (items.front().entry.note.empty())
        items.front().entry.note = contents.remark;
    if (const std::optional<DType> common = csv->commonDType(); isPlain && common)
        items.front().details.pythonReader = loadtxtCall(*csv, options.encoding, 0, csv->width(), *common);
    if (csv->layout().names().empty() && !items.front().entry.isTable)
        return contents;
    items.front().entry.listsItsFields = true;
    for (Index i = 0; const CellSource::Column& column : columnsOf(*csv)) {
        const std::optional<DType> dtype = csv->dtype(i);
        Item& item = items.emplace_back(Item{dtype ? denseEntry(column.name, {csv->height()}, *dtype)
                                                   : tableEntry(column.name, {csv->height()}, "string")});
        item.load = [csv, i](Context& later) { return loadColumn(csv, i, later); };
        item.loadAsText = [csv, i](Context&) { return tableOf(std::make_shared<CsvCells>(csv, i)); };
        item.entry.note = csv->fault(i) ? csv->fault(i).value().text() : "";
        if (csv->fault(i))
            item.details.followUps = {showAsText()};
        if (isPlain && dtype)
            item.details.pythonReader = loadtxtCall(*csv, options.encoding, i, 1, *dtype);
        ++i;
    }
    return contents;
}

bool isText(const SourceFile& file) {
    return !file.options().table.encoding.empty() ||
           std::ranges::none_of(file.plainHead(), [](unsigned char byte) { return byte < '\t'; });
}

void checkIsOneTable(const std::vector<NamedTensor>& tensors, const SaveOptions&) {
    for (const auto& [name, tensor] : tensors) {
        const View* view = std::get_if<View>(&tensor);
        if (view == nullptr)
            throw Error("a CSV file holds only dense tensors; save to .mtx, or call to_dense()");
        if (view->rank() > 2 || view->size() == 0)
            throw Error("a CSV file cannot hold a tensor of shape {}; reshape it, or save to .npy",
                        view->shape());
        if (tensors.size() > 1 && view->shape() != Shape{std::get<View>(tensors.front().tensor).size()})
            throw Error(
                "several tensors in a CSV file are its columns, and so must be vectors of one length; "
                "'{}' has shape {}",
                name, view->shape());
    }
}

void writeCsv(const std::filesystem::path& path, std::string_view extension,
              const std::vector<NamedTensor>& tensors, const SaveOptions&, Context& context) {
    const char separator = extension.starts_with(".tsv") ? '\t' : ',';
    std::vector<std::string> names; // of variables, which need no quotes and are no formulas
    std::vector<View> blocks;
    for (const auto& [name, tensor] : tensors) {
        View view = std::get<View>(tensor);
        while (view.rank() < 2)
            view.layout = view.layout.withNewAxis(view.rank());
        names.push_back(name);
        blocks.push_back(view);
    }
    writeRows(path, extension.ends_with(".gz"), names.size() > 1 ? joined(names, {&separator, 1}) + "\n" : "",
              blocks, separator, context);
}

} // namespace

Format csvFormat() {
    return {"CSV",   {".csv", ".tsv", ".csv.gz", ".tsv.gz"}, isText, openAs<readCsv>, checkIsOneTable,
            writeCsv};
}

} // namespace tensorscope
