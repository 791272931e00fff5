#pragma once

// The DataFile of every format but HDF5: a flat list of arrays, or just one.

#include "engine/io/data_file.h"
#include "engine/io/details.h"
#include "engine/io/source_file.h"

namespace tensorscope {

struct Item {
    /// Its path is "" if it is what the file gives without a key.
    Entry entry;
    /// Null if it cannot be read; the entry's note then says why.
    std::function<Loaded(Context&)> load = {};
    Details details = {};
    std::function<TablePtr(Context&)> loadAsText = {};
};

struct Contents {
    std::vector<Item> items;
    std::vector<Details::Attribute> attributes = {};
    /// For keys that people typed, as in a header.
    bool ignoresCase = false;
    /// All of it has been read into memory, so later changes to the file do not matter.
    bool isSnapshot = false;
    std::string remark = {};
};

/// `read` runs once, when the file is first looked into.
std::shared_ptr<const DataFile> openArchive(const SourcePtr& file,
                                            Contents (*read)(const SourcePtr& file, Context& context));

/// For Format::open.
template <Contents (*Read)(const SourcePtr&, Context&)>
std::shared_ptr<const DataFile> openAs(const SourcePtr& file) {
    return openArchive(file, Read);
}

Entry denseEntry(const std::string& key, const Shape& shape, DType dtype);
Entry sparseEntry(SparseFormat format, const Shape& shape, DType dtype);
Entry tableEntry(const std::string& key, const Shape& shape, const std::string& dtype);

} // namespace tensorscope
