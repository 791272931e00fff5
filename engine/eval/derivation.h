#pragma once

#include "engine/eval/node.h"
#include "engine/kernels/meaning.h"

namespace tensorscope {

/// How some elements of a node come about. Every input element that they depend on is listed.
struct Derivation {
    /// For a single element, how its terms combine.
    enum class Form : std::uint8_t {
        /// In a way that has no short formula.
        Opaque,
        Copy,
        /// `name(terms…)`, with one element in each term.
        Apply,
        /// `name` over all elements of one term.
        Fold,
        /// The sum of the products of two terms' elements.
        Dot,
    };

    Form form = Form::Opaque;
    std::string_view name = {};
    std::vector<View> terms = {};
    /// Elements that only decide which others are used, such as indices.
    std::vector<View> steering = {};
    /// Which of its results is meant, where a fold such as sorting gives several.
    Index place = 0;
    Meaning meaning = Meaning::Other;
};

/// The elements of `view` at the box's coordinates.
View within(const Box& box, const View& view);
/// As within, for a layout whose other axes are `extents` and `strides`, all of which are taken.
View withinAlong(const Box& box, const View& view, const Shape& extents, const Shape& strides);
bool isOneElement(const Box& box);
/// All of a storage, as a vector.
View wholeOf(const NodePtr& storage);

} // namespace tensorscope
