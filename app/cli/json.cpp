#include "app/cli/json.h"

#include "engine/eval/evaluate.h"
#include "engine/io/details.h"
#include "engine/tensor/number_text.h"

#include <nlohmann/json.hpp>

namespace tensorscope {
namespace {

using Json = nlohmann::ordered_json;

Json floatJson(double value) {
    return std::isfinite(value) ? Json(value) : Json(floatText(value));
}

Json elementJson(const Scalar& element) {
    switch (kindOf(element.dtype())) {
    case Kind::Bool: return !element.isZero();
    case Kind::Unsigned: return static_cast<std::uint64_t>(element.integer());
    case Kind::Signed: return static_cast<std::int64_t>(element.integer());
    case Kind::Float: return floatJson(element.real());
    case Kind::Complex: break;
    }
    return Json::array({floatJson(element.complex().real), floatJson(element.complex().imag)});
}

void addDetails(const Details& details, Json& record) {
    const auto add = [&](const char* name, const auto& value) {
        if (!value.empty())
            record[name] = value;
    };
    add("stored_type", details.storedType);
    add("meaning", details.meaning);
    if (details.storedBytes)
        record["stored_bytes"] = *details.storedBytes;
    add("chunks", details.chunks);
    add("filters", details.filters);
    add("link", details.linkTarget);
    add("axes", details.axisNames);
    add("matlab_class", details.matlabClass);
    add("matlab_size", details.matlabSize);
    for (const FollowUp& step : details.followUps)
        record["follow_ups"].push_back(step.expression);
    for (const auto& [number, text] : details.linesLeftOut)
        record["lines_left_out"][toText(number)] = text;
    for (const Details::Attribute& attribute : details.attributes)
        record["attributes"][attribute.name] = attribute.text;
}

Json statisticsJson(const Statistics& all) {
    const auto element = [](const std::optional<Scalar>& value) {
        return value ? elementJson(*value) : Json();
    };
    const auto real = [&](double value) {
        return all.lowest ? elementJson(Scalar(DType::Float64, ComplexNumber{value})) : Json();
    };
    return {{"min", element(all.lowest)},
            {"max", element(all.highest)},
            {"mean", all.lowest ? elementJson(all.average()) : Json()},
            {"std", real(all.deviation())},
            {"zeros", all.zeros},
            {"nan", all.nan.count},
            {"posinf", all.positiveInfinity.count},
            {"neginf", all.negativeInfinity.count},
            {"first_nan", all.nan.first ? Json(*all.nan.first) : Json()}};
}

std::string line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace

std::string jsonOf(const std::string& name, const Value& value, Context& context) {
    constexpr Index mostValues = 100'000;
    if (const Sparse* sparse = value.sparse())
        return line({{"name", name},
                     {"kind", className(sparse->format)},
                     {"shape", sparse->shape},
                     {"dtype", toText(sparse->dtype())},
                     {"strides", nullptr}});
    const Tensor& tensor = *value.as<Tensor>();
    Json record{{"name", name},
                {"kind", tensor.rules().names.tensorClass},
                {"shape", tensor.shape()},
                {"dtype", toText(tensor.dtype())},
                {"strides", tensor.byteStrides()}};
    if (tensor.size() <= mostValues) {
        const Elements elements = compute(tensor.view(), context);
        Json& values = record["values"] = Json::array();
        for (Index i = 0; i < elements.size(); ++i)
            values.push_back(elementJson(elements[i]));
    }
    return line(record);
}

std::string jsonOf(const Entry& entry, const std::optional<Details>& details,
                   const std::optional<Statistics>& statistics) {
    Json record{{"path", entry.path},
                {"kind", toText(entry.kind)},
                {"shape", entry.shape ? Json(*entry.shape) : Json()},
                {"dtype", entry.dtype.empty() ? Json() : Json(entry.dtype)}};
    if (!entry.note.empty())
        record["note"] = entry.note;
    if (statistics)
        record["stats"] = statisticsJson(*statistics);
    if (details)
        addDetails(*details, record);
    return line(record);
}

} // namespace tensorscope
