#include "engine/workbook/file_references.h"

#include "engine/io/formats.h"
#include "engine/support/platform.h"

#include <algorithm>
#include <map>

namespace tensorscope {

std::string pathLiteral(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path absolute = std::filesystem::absolute(file).lexically_normal();
    const std::filesystem::path relative = absolute.lexically_relative(folder);
    return pythonLiteral((relative.empty() || *relative.begin() == ".." ? absolute : relative).string());
}

namespace {

using Replace = std::function<void(Span span, const std::string& code)>;

/// `rewrite` sees every expression, and may give new code to spans that do not overlap.
Workbook rewritten(Workbook workbook, const std::function<void(const Expression&, const Replace&)>& rewrite) {
    for (Step& step : workbook.steps) {
        std::multimap<std::size_t, std::pair<std::size_t, std::string>, std::greater<>> changes;
        const Replace replace = [&](Span span, const std::string& code) {
            changes.emplace(span.begin, std::pair(span.end, code));
        };
        const auto visit = [&](const Expression& whole) {
            visitExpressions(whole, [&](const Expression& part) { rewrite(part, replace); });
        };
        for (const Statement& statement : step.parsedStatements()) {
            visit(statement.value);
            std::ranges::for_each(statement.targets, visit);
        }
        std::string code = step.code();
        for (const auto& [begin, change] : changes)
            code.replace(begin, change.first - begin, change.second);
        if (!changes.empty())
            step = step.withCode(code);
    }
    return workbook;
}

/// The calls of a function, under any name that the workbook gives it.
class CallsOf {
public:
    CallsOf(const std::string& function, const Workbook& workbook) : names_{function} {
        for (const Step& step : workbook.steps) {
            for (const Statement& statement : step.parsedStatements()) {
                if (statement.kind == Statement::Kind::Assignment && isCallee(statement.value))
                    names_.insert_range(namesBoundBy(statement));
                for (const Statement::Imported& imported : statement.imports)
                    if (imported.path.ends_with("." + function))
                        names_.insert(imported.name);
            }
        }
    }

    /// Those of a call; none for anything else.
    std::span<const Expression> argumentsIn(const Expression& part) const {
        return part.kind == Syntax::Call && isCallee(part.children.front())
                   ? std::span(part.children).subspan(1)
                   : std::span<const Expression>();
    }

    const Expression* pathIn(const Expression& part) const {
        for (const Expression& argument : argumentsIn(part))
            if (argument.kind != Syntax::Keyword || argument.text == "file")
                return argument.kind == Syntax::Keyword ? &argument.children.front() : &argument;
        return nullptr;
    }

private:
    bool isCallee(const Expression& callee) const {
        return (callee.kind == Syntax::Name || callee.kind == Syntax::Attribute) &&
               names_.contains(callee.text);
    }

    std::set<std::string> names_;
};

/// The text that decides where a path starts: itself, or the first part of an os.path.join.
const Expression* leadingText(const Expression& path) {
    const bool isJoin = path.kind == Syntax::Call && path.children.size() > 1 &&
                        path.children[0].kind == Syntax::Attribute && path.children[0].text == "join";
    const Expression& first = isJoin ? path.children[1] : path;
    return first.kind == Syntax::Constant && first.constant.is<std::string>() ? &first : nullptr;
}

bool isSurelyNoHdf5(const Expression* path) {
    const std::string* text = path != nullptr ? path->constant.as<std::string>() : nullptr;
    return text != nullptr && std::ranges::any_of(formats(), [&](const Format& format) {
               return (format.features & Format::ChunksAndAttributes) == 0 &&
                      std::ranges::contains(format.extensions, extensionOf(*text));
           });
}

} // namespace

Workbook moved(Workbook workbook, const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::array functions{CallsOf("load", workbook), CallsOf("save", workbook)};
    const std::string join = "os.path.join(" + pathLiteral(from, to) + ", ";
    return rewritten(std::move(workbook), [&](const Expression& part, const Replace& replace) {
        for (const CallsOf& calls : functions) {
            const Expression* path = calls.pathIn(part);
            if (path == nullptr)
                continue;
            if (const Expression* text = leadingText(*path)) {
                if (const std::filesystem::path old = *text->constant.as<std::string>(); old.is_relative())
                    replace(text->span, pathLiteral(from / old, to));
            } else if (path->kind == Syntax::Starred) {
                throw Error("a file's name is passed with *, so it cannot be made to lead there from another "
                            "folder; pass it by itself");
            } else { // a name that is worked out may be relative
                replace({path->span.begin, path->span.begin}, join);
                replace({path->span.end, path->span.end}, ")");
            }
        }
    });
}

Workbook withStoredNumbers(Workbook workbook) {
    const CallsOf loads("load", workbook);
    return rewritten(std::move(workbook), [&](const Expression& part, const Replace& replace) {
        const std::span<const Expression> arguments = loads.argumentsIn(part);
        const bool hasKey =
            arguments.size() > 1 || (!arguments.empty() && arguments.front().kind == Syntax::Starred);
        if (hasKey && !isSurelyNoHdf5(loads.pathIn(part)))
            replace({arguments.back().span.end, arguments.back().span.end}, ", raw=True");
    });
}

std::optional<std::string> missingFileOf(const StepResult& result, const std::filesystem::path& folder) {
    if (!result.error || result.calls.empty() || !result.calls.back().op().is(Trait::Loads))
        return std::nullopt;
    const auto* path = result.calls.back().arguments.front().as<std::string>();
    return path != nullptr && !stampOf(folder / *path) ? std::optional(*path) : std::nullopt;
}

Workbook relocated(const Workbook& workbook, const std::string& path, const std::string& literal) {
    std::set<const Expression*> savedTo;
    const CallsOf saves("save", workbook);
    rewritten(workbook, [&](const Expression& part, const Replace&) { savedTo.insert(saves.pathIn(part)); });
    const Workbook changed = rewritten(workbook, [&](const Expression& part, const Replace& replace) {
        if (const auto* text = part.constant.as<std::string>();
            text != nullptr && *text == path && !savedTo.contains(&part))
            replace(part.span, literal);
    });
    if (changed == workbook)
        throw Error("'{}' is put together from parts; change them in the code", path);
    return changed;
}

} // namespace tensorscope
