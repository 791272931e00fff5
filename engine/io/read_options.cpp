#include "engine/io/read_options.h"

#include "engine/support/error.h"

namespace tensorscope {

char delimiterFrom(std::string_view text) {
    if (text == "\\t")
        return '\t';
    if (text == "\\s+")
        return ' ';
    if (text.size() != 1 || isAmong(text, {"\n", "\r", "\""}))
        throw Error("the delimiter must be one character, such as ';', or ' ' for any run of blanks");
    return text.front();
}

} // namespace tensorscope
