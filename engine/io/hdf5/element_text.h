#pragma once

#include "engine/eval/buffer.h"
#include "engine/io/hdf5/api.h"
#include "engine/tensor/scalar.h"
#include "engine/values/table.h"

#include <map>

namespace tensorscope::h5 {

/// Reads elements of any type, and gives their text.
class ElementText {
public:
    /// References are looked up in the file of `location`, which must outlive it.
    ElementText(hid_t stored, hid_t location);

    hid_t memoryType() const { return *memoryType_; }
    Index size() const { return static_cast<Index>(H5Tget_size(*memoryType_)); }
    bool isRecord() const { return class_ == H5T_COMPOUND && !dtype_; }
    std::vector<CellSource::Column> columns() const;

    /// Calls `read` to fill `count` elements of the memory type, and then `use` with them.
    void withElements(Index count, const std::function<void(std::byte*)>& read,
                      const std::function<void(const std::byte*)>& use) const;
    /// One for each column.
    std::vector<std::string> cells(const std::byte* element) const;
    /// As Python would write the element.
    std::string literal(const std::byte* element) const;
    void addLeaves(const std::byte* element, Leaves& leaves) const;

private:
    std::string text(const std::byte* element) const;
    std::string stringAt(const std::byte* element) const;
    std::string listAt(const std::byte* first, const Shape& shape) const;

    hid_t location_;
    H5T_class_t class_;
    std::optional<DType> dtype_;
    Id memoryType_;
    /// A record's fields, or the one type of an array's items.
    std::vector<ElementText> inner_;
    std::string fieldName_;
    std::map<BigInt, std::string> enumNames_;
};

/// The path that a reference leads to; empty if it leads nowhere.
std::string referencedPath(hid_t location, H5R_type_t kind, const void* reference);

} // namespace tensorscope::h5
