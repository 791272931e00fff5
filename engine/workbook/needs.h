// Which statements a result depends on.
#pragma once

#include "engine/workbook/evaluator.h"
#include "engine/workbook/workbook.h"

#include <set>

namespace tensorscope {

/// What one statement takes from those before it, and leaves for those after.
struct Footprint {
    /// `calls` and `outputs` are those of the statement's whole step.
    static Footprint of(const Step& step, const Statement& statement, std::span<const CallRecord> calls,
                        std::span<const NamedValue> outputs);
    /// Of no statement, but of reading those values by their names.
    static Footprint ofReading(std::span<const NamedValue> values);

    std::string code;
    std::set<std::string> binds, reads;
    /// The storages that it touches, and those that it assigns into.
    std::set<std::uint64_t> storages, written;
    bool draws = false, seeds = false, imports = false;
    /// Whether it is needed for its own sake. The last one always is.
    bool isWanted = false;
};

/// Each draw has a number in its stream, so the same random values need all draws since the seed.
enum class Randomness : std::uint8_t { SameSeed, SameValues };

/// For each, whether it is wanted, or those that are need its names, its writes or its seed.
std::vector<bool> neededAmong(std::span<const Footprint> footprints, Randomness randomness);

/// The text of a workbook that gives the same values as the last one does, with nothing else and no notes.
std::string workbookFor(std::span<const Footprint> footprints);

} // namespace tensorscope
