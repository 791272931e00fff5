#include "engine/ops/registry.h"

#include <algorithm>
#include <stdexcept>

namespace tensorscope {

Registry::Registry() {
    for (const auto addOps :
         {addCreationOps, addRandomOps, addShapeOps, addJoiningOps, addIndexingOps, addElementwiseOps,
          addReductionOps, addProductOps, addSparseOps, addFileOps, addAttributes, addPythonBuiltins})
        addOps(*this);
}

const Registry& Registry::instance() {
    static const auto* const registry = new Registry; // worker threads may outlive main
    return *registry;
}

void Registry::add(Op op) {
    op.group = group_;
    op.parameters = parseSignature(op.signature);
    const Op& added = ops_.emplace_back(std::move(op));
    for (const std::string& row : added.spellings)
        addSpelling(added, row);
}

void Registry::addSpelling(const Op& op, std::string_view row) {
    Spelling& spelling = spellings_.emplace_back(op, row);
    spelling.order = spellings_.size();
    byPath_[spelling.path].push_back(&spelling);
}

const Op& Registry::op(std::string_view name) const {
    const auto found = std::ranges::find(ops_, name, &Op::name);
    if (found == ops_.end())
        throw std::logic_error("there is no op " + std::string(name));
    return *found;
}

std::vector<const Spelling*> Registry::spellingsOf(const Op& op) const {
    std::vector<const Spelling*> found;
    for (const Spelling& spelling : spellings_)
        if (spelling.op == &op)
            found.push_back(&spelling);
    return found;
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
