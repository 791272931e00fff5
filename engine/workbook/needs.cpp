#include "engine/workbook/needs.h"

#include "engine/workbook/lexer.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

void addStoragesOf(const Value& value, std::set<std::uint64_t>& storages) {
    if (const Tensor* tensor = value.as<Tensor>())
        storages.insert(tensor->storageId());
    if (value.items() != nullptr && value.as<Sequence>()->holdsTensors)
        for (const Value& item : *value.items())
            addStoragesOf(item, storages);
}

void addNamesOf(const Expression& expression, std::set<std::string>& names) {
    visitExpressions(expression, [&](const Expression& part) {
        if (part.kind == Syntax::Name)
            names.insert(part.text);
    });
}

void addCall(const CallRecord& call, const Statement& statement, Footprint& footprint) {
    for (const Value& argument : call.arguments)
        addStoragesOf(argument, footprint.storages);
    for (const Argument& extra : call.extras)
        addStoragesOf(extra.value, footprint.storages);
    const Tensor* first = call.arguments.empty() ? nullptr : call.arguments.front().as<Tensor>();
    const bool isUpdate = statement.kind == Statement::Kind::Augmented && statement.span == call.span;
    if (first != nullptr && (call.op().is(Trait::Assigns) || (isUpdate && first->updatesInPlace())))
        footprint.written.insert(first->storageId());
    footprint.seeds = footprint.seeds || call.op().is(Trait::Seeds);
    footprint.draws = footprint.draws || call.drewRandom;
}

/// A statement that spans lines may have comments inside it.
std::string withoutComments(std::string code) {
    for (const Token& token : code.contains('#')
                                  ? tokenize(code) | std::views::reverse | std::ranges::to<std::vector>()
                                  : std::vector<Token>())
        if (token.kind == Token::Kind::Comment)
            code.erase(token.span.begin, token.span.end - token.span.begin);
    return code;
}

} // namespace

Footprint Footprint::of(const Step& step, const Statement& statement, std::span<const CallRecord> calls,
                        std::span<const NamedValue> outputs) {
    Footprint footprint;
    footprint.code = statement.span.in(step.code());
    footprint.imports = statement.kind == Statement::Kind::Import;
    footprint.binds.insert_range(namesBoundBy(statement));
    addNamesOf(statement.value, footprint.reads);
    for (const Expression& target : statement.targets)
        visitExpressions(target, [&](const Expression& part) {
            if (part.kind == Syntax::Subscript || statement.kind != Statement::Kind::Assignment)
                addNamesOf(part, footprint.reads);
        });
    for (const NamedValue& output : outputs)
        if (output.name.empty() || footprint.binds.contains(output.name))
            addStoragesOf(output.value, footprint.storages);
    for (const CallRecord& call : calls)
        if (statement.span.begin <= call.span.begin && call.span.end <= statement.span.end)
            addCall(call, statement, footprint);
    return footprint;
}

Footprint Footprint::ofReading(std::span<const NamedValue> values) {
    Footprint footprint;
    for (const auto& [name, value] : values) {
        footprint.reads.insert(name);
        addStoragesOf(value, footprint.storages);
    }
    return footprint;
}

std::vector<bool> neededAmong(std::span<const Footprint> footprints, Randomness randomness) {
    std::vector<bool> isNeeded(footprints.size());
    std::set<std::string> names;
    std::set<std::uint64_t> storages;
    bool needsSeed = false;
    for (std::size_t i = footprints.size(); i-- > 0;) {
        const Footprint& each = footprints[i];
        isNeeded[i] =
            each.isWanted || i + 1 == footprints.size() || (each.seeds && needsSeed) ||
            (randomness == Randomness::SameValues && (each.imports || (each.draws && needsSeed))) ||
            std::ranges::any_of(each.binds, [&](const std::string& name) { return names.contains(name); }) ||
            std::ranges::any_of(each.written, [&](std::uint64_t id) { return storages.contains(id); });
        if (!isNeeded[i])
            continue;
        std::erase_if(names, [&](const std::string& name) { return each.binds.contains(name); });
        names.insert_range(each.reads);
        storages.insert_range(each.storages);
        needsSeed = each.draws || (needsSeed && !each.seeds);
    }
    return isNeeded;
}

std::string workbookFor(std::span<const Footprint> footprints) {
    std::string text = Workbook().text();
    for (const auto [footprint, isNeeded] :
         std::views::zip(footprints, neededAmong(footprints, Randomness::SameValues)))
        if (isNeeded && !footprint.code.empty())
            text += withoutComments(footprint.code) + "\n";
    return text;
}

} // namespace tensorscope
