#pragma once

// Strings, records, references and the like: shown and indexed, but not computed on.

#include "engine/sparse/sparse.h"
#include "engine/tensor/scalar.h"

#include <unordered_map>
#include <variant>

namespace tensorscope {

class Table;
using TablePtr = std::shared_ptr<const Table>;

/// What a file's object, or a field of a record, gives.
using Loaded = std::variant<View, Sparse, TablePtr>;

/// The numbers and strings of one element, in order and in full. Lists begin with their length, as a string.
using Leaves = std::vector<std::variant<Scalar, std::string>>;

/// The cells behind a table, read on request. Safe from any thread.
class CellSource {
public:
    struct Column {
        /// Empty unless the elements are records, of which each field is a column.
        std::string name;
        /// Whether its cells are strings, which print in quotes.
        bool isText = false;
    };

    CellSource(Shape extents, std::string typeName, std::vector<Column> fields, const Key& identity);
    virtual ~CellSource() = default;

    /// The cells of the elements at those row-major positions: one for each column, element by element.
    virtual std::vector<std::string> cellsAt(std::span<const Index> positions, Context& context) const = 0;
    /// For comparing, since a cell may be shortened. By default, they are the cells.
    virtual std::vector<Leaves> leavesAt(std::span<const Index> positions, Context& context) const;
    /// One column of records. Its shape starts with the source's.
    virtual Loaded field(std::size_t column, Context& context) const;
    /// For field names that people typed, as in a header.
    virtual bool ignoresCase() const { return false; }

    const Shape shape;
    /// "string", "record", "reference", …
    const std::string dtype;
    const std::vector<Column> columns;
    const Key key;

private:
    friend class Table;
    /// Of each name, since a CSV file may have many thousands.
    std::unordered_map<std::string_view, std::size_t> places_;
};

/// Some or all of a source's elements.
class Table {
public:
    explicit Table(std::shared_ptr<const CellSource> source);

    const Shape& shape() const { return positions_.shape(); }
    const std::string& dtype() const { return source_->dtype; }
    /// At least one.
    const std::vector<CellSource::Column>& columns() const { return source_->columns; }
    bool holdsRecords() const { return dtype() == "record"; }
    Key key() const { return Key::digest(source_->key, positions_.key()); }

    /// The text of a box: row-major, with one cell for each column of each element.
    std::vector<std::string> cells(const Shape& origin, const Shape& extent, Context& context) const;
    /// Of each element of a box.
    std::vector<Leaves> leaves(const Shape& origin, const Shape& extent, Context& context) const;
    /// Throws if there is none of that name.
    Loaded field(const std::string& name, Context& context) const;

    /// Where each element lies in the source. Index this, and pass the result to `at`.
    const View& positions() const { return positions_; }
    TablePtr at(View positions) const;

private:
    std::shared_ptr<const CellSource> source_;
    View positions_;
};

TablePtr tableOf(std::shared_ptr<const CellSource> source);

/// Nothing unless exactly one name matches.
std::optional<std::size_t> placeIgnoringCase(const std::string& name, const std::vector<std::string>& names);

/// As Python writes an element: a string in quotes, and the cells of a record as a tuple.
std::string elementText(std::span<const std::string> cells, const std::vector<CellSource::Column>& columns,
                        bool isRecord);
/// For bytes that mean nothing more: "0x00ff".
std::string hexText(std::span<const std::byte> bytes);
/// Items in nested square brackets; a long list is flat and cut short. `item` takes a row-major position.
std::string listText(const Shape& shape, const std::function<std::string(Index)>& item);

} // namespace tensorscope
