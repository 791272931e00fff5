#pragma once

#include "engine/support/error.h"
#include "engine/tensor/layout.h"

namespace tensorscope {

/// A step that people often want after loading an object.
struct FollowUp {
    Message label;
    /// Python, in which {x} stands for the loaded array and {source} for the arguments of its `load`.
    std::string expression;
};

/// What there is to say about an object besides its Entry. Whatever does not apply is empty.
struct Details {
    struct Attribute {
        std::string name;
        /// Shortened if it is a long array.
        std::string text;
    };

    std::vector<Attribute> attributes;
    /// "big-endian int16", "float8 e4m3", "enum of uint8 (RED = 0, GREEN = 1)".
    std::string storedType;
    Shape chunks;
    /// "shuffle", "gzip", or "filter 32013" for one that has no name here.
    std::vector<std::string> filters;
    std::optional<Index> storedBytes;
    /// A path, or FILE::PATH.
    std::string linkTarget;
    /// One for each axis if any axis has a name.
    std::vector<std::string> axisNames;
    std::string matlabClass;
    Shape matlabSize;
    std::vector<FollowUp> followUps;
    /// For exported code: Python that gives the same values as a NumPy or SciPy array. {file} and
    /// {key} stand for the arguments of `load`, and the helpers are in export/helpers.cpp.
    std::string pythonReader;
};

} // namespace tensorscope
