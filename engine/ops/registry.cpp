#include "engine/ops/registry.h"

#include <algorithm>
#include <stdexcept>

namespace tensorscope {

Registry::Registry() {
    for (const auto addOps :
         {addCreationOps,    addInitializers,   addRandomOps,        addShapeOps,      addViewOps,
          addTilingOps,      addJoiningOps,     addSplittingOps,     addIndexingOps,   addPickingOps,
          addElementwiseOps, addCompoundOps,    addReductionOps,     addStatisticsOps, addOrderingOps,
          addProductOps,     addContractionOps, addLinearAlgebraOps, addNetworkOps,    addSparseOps,
          addSparseMathOps,  addFileOps,        addAttributes,       addMemoryOps,     addPythonBuiltins})
        addOps(*this);
}

const Registry& Registry::instance() {
    static const auto* const registry = new Registry; // worker threads may outlive main
    return *registry;
}

void Registry::beginGroup(std::string heading, Traits traits, Teaching teaching) {
    group_ = std::move(heading);
    traits_ = traits;
    teaching_ = std::move(teaching);
}

void Registry::add(Op op, std::optional<Teaching> teaching) {
    op.group = group_;
    op.traits.add(traits_);
    op.teaching = std::move(teaching).value_or(teaching_);
    op.parameters = parseSignature(op.signature);
    const Op& added = ops_.emplace_back(std::move(op));
    for (const std::string& row : added.spellings)
        addSpelling(added, row);
}

void Registry::addSpelling(const Op& op, std::string_view row) {
    Spelling& spelling = spellings_.emplace_back(op, row);
    spelling.order = spellings_.size();
    byPath_[spelling.path].push_back(&spelling);
    byOp_[&op].push_back(&spelling);
}

std::vector<const Op*> Registry::byGroup() const {
    std::vector<const Op*> sorted;
    for (const Op& op : ops_) {
        const auto sibling = std::ranges::find(sorted.rbegin(), sorted.rend(), op.group, &Op::group);
        sorted.insert(sibling == sorted.rend() ? sorted.end() : sibling.base(), &op);
    }
    return sorted;
}

const Op& Registry::op(std::string_view name) const {
    const auto found = std::ranges::find(ops_, name, &Op::name);
    if (found == ops_.end())
        throw std::logic_error("there is no op " + std::string(name));
    return *found;
}

const std::vector<const Spelling*>* Registry::find(std::string_view path) const {
    const auto found = byPath_.find(path);
    return found == byPath_.end() ? nullptr : &found->second;
}

std::vector<std::string> Registry::namesAfter(std::string_view prefix) const {
    std::vector<std::string> names;
    for (auto entry = byPath_.lower_bound(prefix); entry != byPath_.end() && entry->first.starts_with(prefix);
         ++entry) {
        const Spelling& spelling = *entry->second.front();
        std::string name =
            entry->first.substr(prefix.size(), entry->first.find('.', prefix.size()) - prefix.size());
        const bool hasName = !prefix.empty() || (!spelling.isMethod() && !spelling.isOperator());
        if (hasName && (names.empty() || names.back() != name))
            names.push_back(std::move(name));
    }
    return names;
}

} // namespace tensorscope
