#include "engine/opencl/offloaded_node.h"

#include "engine/eval/derivation.h"
#include "engine/eval/evaluate.h"
#include "engine/opencl/device_run.h"

namespace tensorscope {
namespace {

Message failureOf(const cl::Error& error) {
    const cl_int code = error.err();
    if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_RESOURCES ||
        code == CL_OUT_OF_HOST_MEMORY)
        return Message("the device ran out of memory");
    return Message("the driver failed in {} with OpenCL error {}", error.what(), code);
}

} // namespace

OffloadedNode::OffloadedNode(const NodePtr& source, std::vector<const Node*> own,
                             std::shared_ptr<const OpenClDevice> device)
    : TiledNode(source->dtype(), source->shape(),
                blockShapeFor(source->shape(), Shape(source->shape().size(), 1), 16 * blockElements),
                Key::digest("offloaded", device->name()), {{source, Layout::rowMajor(source->shape())}}),
      own_(std::move(own)), device_(std::move(device)) {
    constexpr Index mostFusedTerms = 32; // each may bring buffers, and a kernel can count on 128 arguments
    for (const Node* node : own_) {
        ++fusedTerms_;
        for (const View& input : node->inputs())
            if (const auto* earlier = dynamic_cast<const OffloadedNode*>(input.node.get()))
                fusedTerms_ += earlier->fusedTerms_;
    }
    if (fusedTerms_ > mostFusedTerms || dynamic_cast<const ElementwiseNode*>(source.get()) == nullptr)
        fusedTerms_ = 0;
}

std::optional<Message> OffloadedNode::fallback() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

Derivation OffloadedNode::derive(const Box& box, Context&) const {
    return {Derivation::Form::Copy, {}, {within(box, inputs().front())}};
}

BufferPtr OffloadedNode::computeTile(const Tile& tile, Context& context) const {
    const View wanted = inputs().front().with(inputs().front().layout.window(tile.origin, tile.extent));
    try {
        if (!fallback()) {
            const auto out = allocateTile(tile);
            device_->queue().download(*computeOnDevice(*this, context),
                                      wanted.layout.offset * itemSize(dtype()), out->as<std::byte>());
            return out;
        }
    } catch (const cl::Error& error) {
        context.caches().onDevice.clear();
        const std::scoped_lock lock(mutex_);
        failure_ = failureOf(error);
    } catch (const DeviceFault& fault) {
        const std::scoped_lock lock(mutex_);
        failure_ = fault.reason;
    }
    return compute(wanted, context).buffer;
}

} // namespace tensorscope
