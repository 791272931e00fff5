#include "engine/inspect/findings.h"

#include "engine/explain/formula.h"
#include "engine/io/details.h"
#include "engine/tensor/number_text.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace tensorscope {
namespace {

using Findings = std::vector<Finding>;

/// A column of a text table that has a stray word in it can still be compared, cell by cell.
Value loadForComparing(const Loadable& item, Context& context) try {
    return item.load(context);
} catch (const Error&) {
    if (!item.file || !item.entry.isTable || item.entry.note.empty())
        throw;
    return item.file->loadAsText(item.key, context);
}

/// Those that a library keeps for itself, and that say nothing about the data.
bool isBookkeeping(std::string_view name) {
    return name.starts_with("tensorscope_workbook") || name.starts_with("_Netcdf4") ||
           isAmong(name, {"_NCProperties", "REFERENCE_LIST"});
}

std::string orNone(const std::string& text) {
    return text.empty() ? Message("none").text() : text;
}

std::vector<Message> attributeChanges(const Details& first, const Details& second) {
    std::map<std::string_view, std::array<const Details::Attribute*, 2>> byName;
    for (std::size_t side = 0; const Details* details : {&first, &second}) {
        for (const Details::Attribute& attribute : details->attributes)
            if (!isBookkeeping(attribute.name))
                byName[attribute.name][side] = &attribute;
        ++side;
    }
    std::vector<Message> changes;
    for (const auto& [name, sides] : byName) {
        const auto [a, b] = sides;
        if (a == nullptr || b == nullptr)
            changes.push_back(a == nullptr ? Message("attribute '{}' is only in the second", name)
                                           : Message("attribute '{}' is only in the first", name));
        else if (a->text != b->text)
            changes.push_back(Message("attribute '{}': {} → {}", name, a->text, b->text));
        else if (a->digest != b->digest)
            changes.push_back(Message("attribute '{}' differs", name));
    }
    return changes;
}

std::vector<std::string> fieldNames(const Table& table) {
    return table.columns() | std::views::transform(&CellSource::Column::name) |
           std::ranges::to<std::vector>();
}

bool holdsRecords(const Value& value) {
    return value.table() != nullptr && value.table()->holdsRecords();
}

class Comparer {
public:
    Comparer(Tolerance tolerance, Compared compared, Context& context)
        : tolerance_(tolerance), compared_(compared), context_(context) {}

    Findings between(const Loadable& first, const Loadable& second) const {
        Findings findings;
        try {
            const bool listFields = first.entry.listsItsFields && second.entry.listsItsFields;
            findings = ofValues(first.name, loadForComparing(first, context_),
                                loadForComparing(second, context_), listFields);
            if (first.file && second.file)
                for (const Message& change : descriptionChanges(first, second))
                    findings.push_back(
                        {.kind = Finding::Kind::Description, .name = first.name, .remark = change.text()});
        } catch (const Error& error) {
            findings.push_back(
                {.kind = Finding::Kind::Unreadable, .name = first.name, .remark = error.what()});
        }
        if (findings.size() > 1 && findings.front().kind == Finding::Kind::Same)
            findings.erase(findings.begin());
        return findings;
    }

    Finding ofUnpaired(const Loadable& item, Finding::Kind kind) const {
        Finding finding{kind, item.name};
        try {
            (kind == Finding::Kind::OnlyInFirst ? finding.first : finding.second) = item.load(context_);
        } catch (const Error& error) {
            finding.remark = error.what();
        }
        return finding;
    }

private:
    Findings ofValues(const std::string& name, const Value& a, const Value& b, bool fieldsComeLater) const {
        using enum Finding::Kind;
        if (a.is<None>() && b.is<None>())
            return {};
        if (a.is<None>() || b.is<None>())
            return {{.kind = Description,
                     .name = name,
                     .remark = Message("only one of them holds elements").text()}};
        if (a.shape() != b.shape())
            return {{Shape, name, a, b}};
        if (holdsRecords(a) && holdsRecords(b))
            return ofRecords(name, a, b, fieldsComeLater);
        Finding finding{Same, name, a, b};
        if (a.isTensor() == b.isTensor())
            finding.comparison = compare(a, b, tolerance_, context_);
        finding.kind = dtypeNameOf(a) != dtypeNameOf(b)   ? DType
                       : finding.comparison.differing > 0 ? Values
                                                          : Same;
        return {finding};
    }

    Findings ofRecords(const std::string& name, const Value& a, const Value& b, bool fieldsComeLater) const {
        const std::vector<std::string> own = fieldNames(*a.table()), others = fieldNames(*b.table());
        Findings findings;
        if (own != others)
            findings.push_back(
                {Finding::Kind::Description,
                 name,
                 a,
                 b,
                 {},
                 Message("fields ({}) → ({})", joined(own, ", "), joined(others, ", ")).text()});
        const std::set<std::string> shared(others.begin(), others.end());
        for (const std::string& field : own)
            if (!fieldsComeLater && shared.contains(field))
                findings.append_range(ofValues(name + "[" + pythonLiteral(field) + "]",
                                               Value::loaded(a.table()->field(field, context_)),
                                               Value::loaded(b.table()->field(field, context_)), false));
        std::erase_if(findings, [](const Finding& finding) { return finding.kind == Finding::Kind::Same; });
        if (findings.empty() && !fieldsComeLater)
            findings.push_back({Finding::Kind::Same, name, a, b});
        return findings;
    }

