#include "engine/eval/fused_program.h"

#include "engine/eval/buffer.h"
#include "engine/kernels/copy.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

/// A few strips of this size fit the fastest cache.
constexpr Index stripBytes = 4096;
/// Shorter rows are joined, since each pass through the program has a cost.
constexpr Index shortestRow = 128;
constexpr Index mostOperands = 3;

/// A leaf's elements for one box, as rows that are either consecutive or one value repeated.
class LeafRows {
public:
    LeafRows() = default;

    /// The axes from `firstInRow` on make a row.
    LeafRows(const View& leaf, const Box& box, Index firstInRow, Context& context)
        : itemSize_(itemSize(leaf.dtype())), region_(box.over(leaf.layout)), firstInRow_(firstInRow) {
        if (leaf.node->resident() != nullptr)
            data_ = leaf.node->resident() + std::exchange(region_.offset, 0) * itemSize_;
        else
            stage(false, [&](const Region& packed) { leaf.node->read(packed, context); });
        const auto inRow = std::span(region_.axes).subspan(firstInRow);
        repeats_ = std::ranges::all_of(inRow, [](const auto& axis) { return axis.stride == 0; });
        if (!repeats_ && !isConsecutive(inRow))
            stage(true, [&](const Region& packed) { copyRegion(data_, packed, itemSize_); });
    }

    const std::byte* strip(Index row, Index first, Index length) {
        const std::byte* start = data_;
        for (Index axis = firstInRow_ - 1; axis >= 0; row /= region_.axes[axis--].extent)
            start += row % region_.axes[axis].extent * region_.axes[axis].stride * itemSize_;
        if (!repeats_)
            return start + first * itemSize_;
        if (!copies_) // the first strip is the longest
            copies_ = std::make_unique<Buffer>(length * itemSize_);
        if (std::exchange(copied_, start) != start)
            fillElements(start, copies_->data(), copies_->size() / itemSize_, itemSize_);
        return copies_->data();
    }

private:
    static bool isConsecutive(std::span<const Region::Axis> axes) {
        for (Index axis = std::ssize(axes) - 1, stride = 1; axis >= 0; stride *= axes[axis--].extent)
            if (axes[axis].extent > 1 && axes[axis].stride != stride)
                return false;
        return true;
    }

    /// In one request for the whole box, which lets a source transpose or decompress in large pieces.
    template <class Read>
    void stage(bool repeatsInRows, const Read& read) {
        Region packed = region_;
        Index count = 1;
        for (Index axis = std::ssize(packed.axes) - 1; axis >= 0; count *= packed.axes[axis--].extent) {
            const bool isOnce = packed.axes[axis].stride == 0 && !(repeatsInRows && axis >= firstInRow_);
            packed.axes[axis].extent = isOnce ? 1 : packed.axes[axis].extent;
            packed.axes[axis].outStride = count * itemSize_;
            region_.axes[axis].stride = isOnce ? 0 : count;
        }
        auto buffer = std::make_unique<Buffer>(count * itemSize_);
        packed.out = buffer->data();
        read(packed);
        data_ = buffer->data();
        staged_ = std::move(buffer);
        region_.offset = 0;
    }

    Index itemSize_ = 0;
    Region region_;
    Index firstInRow_ = 0;
    const std::byte* data_ = nullptr;
    std::unique_ptr<Buffer> staged_;
    bool repeats_ = false;
    std::unique_ptr<Buffer> copies_;
    const std::byte* copied_ = nullptr;
};

const ElementwiseNode* asElementwise(const Node& node) {
    return dynamic_cast<const ElementwiseNode*>(&node);
}

} // namespace

FusedProgram::FusedProgram(const ElementwiseNode& root) : fusion_(root, asElementwise) {
    const std::vector<Fusion::Term>& terms = fusion_.terms();
    std::vector<Index> lastUse(terms.size(), 0);
    for (Index number = 0; number < std::ssize(terms); ++number)
        for (const Index operand : terms[number].operands)
            lastUse[operand] = number;
    std::vector<Index> vacant;
    for (Index number = 0; number < std::ssize(terms); ++number) {
        widestItem_ = std::max(widestItem_, itemSize(terms[number].dtype));
        if (vacant.empty())
            vacant.push_back(slotCount_++);
        slots_.push_back(vacant.back());
        vacant.pop_back();
        for (const Index operand : terms[number].operands) {
            if (lastUse[operand] == number) {
                vacant.push_back(slots_[operand]);
                lastUse[operand] = -1; // x * x names its operand twice
            }
        }
    }
}

