// The first rows of a text table, from which its separator and its header are found. docs/files.md states the
// rules.
#pragma once

#include "engine/io/read_options.h"
#include "engine/io/text_lines.h"

#include <algorithm>
#include <functional>

namespace tensorscope {

struct SampleRow {
    enum class Content : std::uint8_t {
        Empty,
        /// "NA", which is NaN among numbers.
        Missing,
        /// "n.d.", "failed", "<0.1": no number, but no name either.
        NoValue,
        Number,
        Text,
    };

    std::size_t start;
    Cells cells = {};
    std::vector<Content> contents = {};
    /// It starts with #, which has been taken off its cells if a blank follows.
    bool hasHash = false;
    bool isComment = false;

    Index count(Content content) const { return std::ranges::count(contents, content); }
    Index filled() const { return std::ssize(cells) - count(Content::Empty); }
    /// The range of the cells that are not empty.
    std::size_t first() const;
    std::size_t end() const;
};

struct TableSample {
    /// A space stands for any run of blanks.
    char separator = ',';
    /// How many cells most rows have; 0 if the text is no table.
    std::size_t width = 0;
    /// Without the empty ones.
    std::vector<SampleRow> rows = {};
};

/// Throws if two separators are equally likely. `isKept` takes the start of a line.
TableSample sampleOf(const TextLines& lines, const TableOptions& options,
                     const std::function<bool(std::size_t)>& isKept);

} // namespace tensorscope
