#pragma once

// Numbers that lie one after another in a file, or in a part of it.

#include "engine/eval/node.h"
#include "engine/io/source_file.h"

namespace tensorscope {

/// A run of bytes that can be read anywhere.
struct Bytes {
    FileVersion file;
    /// Tells it from the file's other runs.
    Key identity;
    Index size;
    std::function<void(Index position, std::span<std::byte> into, Context&)> read;
};

struct Extent {
    Index start;
    Index size;
};

Bytes bytesOf(const SourcePtr& file);

/// Parts of other bytes, joined.
Bytes bytesIn(const Bytes& whole, std::vector<Extent> parts);
/// Bytes that can only be made all at once, as by decompressing. That happens when they are first read.
Bytes bytesMadeWhole(const FileVersion& file, const Key& identity, Index size,
                     std::function<void(Buffer&, Context&)> make);

/// How a file holds one number.
struct StoredNumber {
    enum class Encoding : std::uint8_t {
        Plain,
        LongDouble,
        Float8E4M3,
        Float8E5M2,
        Float8E4M3Fnuz,
        Float8E5M2Fnuz,
        Float8E8M0
    };

    /// What it is read as.
    DType dtype;
    Encoding encoding = Encoding::Plain;
    bool bigEndian = false;

    Index size() const;
    std::string name() const;
    /// `stored` is spoiled. For a plain encoding, `out` is the same memory.
    void decode(std::span<std::byte> stored, std::byte* out) const;
};

/// A row-major array. The caller has checked that the bytes hold it.
View rawArray(const Bytes& bytes, Index start, const StoredNumber& number, const Shape& shape);
/// A (records, perRecord) array whose rows lie `recordBytes` apart.
View rawField(const Bytes& bytes, Index start, const StoredNumber& number, Index records, Index perRecord,
              Index recordBytes);

/// Writes the view's elements in row-major order.
void writeRaw(const RawFile& file, Index start, const View& view, Context& context);

} // namespace tensorscope