    std::vector<Message> descriptionChanges(const Loadable& first, const Loadable& second) const {
        const Details a = first.file->details(first.key, context_),
                      b = second.file->details(second.key, context_);
        const bool coversAll = compared_ == Compared::Everything && first.format == second.format;
        std::vector<Message> changes = coversAll ? attributeChanges(a, b) : std::vector<Message>();
        if (a.meaning != b.meaning)
            changes.push_back(Message("meaning {} → {}", orNone(a.meaning), orNone(b.meaning)));
        // The members of a group that is met again are not compared again, so it must be the same group.
        if (coversAll && !first.isLone && !second.isLone && a.linkTarget != b.linkTarget)
            changes.push_back(Message("link {} → {}", orNone(a.linkTarget), orNone(b.linkTarget)));
        else if (first.sameAs != second.sameAs)
            changes.push_back(Message("link {} → {}", orNone(first.sameAs), orNone(second.sameAs)));
        return changes;
    }

    Tolerance tolerance_;
    Compared compared_;
    Context& context_;
};

/// Null unless there is exactly one that is no group.
const Loadable* onlyOneIn(const std::vector<Loadable>& items) {
    return std::ranges::count(items, false, &Loadable::isGroup) == 1
               ? &*std::ranges::find(items, false, &Loadable::isGroup)
               : nullptr;
}

/// Another group shows in its members, which come right after it.
bool isWorthNaming(const Loadable& item, const std::vector<Loadable>& all) {
    return !item.isGroup() ||
           (!item.isLone && (&item == &all.back() || !(&item + 1)->name.starts_with(item.name + "/")));
}

} // namespace

std::string dtypeNameOf(const Value& tensorOrTable) {
    return tensorOrTable.isTensor() ? toText(tensorOrTable.dtype()) : tensorOrTable.table()->dtype();
}

std::string Finding::text() const {
    std::string values =
        comparison.differing == 0 ? Message("the values agree").text()
        : first.isTensor()
            ? Message(
                  "{} of {} values differ, by up to {} at {}: {} and {}", comparison.differing,
                  elementCount(first.shape()),
                  shortText(Scalar(tensorscope::DType::Float64, ComplexNumber{comparison.largestError}), 10),
                  comparison.place, comparison.first, comparison.second)
                  .text()
            : Message("{} of {} values differ, first at {}: {} and {}", comparison.differing,
                      elementCount(first.shape()), comparison.place, comparison.first, comparison.second)
                  .text();
    if (comparison.largestFiniteError > 0 && comparison.largestFiniteError < comparison.largestError)
        values = Message("{}; finite ones by up to {}", values,
                         shortText(Scalar(tensorscope::DType::Float64,
                                          ComplexNumber{comparison.largestFiniteError}),
                                   10))
                     .text();
    switch (kind) {
    case Kind::Same:
    case Kind::Values: return values;
    case Kind::DType:
        return Message("dtype {} → {}", dtypeNameOf(first), dtypeNameOf(second)).text() +
               (first.isTensor() == second.isTensor() ? "; " + values : "");
    case Kind::Shape: return Message("shape {} → {}", first.shape(), second.shape()).text();
    case Kind::OnlyInFirst: return Message("only in the first").text();
    case Kind::OnlyInSecond: return Message("only in the second").text();
    case Kind::Description: return remark;
    case Kind::Unreadable: break;
    }
    return Message("not compared: {}", remark).text();
}

void compareAll(const std::vector<Loadable>& first, const std::vector<Loadable>& second, Tolerance tolerance,
                Compared compared, Context& context, const std::function<void(const Finding&)>& report) {
    const Comparer comparer(tolerance, compared, context);
    if (const Loadable *a = onlyOneIn(first), *b = onlyOneIn(second);
        a != nullptr && b != nullptr && (a->isLone || b->isLone)) {
        std::ranges::for_each(comparer.between(*a, *b), report);
        return;
    }
    std::map<std::string_view, const Loadable*> unmatched;
    for (const Loadable& item : second)
        unmatched[item.name] = &item;
    context.sequentialFor(std::ssize(first), [&](Index i) {
        if (const auto partner = unmatched.extract(first[i].name))
            std::ranges::for_each(comparer.between(first[i], *partner.mapped()), report);
        else if (isWorthNaming(first[i], first))
            report(comparer.ofUnpaired(first[i], Finding::Kind::OnlyInFirst));
    });
    for (const auto& [name, item] : unmatched)
        if (isWorthNaming(*item, second))
            report(comparer.ofUnpaired(*item, Finding::Kind::OnlyInSecond));
}

} // namespace tensorscope
