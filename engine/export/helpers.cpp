#include "engine/export/helpers.h"

#include "engine/support/embedded.h"
#include "engine/workbook/code_text.h"

#include <ranges>
#include <utility>

namespace tensorscope {
namespace {

struct Definition {
    std::string_view name, code;
};

/// The functions and classes at the top level, which ruff keeps two empty lines apart. Imports are left out.
std::vector<Definition> definitionsIn(std::string_view file) {
    std::vector<Definition> definitions;
    for (const auto part : embeddedFile(file) | std::views::split(std::string_view("\n\n\n"))) {
        const std::string_view code = trimmed(std::string_view(part));
        if (code.starts_with("def ") || code.starts_with("class ")) {
            const std::size_t begin = code.find(' ') + 1;
            definitions.push_back({code.substr(begin, code.find_first_of("(:") - begin), code});
        }
    }
    return definitions;
}

} // namespace

std::string helpersFor(std::string_view code, const Target& target) {
    std::vector<Definition> unused = definitionsIn("export/common_helpers.py");
    unused.append_range(definitionsIn(target.helpers));
    std::string used;
    for (bool found = true; std::exchange(found, false);) {
        std::erase_if(unused, [&](const Definition& definition) {
            if (!mentions(code, definition.name) && !mentions(used, definition.name))
                return false;
            used.append(definition.code).append("\n\n\n");
            return found = true;
        });
    }
    return used;
}

} // namespace tensorscope
