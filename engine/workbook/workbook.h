#pragma once

#include "engine/workbook/syntax.h"

#include <expected>
#include <filesystem>

namespace tensorscope {

/// One logical line of Python, with the comments above it. Cheap to copy.
class Step {
public:
    /// `preamble` is the comment lines and empty lines before the code, each with its line end.
    explicit Step(std::string code, std::string preamble = {});

    const std::string& code() const { return data_->code; }
    const std::string& preamble() const { return data_->preamble; }
    /// The comments' text, without their marks.
    std::string note() const;
    /// What follows `#: key` in the comments; several such lines are joined. Empty if there is none.
    std::string directive(std::string_view key) const;
    /// Throws the syntax error, if there is one.
    const std::vector<Statement>& statements() const;
    /// Null after a syntax error.
    const std::vector<Statement>* parsed() const { return data_->statements ? &*data_->statements : nullptr; }
    /// None after a syntax error.
    std::span<const Statement> parsedStatements() const {
        return parsed() != nullptr ? std::span(*parsed()) : std::span<const Statement>();
    }
    /// The names that it binds; after a syntax error, the one that it seems to.
    std::vector<std::string> assignedNames() const;

    Step withCode(std::string code) const { return Step(std::move(code), preamble()); }
    Step withNote(std::string_view note) const;
    /// An empty text removes it.
    Step withDirective(std::string_view key, std::string_view text) const;

    bool operator==(const Step& other) const {
        return data_ == other.data_ || (code() == other.code() && preamble() == other.preamble());
    }

private:
    struct Data {
        std::string code;
        std::string preamble;
        std::expected<std::vector<Statement>, Error> statements;
    };

    std::shared_ptr<const Data> data_;
};

std::vector<std::string> namesBoundBy(const Statement& statement);

struct Position {
    Index line = 1;
    Index column = 1;
};

/// The line and column, in characters, of a byte in some code.
Position positionIn(std::string_view code, std::size_t offset);

struct Workbook {
    static constexpr std::size_t maxSteps = 10'000;
    static constexpr std::size_t maxBytes = std::size_t{16} << 20U;

    /// One of an earlier format is brought up to date. Throws only for a limit or a newer format. A step that
    /// does not parse fails by itself.
    static Workbook fromText(std::string_view text);
    static Workbook read(const std::filesystem::path& path);

    /// With the format's first line.
    std::string text() const;
    /// Throws if it could not be read back.
    void checkLimits() const;
    /// Where a byte of a step's code stood in the text that was read.
    Position positionOf(std::size_t step, std::size_t offset) const;

    bool operator==(const Workbook& other) const { return steps == other.steps && trailer == other.trailer; }

    std::vector<Step> steps;
    /// Comments after the last step.
    std::string trailer;
    bool hadFormatLine = false;
};

} // namespace tensorscope
