#pragma once

#include "engine/kernels/meaning.h"
#include "engine/tensor/dtype.h"
#include "engine/tensor/layout.h"

#include <cstddef>

namespace tensorscope {

/// Folds elements into states, which lie one after another. See reducer_loops.h for making one.
struct Reducer {
    /// `position` counts the reduced elements that came before these.
    using Fold = void (*)(std::byte* states, Index stateCount, const std::byte* elements, Index length,
                          Index position);

    std::string_view name;
    Meaning meaning;
    DType result;
    Index stateSize;
    /// Whether the result depends on positions, as argmax's does.
    bool positional;
    void (*start)(std::byte* states, Index stateCount);
    /// The elements are `stateCount` rows of `length`.
    Fold foldRows;
    /// The elements are `length` rows of `stateCount`.
    Fold foldColumns;
    void (*merge)(std::byte* states, const std::byte* later, Index stateCount);
    void (*finish)(const std::byte* states, Index stateCount, Index length, std::byte* out);

    /// Each is written as Kernel::openCl is.
    struct OpenClForm {
        /// Of two states; for a positional reducer, whether the value b beats a.
        std::string_view combine;
        /// The state of one element.
        std::string_view stateOf = "a";
        /// From the state and the length.
        std::string_view result = "a";
    };
    OpenClForm openCl;
};

} // namespace tensorscope
