#include "engine/eval/sources.h"

#include "engine/eval/derivation.h"
#include "engine/kernels/copy.h"

#include <cstring>

namespace tensorscope {
namespace {

class MemoryNode : public Node {
public:
    MemoryNode(DType dtype, const Shape& shape, BufferPtr elements, const Key& identity,
               std::vector<View> origins = {})
        : Node(dtype, shape, identity, std::move(origins)), elements_(std::move(elements)) {
        setWork(1);
    }

    void read(const Region& region, Context&) const override {
        copyRegion(resident(), region, itemSize(dtype()));
    }
    void gather(std::span<const Index> offsets, std::byte* out, Context&) const override {
        gatherElements(resident(), offsets, out, itemSize(dtype()));
    }
    const std::byte* resident() const override { return elements_->data(); }

private:
    BufferPtr elements_;
};

class WorkedOutNode final : public MemoryNode {
public:
    WorkedOutNode(const Shape& shape, BufferPtr elements, const Key& identity, const View& origin,
                  Deriver derive)
        : MemoryNode(DType::Int64, shape, std::move(elements), identity, {origin}),
          derive_(std::move(derive)) {}

    Derivation derive(const Box& box, Context&) const override { return derive_(box, inputs().front()); }

private:
    Deriver derive_;
};

class GeneratedNode final : public Node {
public:
    GeneratedNode(DType dtype, const Shape& shape, const Key& identity, Generator generator)
        : Node(dtype, shape, identity), generator_(std::move(generator)) {}

    void read(const Region& region, Context&) const override {
        const Index size = itemSize(dtype());
        const Region runs = region.simplified();
        const Region::Axis run = runs.axes.back();
        if (run.outStride == size) {
            runs.forEachRun(
                [&](Index first, std::byte* out) { generator_(first, run.stride, run.extent, out); });
            return;
        }
        Buffer scratch(runs.size() * size);
        Region produced = runs;
        produced.packInto(scratch.data(), size);
        produced.forEachRun(
            [&](Index first, std::byte* out) { generator_(first, run.stride, run.extent, out); });
        copyRegion(scratch.data(), runs.fromPacked(), size);
    }

    void gather(std::span<const Index> offsets, std::byte* out, Context&) const override {
        const Index size = itemSize(dtype());
        for (Index i = 0; i < std::ssize(offsets); ++i)
            generator_(offsets[i], 1, 1, out + i * size);
    }

private:
    Generator generator_;
};

} // namespace

View inMemory(DType dtype, const Shape& shape, BufferPtr elements, std::optional<Key> identity) {
    const Key key = identity ? *identity : Key::ofBytes(elements->data(), elements->size());
    return {std::make_shared<MemoryNode>(dtype, shape, std::move(elements), key), Layout::rowMajor(shape)};
}

View inMemory(const Scalar& scalar) {
    const auto element = allocate(itemSize(scalar.dtype()));
    std::memcpy(element->data(), scalar.bytes(), element->size());
    return inMemory(scalar.dtype(), {}, element);
}

View workedOut(const Shape& shape, BufferPtr elements, const Key& identity, const View& origin,
               Deriver derive) {
    return {std::make_shared<WorkedOutNode>(shape, std::move(elements), identity, origin, std::move(derive)),
            Layout::rowMajor(shape)};
}

View generated(DType dtype, const Shape& shape, const Key& identity, Generator generator) {
    return {std::make_shared<GeneratedNode>(dtype, shape, identity, std::move(generator)),
            Layout::rowMajor(shape)};
}

View filled(const Shape& shape, const Scalar& value) {
    const Index size = itemSize(value.dtype());
    return generated(value.dtype(), shape, Key::digest("filled", Key::ofBytes(value.bytes(), size)),
                     [value, size](Index, Index, Index count, std::byte* out) {
                         fillElements(value.bytes(), out, count, size);
                     });
}

} // namespace tensorscope
