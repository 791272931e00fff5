#pragma once

#include "engine/explain/axis_label.h"
#include "widgets/drawing/excerpt.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// Tensors that share a storage, and the address of one cell: all that the Memory view draws.
class MemoryMap {
public:
    /// The subject is part 0, and its companions follow this one.
    static constexpr int storagePart = 1;

    struct Sharer {
        QString name;
        /// Its layout may reach outside the storage.
        View view;
        AxisLabels axes;
        Excerpt excerpt = {Window::fitting(view.shape())};
    };

    /// The subject comes first.
    explicit MemoryMap(std::vector<Sharer> sharers) : sharers_(std::move(sharers)) {}

    const Sharer& subject() const { return sharers_.front(); }
    Shape shapeOf(int part) const;
    /// Reads what there is to see around the spot. With `holdsStill`, lines of the storage that are
    /// on screen stay there. `width` counts characters, since fonts belong to the GUI thread.
    void focusOn(const Spot& spot, bool holdsStill, bool withBits, double width, Context& context);

    Scene draw(double width) const;
    QList<Paragraph> caption() const;

private:
    struct Address {
        std::size_t sharer;
        Shape coordinates;
    };

    Index itemBytes() const { return itemSize(subject().view.dtype()); }
    Index storageSize() const { return subject().view.node->size(); }
    /// In the subject's elements, which the storage is drawn in.
    Index offsetOf(const Sharer& sharer, const Shape& coordinates) const;
    /// The first cell, then the one reached after each axis.
    Shape waypoints() const;
    void readLines(bool holdsStill, double width, Context& context);
    Scene drawSharer(std::size_t number, double width) const;
    Paragraph sum() const;

    std::vector<Sharer> sharers_;
    std::vector<Excerpt> lines_;
    std::optional<Index> offset_;
    /// Nothing if the subject skips the element in focus.
    std::optional<Address> address_;
    std::optional<Scalar> value_;
    std::vector<Scalar> converted_;
};

} // namespace tensorscope
