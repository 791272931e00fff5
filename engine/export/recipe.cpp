#include "engine/export/recipe.h"

#include "engine/support/text.h"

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

} // namespace tensorscope
