#pragma once

#include "engine/eval/node.h"
#include "engine/values/family.h"

namespace tensorscope {

/// What views share. An assignment replaces `version`, and so every view sees it.
struct Storage {
    std::uint64_t id;
    NodePtr version;
    /// Set once an assignment has failed, since its contents are then unknown.
    std::exception_ptr failure;
};

/// A dense value as a workbook sees it: a NumPy array or a MindSpore Tensor.
class Tensor {
public:
    /// In a storage of its own.
    Tensor(const View& view, Family family);
    /// What an op gives: a scalar if the rank is 0 and the family has scalars.
    static Tensor result(const View& view, Family family);

    /// The values as they are now.
    View view() const;
    const Layout& layout() const { return layout_; }
    const Shape& shape() const { return layout_.shape; }
    Index rank() const { return layout_.rank(); }
    Index size() const { return layout_.size(); }
    DType dtype() const { return dtype_; }
    Shape byteStrides() const;
    Family family() const { return family_; }
    const FamilyRules& rules() const { return rulesOf(family_); }
    /// Such as np.float32(1), and unlike an array of rank 0.
    bool isScalar() const { return isScalar_; }
    /// Whether `+=` writes into its storage.
    bool updatesInPlace() const { return rules().memory.updatesInPlace && !isScalar_; }
    bool isWritable() const { return writable_; }
    std::uint64_t storageId() const { return storage_->id; }
    /// What `is` compares. Each view has its own.
    std::uint64_t identity() const { return identity_; }
    /// The tensor that the storage was made for; nothing if that is this one.
    std::optional<Tensor> base() const;

    /// Another view of the same storage.
    Tensor viewedAs(Layout layout) const { return viewedAs(std::move(layout), dtype_); }
    /// The layout then counts elements of `dtype`.
    Tensor viewedAs(Layout layout, DType dtype) const;
    Tensor inFamily(Family family) const;
    Tensor readOnly() const;
    /// Keeps showing today's values whatever is assigned later.
    Tensor frozen() const;

    const NodePtr& storage() const { return storage_->version; }
    /// Puts a node with the same values in its place.
    void substituteStorage(NodePtr equivalent) const { storage_->version = std::move(equivalent); }

    void requireWritable() const;
    /// Makes `version` the storage's contents for all of its views. Throws if this one is read-only.
    void replaceStorage(const NodePtr& version) const;
    void failStorage(const std::exception_ptr& cause) const { storage_->failure = cause; }

private:
    struct Owner {
        std::uint64_t identity;
        Layout layout;
        DType dtype;
        bool isWritable;
    };

    std::shared_ptr<Storage> storage_;
    std::shared_ptr<const Owner> owner_;
    std::uint64_t identity_;
    Layout layout_;
    DType dtype_;
    Family family_;
    bool isScalar_ = false;
    bool writable_ = true;
};

} // namespace tensorscope
