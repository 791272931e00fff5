#pragma once

#include "engine/eval/context.h"
#include "engine/eval/key.h"
#include "engine/tensor/dtype.h"
#include "engine/tensor/region.h"

#include <memory>
#include <span>

namespace tensorscope {

class Node;
struct Derivation;
using NodePtr = std::shared_ptr<const Node>;

/// A dense tensor's values: a layout over one version of a storage.
struct View {
    NodePtr node;
    Layout layout;

    DType dtype() const;
    const Shape& shape() const { return layout.shape; }
    Index rank() const { return layout.rank(); }
    Index size() const { return layout.size(); }
    Index byteCount() const { return size() * itemSize(dtype()); }
    Key key() const;
    /// For each axis, how many consecutive positions cost about as much to read as one.
    Shape grain() const;

    View with(Layout other) const { return {node, std::move(other)}; }
};

/// A flat, immutable storage whose elements are produced when they are asked for.
/// Making one reads nothing. All members are safe from any thread.
class Node {
public:
    /// Later nodes have larger ones.
    using Serial = std::uint64_t;
    static Serial nextSerial();

    virtual ~Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    DType dtype() const { return dtype_; }
    /// The storage's own row-major shape; never of rank 0.
    const Shape& shape() const { return shape_; }
    Index size() const { return size_; }
    const Key& key() const { return key_; }
    Serial serial() const { return serial_; }
    const std::vector<View>& inputs() const { return inputs_; }
    const Shape& grain() const { return grain_; }
    /// How many nodes are visited for one element, if nothing in between is kept.
    Index work() const { return work_; }

    /// Fills a region that is not empty.
    virtual void read(const Region& region, Context& context) const;
    /// Writes the elements at `offsets` one after another.
    virtual void gather(std::span<const Index> offsets, std::byte* out, Context& context) const = 0;
    /// Which input elements make those of a box. By default, all of them may.
    virtual Derivation derive(const Box& box, Context& context) const;
    /// The whole storage, if it lies in memory.
    virtual const std::byte* resident() const { return nullptr; }

protected:
    /// `identity` is whatever decides the values besides dtype, shape and inputs.
    Node(DType dtype, Shape shape, const Key& identity, std::vector<View> inputs = {});

    /// For a node that thinks in coordinates: reads the region as boxes of `boxShape`, or else gathers it.
    void readInBoxes(const Region& region, const Shape& boxShape, Context& context,
                     const std::function<void(const Box&)>& readBox) const;

    void setGrain(Shape grain);
    /// Takes the coarsest grain of the inputs, which must have the storage's rank.
    void inheritGrain();
    void setWork(Index work) { work_ = work; }

private:
    DType dtype_;
    Shape shape_;
    Index size_;
    Key key_;
    Serial serial_ = nextSerial();
    mutable std::vector<View> inputs_; // taken over by the destructor of a dependent node
    Shape grain_;
    Index work_ = 1;
};

/// Elements to be gathered from a node and written to scattered places.
class GatherList {
public:
    void add(Index offset, std::byte* target) {
        offsets_.push_back(offset);
        targets_.push_back(target);
    }
    void fill(const Node& source, Context& context) const;

private:
    std::vector<Index> offsets_;
    std::vector<std::byte*> targets_;
};

inline DType View::dtype() const {
    return node->dtype();
}

} // namespace tensorscope
