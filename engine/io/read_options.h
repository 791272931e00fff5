#pragma once

#include "engine/tensor/layout.h"

#include <optional>
#include <string>

namespace tensorscope {

/// What the user says about a text table. Whatever is left open is found from the text.
struct TableOptions {
    static constexpr Index noHeader = -1;

    /// A space stands for any run of blanks.
    std::optional<char> delimiter = {};
    /// Which of the rows that are not empty or skipped has the names, counted from 0.
    std::optional<Index> header = {};
    Index skippedAtTop = 0;
    /// Counted from 0.
    std::vector<Index> skippedLines = {};
    /// Empty for UTF-8.
    std::string encoding = {};

    bool operator==(const TableOptions&) const = default;
};

struct ReadOptions {
    /// Whether to leave netCDF's packed numbers as they are stored. Unless it is given, they are decoded in
    /// netCDF files, and in no others.
    std::optional<bool> raw = {};
    TableOptions table = {};

    bool operator==(const ReadOptions&) const = default;
};

/// Takes "\t" as two characters too, and pandas' "\s+".
char delimiterFrom(std::string_view text);

} // namespace tensorscope
