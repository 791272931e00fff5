#pragma once

#include "engine/ops/spelling.h"

#include <deque>
#include <map>

namespace tensorscope {

/// All ops, and all ways of writing them.
class Registry {
public:
    static const Registry& instance();

    const std::deque<Op>& ops() const { return ops_; }
    const Op& op(std::string_view name) const;
    std::vector<const Spelling*> spellingsOf(const Op& op) const { return byOp_.at(&op); }
    /// The spellings with that path, in the order in which they are tried; null if there are none.
    const std::vector<const Spelling*>* find(std::string_view path) const;
    /// The names that follow `prefix` ("np.", "<dense>." or "") in some path, up to the next dot.
    std::vector<std::string> namesAfter(std::string_view prefix) const;

    /// The ops of each group, in the order in which the groups began.
    std::vector<const Op*> byGroup() const;

    /// Later ops stand under this heading in the palette and have these traits. They are taught this way
    /// unless they say otherwise.
    void beginGroup(std::string heading, Traits traits = {}, Teaching teaching = {});
    void add(Op op, std::optional<Teaching> teaching = {});
    /// For a spelling that must be tried after those of a later op.
    void addSpelling(std::string_view opName, std::string_view row) { addSpelling(op(opName), row); }

private:
    Registry();
    void addSpelling(const Op& op, std::string_view row);

    std::string group_;
    Traits traits_;
    Teaching teaching_;
    std::deque<Op> ops_;
    std::deque<Spelling> spellings_;
    std::map<const Op*, std::vector<const Spelling*>> byOp_;
    std::map<std::string, std::vector<const Spelling*>, std::less<>> byPath_;
};

/// "he_normal", "HeNormal" and "ones" all name one.
const Op& initializerNamed(const std::string& name);

// One function for each file of ops.
void addCreationOps(Registry& registry);
void addInitializers(Registry& registry);
void addRandomOps(Registry& registry);
void addShapeOps(Registry& registry);
void addViewOps(Registry& registry);
void addTilingOps(Registry& registry);
void addJoiningOps(Registry& registry);
void addSplittingOps(Registry& registry);
void addIndexingOps(Registry& registry);
void addPickingOps(Registry& registry);
void addElementwiseOps(Registry& registry);
void addCompoundOps(Registry& registry);
void addReductionOps(Registry& registry);
void addStatisticsOps(Registry& registry);
void addOrderingOps(Registry& registry);
void addProductOps(Registry& registry);
void addContractionOps(Registry& registry);
void addLinearAlgebraOps(Registry& registry);
void addNetworkOps(Registry& registry);
void addSparseOps(Registry& registry);
void addSparseMathOps(Registry& registry);
void addFileOps(Registry& registry);
void addAttributes(Registry& registry);
void addMemoryOps(Registry& registry);
void addPythonBuiltins(Registry& registry);

} // namespace tensorscope
