#pragma once

#include "engine/support/text.h"

#include <exception>
#include <optional>

namespace tensorscope {

/// A range of bytes in a step's code.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view code) const { return code.substr(begin, end - begin); }
    bool operator==(const Span&) const = default;
};

/// Turns a format string, an op's help or a group's name into the user's language.
using Translator = std::string (*)(const char* english);
/// Null for English. Errors keep the language in which they were made.
void setTranslator(Translator translator);
std::string translated(const char* english);

/// A format string kept apart from its arguments, so that it can be translated and so that
/// braces in users' text stay text.
class Message {
public:
    template <class... Arguments>
    explicit Message(const char* format, const Arguments&... arguments)
        : format_(format), arguments_{argument(arguments)...} {
        static_assert(sizeof...(arguments) <= mostArguments);
    }

    std::string text() const;

private:
    static constexpr std::size_t mostArguments = 12;

    Message() = default;

    static Message argument(const Message& nested) { return nested; }
    template <class T>
    static Message argument(const T& value) {
        Message verbatim;
        verbatim.verbatim_ = toText(value);
        return verbatim;
    }

    const char* format_ = nullptr;
    std::vector<Message> arguments_;
    std::string verbatim_;
};

/// Something is wrong with the user's input; the message names the cause.
class Error : public std::exception {
public:
    explicit Error(Message message);
    template <class... Arguments>
    explicit Error(const char* format, const Arguments&... arguments)
        : Error(Message(format, arguments...)) {}

    const char* what() const noexcept override { return text_.c_str(); }
    const Message& message() const { return message_; }
    const std::optional<Span>& span() const { return span_; }

    /// A copy that points at `span`, unless it already points somewhere more exact.
    Error at(Span span) const;
    /// A copy that adds "Did you mean …?" if a candidate is close to `word`.
    Error suggesting(std::string_view word, const std::vector<std::string>& candidates) const;

private:
    Message message_;
    std::string text_;
    std::optional<Span> span_;
};

} // namespace tensorscope
