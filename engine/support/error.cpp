#include "engine/support/error.h"

#include <atomic>
#include <fmt/args.h>
#include <fmt/format.h>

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
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Message& each : arguments_)
        store.push_back(each.text());
    return fmt::vformat(translated(format_), store);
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
