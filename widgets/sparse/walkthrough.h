#pragma once

#include "widgets/sparse/sparse_excerpt.h"

namespace tensorscope {

/// An algorithm on a small CSR matrix, one move at a time.
struct Walkthrough {
    enum class Topic : std::uint8_t {
        /// Dense to COO to CSR. The entries must be sorted and distinct.
        Conversion,
        /// Times the vector 1, 2, 3, …
        Product,
    };

    struct Frame {
        Scene scene;
        QString caption;
    };

    Topic topic;
    const SparseExcerpt& matrix;
    const AxisLabels& axes;
    QString name;

    Index moveCount() const;
    Frame draw(Index move, double width) const;
};

} // namespace tensorscope
