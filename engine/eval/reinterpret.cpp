#include "engine/eval/reinterpret.h"

#include "engine/eval/buffer.h"
#include "engine/eval/derivation.h"
#include "engine/eval/tiled_node.h"

#include <algorithm>
#include <cstring>

namespace tensorscope {
namespace {

class ReinterpretNode final : public Node {
public:
    ReinterpretNode(const NodePtr& source, DType dtype)
        : Node(dtype, {source->size() * itemSize(source->dtype()) / itemSize(dtype)},
               Key::digest("reinterpret"), {{source, Layout::rowMajor(source->shape())}}) {}

    void read(const Region& region, Context& context) const override {
        if (itemSize(dtype()) == itemSize(source().dtype()) && dtype() != DType::Bool)
            source().read(region, context);
        else
            Node::read(region, context);
    }

    void gather(std::span<const Index> offsets, std::byte* out, Context& context) const override {
        const Index size = itemSize(dtype());
        const Index sourceSize = itemSize(source().dtype());
        const Index parts = ceilDivide(size, sourceSize);
        std::vector<Index> wanted;
        for (const Index offset : offsets)
            for (Index part = 0; part < parts; ++part)
                wanted.push_back(offset * size / sourceSize + part);
        Buffer bytes(std::ssize(wanted) * sourceSize);
        source().gather(wanted, bytes.data(), context);
        for (Index i = 0; i < std::ssize(offsets); ++i) {
            std::memcpy(out + i * size,
                        bytes.data() + i * parts * sourceSize + offsets[i] * size % sourceSize, size);
            if (dtype() == DType::Bool)
                out[i] = std::min(out[i], std::byte{1});
        }
    }

    Derivation derive(const Box& box, Context& context) const override {
        if (!isOneElement(box))
            return Node::derive(box, context);
        const Index size = itemSize(dtype());
        const Index sourceSize = itemSize(source().dtype());
        return {.terms = {inputs().front().with(
                    {box.origin.front() * size / sourceSize, {ceilDivide(size, sourceSize)}, {1}})}};
    }

private:
    const Node& source() const { return *inputs().front().node; }
};

} // namespace

NodePtr reinterpreted(const NodePtr& storage, DType dtype) {
    return storage->dtype() == dtype ? storage
                                     : viewOf(std::make_shared<ReinterpretNode>(storage, dtype), {}).node;
}

} // namespace tensorscope
