#pragma once

#include "engine/tensor/layout.h"

namespace tensorscope {

/// The coordinates of up to `most` elements of the layout that lie at a storage offset.
std::vector<Shape> coordinatesAt(const Layout& layout, Index offset, std::size_t most);

enum class Light : std::uint8_t {
    Unlit,
    /// A candidate that was not taken, or an index.
    Faint,
    Strong,
};

/// The cells of one tensor that have a say in something. They are held as layouts over row-major
/// positions, so that a billion cost no more than one.
struct LitCells {
    std::vector<Layout> strong;
    std::vector<Layout> faint;

    void add(const Layout& positions, Light light);
    void add(const LitCells& more);
    Light at(Index position) const;
    /// The cell to show if there is room for only a few.
    std::optional<Index> anchor() const;
};

} // namespace tensorscope
