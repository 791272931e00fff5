#include "engine/workbook/names.h"

#include "engine/ops/registry.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>
#include <ranges>

namespace tensorscope {
namespace {

constexpr auto modules = std::to_array<std::string_view>(
    {"np", "einops", "ms", "ops", "mstype", "math", "mnp", "ms.nn", "ms.common", "ms.common.initializer"});

std::string canonical(std::string_view original) {
    static constexpr auto aliases =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"numpy", "np"},
                                                                      {"einops.rearrange", "rearrange"},
                                                                      {"mindspore", "ms"},
                                                                      {"ms.ops", "ops"},
                                                                      {"ops.functional", "ops"},
                                                                      {"ops.operations", "ops"},
                                                                      {"ms.dtype", "mstype"},
                                                                      {"ms.common.dtype", "mstype"},
                                                                      {"ms.numpy", "mnp"}});
    std::string path(original);
    for (const auto& [alias, name] : aliases)
        if (path.starts_with(alias) && (path.size() == alias.size() || path[alias.size()] == '.'))
            path.replace(0, alias.size(), name);
    return path;
}

/// mindspore.numpy has NumPy's spellings.
std::string registryPath(const std::string& path) {
    return path.starts_with("mnp.") ? path.substr(1) : path;
}

const std::vector<NamedValue>& constants() {
    static const auto* const table = new std::vector<NamedValue>{{"pi", std::numbers::pi},
                                                                 {"e", std::numbers::e},
                                                                 {"inf", HUGE_VAL},
                                                                 {"nan", std::nan("")},
                                                                 {"newaxis", Value()}};
    return *table;
}

std::vector<std::string> receiverPrefixes(const Value& value) {
    if (const Tensor* tensor = value.as<Tensor>())
        return {"<dense>.", std::format("<{}>.", tensor->rules().names.tensorClass)};
    if (value.sparse() != nullptr)
        return {"<sparse>."};
    return {"<" + value.typeName() + ">."};
}

bool hasConstants(std::string_view module) {
    return module == "np" || module == "mnp" || module == "math";
}

/// Nothing if the module has no dtypes.
std::optional<Family> familyOfDTypesIn(std::string_view module) {
    for (const Family family : allFamilies)
        if (std::ranges::contains(rulesOf(family).names.dtypeModules, module))
            return family;
    return std::nullopt;
}

bool hasClasses(std::string_view module) {
    return module.starts_with("ms") && module != "mstype" && module != "ms.nn";
}

/// What MindSpore keeps in its modules and a workbook has at the top level.
bool isMindSporeName(std::string_view name) {
    return (name.front() >= 'A' && name.front() <= 'Z') || name == "set_seed" || name == "initializer";
}

} // namespace

std::optional<Value> builtIn(std::string_view original) {
    const std::string path = canonical(original);
    const Registry& registry = Registry::instance();
    if (std::ranges::contains(modules, path) || path == "timeit" ||
        registry.find(registryPath(path)) != nullptr ||
        !registry.namesAfter(registryPath(path) + ".").empty())
        return Symbol{path};
    const std::size_t dot = path.rfind('.');
    if (dot == std::string::npos)
        return std::nullopt;
    const std::string module = path.substr(0, dot);
    const std::string name = path.substr(dot + 1);
    const std::optional<Family> family = familyOfDTypesIn(module);
    if (const std::optional<DType> dtype = dtypeNamed(name); dtype && family && name != typeCode(*dtype))
        return DTypeValue{*dtype, *family};
    if (const auto found = std::ranges::find(constants(), name, &NamedValue::name);
        found != constants().end() && hasConstants(module))
        return found->value;
    return hasClasses(module) && isMindSporeName(name) ? builtIn(name) : std::nullopt;
}

std::vector<const Spelling*> spellingsOf(const Symbol& symbol) {
    if (symbol.path.starts_with('.'))
        return spellingsOfMember(symbol.bound->front().value, std::string_view(symbol.path).substr(1));
    const std::vector<const Spelling*>* found = Registry::instance().find(registryPath(symbol.path));
    return found != nullptr ? *found : std::vector<const Spelling*>{};
}

std::vector<const Spelling*> spellingsOfMember(const Value& receiver, std::string_view name) {
    std::vector<const Spelling*> spellings;
    for (const std::string& prefix : receiverPrefixes(receiver))
        if (const std::vector<const Spelling*>* found = Registry::instance().find(prefix + std::string(name)))
            spellings.append_range(*found);
    std::ranges::sort(spellings, {}, &Spelling::order);
    return spellings;
}

std::vector<std::string> membersOf(const Value& value) {
    const Registry& registry = Registry::instance();
    std::vector<std::string> names;

    if (value.is<None>()) {
        names.append_range(registry.namesAfter(""));
        names.insert(names.end(), {"mstype", "timeit"});
    } else if (const Symbol* symbol = value.as<Symbol>()) {
        names.append_range(registry.namesAfter(registryPath(symbol->path + ".")));
        if (hasClasses(symbol->path))
            std::ranges::copy_if(registry.namesAfter(""), std::back_inserter(names), isMindSporeName);
        if (familyOfDTypesIn(symbol->path))
            names.append_range(allDTypes() | std::views::transform(attributeName));
        if (hasConstants(symbol->path))
            names.append_range(constants() | std::views::transform(&NamedValue::name));
    } else {
        for (const std::string& prefix : receiverPrefixes(value))
            names.append_range(registry.namesAfter(prefix));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Completion complete(std::string_view beforeCursor, const std::vector<NamedValue>& scope) {
    std::vector<Token> tokens = tokenize(beforeCursor);
    tokens.pop_back();
    if (tokens.empty() || tokens.back().span.end != beforeCursor.size())
        return {};
    const auto lastText = [&] {
        return tokens.empty() ? std::string_view() : tokens.back().span.in(beforeCursor);
    };
    std::string_view typed;
    if (tokens.back().kind == Token::Kind::Name) {
        typed = lastText();
        tokens.pop_back();
    } else if (lastText() != ".") {
        return {};
    }
    std::string owner;
    bool afterCall = false;
    while (lastText() == "." && tokens.size() > 1 && !afterCall) {
        tokens.pop_back();
        afterCall = tokens.back().kind != Token::Kind::Name;
        owner.insert(0, std::string(lastText()) + (owner.empty() ? "" : "."));
        tokens.pop_back();
    }

    std::vector<std::string> names;
    const auto variable = std::ranges::find(scope, owner, &NamedValue::name);
    if (owner.empty()) {
        std::ranges::transform(scope, std::back_inserter(names), &NamedValue::name);
        names.append_range(membersOf({}));
    } else if (const std::optional<Value> value =
                   variable != scope.end() ? std::optional(variable->value) : builtIn(owner)) {
        names = membersOf(*value);
    } else {
        names = Registry::instance().namesAfter("<dense>."); // the likeliest result of an expression
    }
    std::erase_if(names, [&](const std::string& name) { return !name.starts_with(typed); });
    return {typed.size(), names};
}

} // namespace tensorscope
