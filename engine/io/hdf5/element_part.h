#pragma once

#include "engine/io/hdf5/api.h"

namespace tensorscope::h5 {

/// The names that lead to a field through nested records; empty for the whole element.
using FieldPath = std::vector<std::string>;

/// A field of each element. Arrays on the way there become further axes, as in h5py.
class ElementPart {
public:
    ElementPart(hid_t stored, const FieldPath& fields);

    /// Never an array.
    hid_t type() const { return *type_; }
    const Shape& shape() const { return shape_; }
    /// The type that reads only this part, as `memoryType` and without gaps.
    Id enclosing(hid_t memoryType) const;

private:
    struct Level {
        /// One of the two.
        std::string field;
        Shape array;
    };

    Id type_;
    Shape shape_;
    std::vector<Level> levels_;
};

} // namespace tensorscope::h5
