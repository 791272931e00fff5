#pragma once

#include "engine/eval/buffer.h"
#include "engine/io/source_file.h"
#include "engine/io/text_table.h"
#include "engine/io/written_number.h"
#include "engine/support/error.h"
#include "engine/values/table.h"

namespace tensorscope {

/// A CSV file in memory: its text, and the numbers in it.
class CsvTable {
public:
    CsvTable(const SourceFile& file, Context& context);

    Index height() const { return std::ssize(starts_); }
    Index width() const { return layout_.width(); }
    const TextTable& layout() const { return layout_; }
    const Key& key() const { return key_; }

    /// Nothing for a column with text in it.
    std::optional<DType> dtype(Index column) const { return columns_[column].dtype(); }
    /// The dtype that holds every column exactly, if there is one.
    std::optional<DType> commonDType() const;
    /// Why a column that seemed to hold numbers cannot be read as numbers.
    const std::optional<Message>& fault(Index column) const { return columns_[column].fault; }
    /// Whether np.loadtxt reads the same from the rows of data, given the separator.
    bool isPlain() const;
    Index linesAbove() const { return linesAbove_; }
    /// Where they start.
    const std::vector<std::size_t>& linesLeftOut() const { return leftOut_; }

    /// A (height, count) matrix.
    View numbers(Index firstColumn, Index count, DType dtype, Context& context) const;
    std::vector<std::string> cellsOfRow(Index row) const;

private:
    struct Column {
        Kind kind = Kind::Bool;
        BigInt lowest = 0, highest = 0;
        bool hasText = false;
        bool isPlain = true;
        std::optional<Message> fault = {};
        /// The first row with an integer that a double does not hold.
        std::optional<Index> firstRounded = {};

        std::optional<DType> dtype() const;
        bool fitsDouble() const;
        void merge(const Column& later);
    };

    void forEachPiece(Context& context, const std::function<void(Index first, Index end)>& visit) const;
    Message faultAt(Index row, Index column, const Message& cause) const;
    void refuseRounding();
    std::optional<WrittenNumber> unusualNumber(std::string_view cell) const;
    double survey(std::string_view cell, Index row, Index column, Column& facts) const;

    BufferPtr text_;
    TextTable layout_;
    Key key_;
    std::vector<std::size_t> starts_, leftOut_;
    Index linesAbove_ = 0;
    std::vector<Column> columns_;
    BufferPtr reals_;
};

} // namespace tensorscope
