#include "engine/support/error.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <format>

namespace tensorscope {

namespace {

std::atomic<Translator> currentTranslator = nullptr;

} // namespace

void setTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string translated(const char* english) {
    const Translator translator = currentTranslator;
    return translator != nullptr ? translator(english) : english;
}

std::string Message::text() const {
    if (format_ == nullptr)
        return verbatim_;
    // std::format takes no list of arguments, but ignores those that are left over.
    std::array<std::string, mostArguments> texts;
    std::ranges::transform(arguments_, texts.begin(), &Message::text);
    return std::apply(
        [&](const auto&... each) {
            return std::vformat(translated(format_), std::make_format_args(each...));
        },
        texts);
}

Error::Error(Message message) : message_(std::move(message)), text_(message_.text()) {}

Error Error::at(Span span) const {
    Error located = *this;
    located.span_ = span_.value_or(span);
    return located;
}

Error Error::suggesting(std::string_view word, const std::vector<std::string>& candidates) const {
    const std::string suggestion = nearest(word, candidates);
    return suggestion.empty() ? *this : Error("{}. Did you mean '{}'?", message_, suggestion);
}

} // namespace tensorscope
