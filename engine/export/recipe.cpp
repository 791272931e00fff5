#include "engine/export/recipe.h"

#include "engine/ops/elementwise_op.h"

#include <algorithm>

namespace tensorscope {

Recipe::Recipe(std::string_view row) {
    if (const std::size_t end = row.find_first_not_of("~#+!"); row[end] == ' ') {
        flags = row.substr(0, end);
        row.remove_prefix(end + 1);
    }
    while (row.starts_with('[')) {
        conditions.emplace_back(row.substr(1, row.find(']') - 1));
        row = trimmed(row.substr(row.find(']') + 1));
    }
    code = row;
}

std::vector<Recipe> recipesFor(const Op& op, Target target) {
    std::vector<Recipe> recipes;
    for (const auto& [names, written] : target == Target::MindSpore ? mindSporeRecipes()
                                        : target == Target::NumPy   ? numPyRecipes()
                                                                    : torchRecipes()) {
        if ((" " + std::string(names) + " ").find(" " + op.name + " ") == std::string::npos)
            continue;
        std::string row(written);
        for (std::size_t at = 0; (at = row.find('$', at)) != std::string::npos;)
            row.replace(at, 1, op.name);
        recipes.emplace_back(row);
    }
    const auto entry = std::ranges::find(elementwiseOps(), op.name, &ElementwiseOp::name);
    const std::string prefix = std::string(idOf(target)) + ": ";
    for (std::size_t i = 0; entry != elementwiseOps().end() && i < entry->spellings.size(); ++i) {
        const std::string& row = entry->spellings[i];
        if (row.starts_with(prefix))
            recipes.emplace_back(row.substr(prefix.size()));
        else if (row.starts_with("torch.") && target == Target::Torch)
            recipes.emplace_back(row + (entry->kernels.arity == 2 ? "({a}, {b})" : "({a})"));
    }
    return recipes;
}

} // namespace tensorscope