Index FusedProgram::slotBytes(Index count) const {
    return slotCount_ * ceilDivide(count * widestItem_, 64) * 64;
}

template <class Load>
void FusedProgram::run(Index count, Buffer& slots, std::vector<const std::byte*>& data, std::byte* out,
                       const Load& load) const {
    const Index pitch = slots.size() / slotCount_;
    for (Index number = 0; const Fusion::Term& term : fusion_.terms()) {
        std::byte* target = number + 1 == std::ssize(data) ? out : slots.data() + slots_[number] * pitch;
        if (term.isLeaf()) {
            data[number] = load(number, target);
        } else {
            std::array<const std::byte*, mostOperands> operands{};
            std::ranges::transform(term.operands, operands.begin(), [&](Index i) { return data[i]; });
            term.kernel->loop(operands.data(), target, count);
            data[number] = target;
        }
        ++number;
    }
}

void FusedProgram::read(const Box& unordered, Context& context) const {
    const std::vector<Fusion::Term>& terms = fusion_.terms();
    if (terms.back().isLeaf()) {
        terms.back().leaf.node->read(unordered.over(terms.back().leaf.layout), context);
        return;
    }
    Box box = unordered;
    std::ranges::stable_sort(box.axes, std::greater{},
                             [](const Box::Axis& axis) { return std::abs(axis.outStride); });
    const Index rank = std::ssize(box.axes);
    const Index size = itemSize(terms.back().dtype);
    Region placed{0, std::vector<Region::Axis>(rank), box.out};
    bool direct = true;
    Index count = 1;
    for (Index axis = rank - 1; axis >= 0; count *= box.axes[axis--].extent) {
        placed.axes[axis] = {box.axes[axis].extent, count, box.axes[axis].outStride};
        direct = direct && (box.axes[axis].extent == 1 || box.axes[axis].outStride == count * size);
    }
    const bool byRows = rank > 0 && box.axes.back().extent >= shortestRow;
    const Index rowLength = byRows ? box.axes.back().extent : count;

    std::vector<LeafRows> leaves(terms.size());
    for (std::size_t number = 0; number < terms.size(); ++number)
        if (terms[number].isLeaf())
            leaves[number] = LeafRows(terms[number].leaf, box, byRows ? rank - 1 : 0, context);

    Buffer unplaced(direct ? 0 : count * size);
    std::byte* out = direct ? box.out : unplaced.data();
    const Index strip = std::min(rowLength, stripBytes / widestItem_);
    Buffer slots(slotBytes(strip));
    std::vector<const std::byte*> data(terms.size());
    for (Index row = 0; row < count / rowLength; ++row) {
        for (Index first = 0; first < rowLength; first += strip) {
            const Index length = std::min(strip, rowLength - first);
            run(length, slots, data, out + (row * rowLength + first) * size,
                [&](Index number, std::byte*) { return leaves[number].strip(row, first, length); });
        }
    }
    if (!direct)
        copyRegion(out, placed, size);
}

void FusedProgram::gather(std::span<const Index> offsets, std::byte* out, Context& context) const {
    const Index count = std::ssize(offsets);
    Buffer slots(slotBytes(count));
    std::vector<const std::byte*> data(fusion_.terms().size());
    std::vector<Index> leafOffsets(count);
    run(count, slots, data, out, [&](Index number, std::byte* slot) {
        const View& leaf = fusion_.terms()[number].leaf;
        std::ranges::transform(offsets, leafOffsets.begin(),
                               [&](Index offset) { return leaf.layout.offsetOf(offset); });
        leaf.node->gather(leafOffsets, slot, context);
        return slot;
    });
}

} // namespace tensorscope
