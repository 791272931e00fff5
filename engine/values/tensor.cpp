#include "engine/values/tensor.h"

#include "engine/eval/rearrange.h"
#include "engine/eval/reinterpret.h"

namespace tensorscope {
namespace {

std::atomic<std::uint64_t> nextId = 1;

} // namespace

Tensor::Tensor(const View& view, Family family)
    : storage_(std::make_shared<Storage>(Storage{nextId++, view.node, {}})), identity_(nextId++),
      layout_(view.layout), dtype_(view.dtype()), family_(family) {}

Tensor Tensor::result(const View& view, Family family) {
    Tensor tensor(view, family);
    tensor.isScalar_ = rulesOf(family).scalars.areAType && view.rank() == 0;
    return tensor;
}

View Tensor::view() const {
    if (storage_->failure)
        std::rethrow_exception(storage_->failure);
    return {reinterpreted(storage_->version, dtype_), layout_};
}

Shape Tensor::byteStrides() const {
    Shape strides = layout_.strides;
    for (Index& stride : strides)
        stride *= itemSize(dtype_);
    return strides;
}

Tensor Tensor::viewedAs(Layout layout, DType dtype) const {
    Tensor other = isScalar_ ? Tensor(view(), family_) : *this;
    if (!other.owner_)
        other.owner_ = std::make_shared<const Owner>(Owner{other.identity_, layout_, dtype_, writable_});
    other.identity_ = nextId++;
    other.layout_ = std::move(layout);
    other.dtype_ = dtype;
    return other;
}

std::optional<Tensor> Tensor::base() const {
    if (!owner_)
        return std::nullopt;
    Tensor base = *this;
    base.owner_.reset();
    base.identity_ = owner_->identity;
    base.layout_ = owner_->layout;
    base.dtype_ = owner_->dtype;
    base.writable_ = owner_->isWritable;
    return base;
}

Tensor Tensor::inFamily(Family family) const {
    if (family == family_ && !isScalar_)
        return *this;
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
    view(); // throws if an assignment has failed
    Tensor other = *this;
    other.storage_ = std::make_shared<Storage>(Storage{storage_->id, storage_->version, {}});
    return other;
}

void Tensor::requireWritable() const {
    if (isScalar_)
        throw Error("a NumPy scalar cannot be assigned to");
    if (!writable_)
        throw Error("this view is read-only; assign to a copy() of it");
}

void Tensor::replaceStorage(const NodePtr& version) const {
    requireWritable();
    const NodePtr& old = storage_->version;
    const NodePtr written = reinterpreted(version, old->dtype());
    // A wider dtype cannot see the bytes that are left over at the end.
    const Index kept = written->size();
    const View leftOver{old, {kept, {old->size() - kept}, {1}}};
    if (leftOver.size() == 0)
        storage_->version = written;
    else
        storage_->version = concatenated({{written, Layout::rowMajor({kept})}, leftOver}, 0).node;
}

} // namespace tensorscope
