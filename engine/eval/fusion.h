#pragma once

#include "engine/eval/elementwise_node.h"

#include <unordered_map>

namespace tensorscope {

/// A chain of elementwise nodes as one list of terms over one shape, for the CPU or a device to run.
class Fusion {
public:
    /// Either a leaf, which is read from another node, or a kernel over earlier terms.
    struct Term {
        DType dtype = DType::Bool;
        View leaf = {};
        const Kernel* kernel = nullptr;
        std::vector<Index> operands = {};

        bool isLeaf() const { return kernel == nullptr; }
    };

    /// The node as a link of the chain, or null if the chain is to stop at it.
    using LinkOf = std::function<const ElementwiseNode*(const Node&)>;

    Fusion(const ElementwiseNode& root, const LinkOf& linkOf);
    /// The first `outerRank` axes are not merged with the others.
    Fusion(const View& view, Index outerRank, const LinkOf& linkOf);

    /// With axes merged wherever every leaf allows it.
    const Shape& shape() const { return shape_; }
    Index outerRank() const { return outerRank_; }
    /// The last is the result.
    const std::vector<Term>& terms() const { return terms_; }

private:
    Index add(const ElementwiseNode& node, const std::vector<View>& inputs, const LinkOf& linkOf);
    Index add(const View& view, const LinkOf& linkOf);
    void mergeAxes();

    Shape shape_;
    Index outerRank_ = 0;
    std::vector<Term> terms_;
    std::unordered_map<Key, Index, Key::Hash> known_;
};

/// The layout with each axis that only repeats elements cut to one.
Layout withoutRepeats(Layout layout);

} // namespace tensorscope
