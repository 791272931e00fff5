#pragma once

#include "engine/eval/key.h"
#include "engine/support/error.h"
#include "engine/tensor/dtype.h"
#include "engine/tensor/layout.h"

namespace tensorscope {

/// A step that people often want after loading an object.
struct FollowUp {
    Message label;
    /// Python, in which {x} stands for the loaded array and {source} for the arguments of its `load`.
    std::string expression;
};

/// How exported code gets the same values. Each export target has the code for the kinds that it can read.
struct PythonReader {
    enum class Kind : std::uint8_t {
        None,
        Hdf5Dataset,
        Hdf5Sparse,
        NetCdfVariable,
        Npy,
        NpzMember,
        SparseNpz,
        MatrixMarket,
        Safetensors,
        Checkpoint,
        Image,
        TextTable,
    };

    Kind kind = Kind::None;
    /// Further arguments of the reading function, as Python.
    std::string arguments = {};
    /// Where Python would give another dtype than `load` does.
    std::optional<DType> castTo = {};
};

/// What there is to say about an object besides its Entry. Whatever does not apply is empty.
struct Details {
    struct Attribute {
        std::string name;
        /// Shortened if it is a long array.
        std::string text;
        /// Of all of it, where the text may be shortened.
        Key digest = {};
    };

    struct Line {
        Index number;
        std::string text;
    };

    std::vector<Attribute> attributes = {};
    /// "big-endian int16", "float8 e4m3", "enum of uint8 (RED = 0, GREEN = 1)".
    std::string storedType = {};
    /// What its numbers stand for, beyond their dtype: a unit of time, or an enum's names.
    std::string meaning = {};
    Shape chunks = {};
    /// "shuffle", "gzip", or "filter 32013" for one that has no name here.
    std::vector<std::string> filters = {};
    std::optional<Index> storedBytes = {};
    /// A path, or FILE::PATH.
    std::string linkTarget = {};
    /// One for each axis if any axis has a name.
    std::vector<std::string> axisNames = {};
    std::string matlabClass = {};
    Shape matlabSize = {};
    /// Of a text table: the first of its titles, units and comments.
    std::vector<Line> linesLeftOut = {};
    std::vector<FollowUp> followUps = {};
    PythonReader pythonReader = {};
};

} // namespace tensorscope
