#include "engine/values/tensor.h"

namespace tensorscope {
namespace {

std::atomic<std::uint64_t> nextStorageId = 1;

} // namespace

Tensor::Tensor(const View& view, Family family)
    : storage_(std::make_shared<Storage>(Storage{nextStorageId++, view.node, {}})), layout_(view.layout),
      dtype_(view.dtype()), family_(family) {}

Tensor Tensor::result(const View& view, Family family) {
    Tensor tensor(view, family);
    tensor.numPyScalar_ = family == Family::NumPy && view.rank() == 0;
    return tensor;
}

View Tensor::view() const {
    if (storage_->failure)
        std::rethrow_exception(storage_->failure);
    return {storage_->version, layout_};
}

Shape Tensor::byteStrides() const {
    Shape strides = layout_.strides;
    for (Index& stride : strides)
        stride *= itemSize(dtype_);
    return strides;
}

Tensor Tensor::viewedAs(Layout layout) const {
    Tensor other = numPyScalar_ ? Tensor(view(), family_) : *this;
    other.layout_ = std::move(layout);
    return other;
}

Tensor Tensor::inFamily(Family family) const {
    Tensor other = viewedAs(layout_);
    other.family_ = family;
    return other;
}

Tensor Tensor::readOnly() const {
    Tensor other = *this;
    other.writable_ = false;
    return other;
}

Tensor Tensor::frozen() const {
    Tensor other = *this;
    other.storage_ = std::make_shared<Storage>(Storage{storage_->id, view().node, {}});
    return other;
}

void Tensor::requireWritable() const {
    if (numPyScalar_)
        throw Error("a NumPy scalar cannot be assigned to");
    if (!writable_)
        throw Error("this view is read-only; assign to a copy() of it");
}

void Tensor::replaceStorage(NodePtr version) const {
    requireWritable();
    storage_->version = std::move(version);
}

} // namespace tensorscope
