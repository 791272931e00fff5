#include "engine/io/hdf5/netcdf.h"

#include "engine/io/formats.h"
#include "engine/io/hdf5/attributes.h"
#include "engine/tensor/element.h"
#include "engine/tensor/number_text.h"
#include "engine/values/promotion.h"

#include <algorithm>
#include <cstring>
#include <format>
#include <ranges>

namespace tensorscope::h5 {
namespace {

bool isNetCdf(hid_t dataset) {
    const Id root = make(H5Oopen, dataset, "/", H5P_DEFAULT);
    return hasAttribute(*root, "_NCProperties") || hasAttribute(*root, "_nc3_strict") ||
           hasAttribute(dataset, "_Netcdf4Dimid") || hasAttribute(dataset, "_Netcdf4Coordinates") ||
           isAmong(extensionOf(nameFrom(H5Fget_name, dataset)), {".nc", ".nc4"});
}

/// What netCDF puts where nothing has been written. Any byte may be meant, unless the variable is filled.
std::optional<Scalar> defaultFill(hid_t dataset, DType dtype) {
    H5D_fill_value_t fill{};
    call(H5Pfill_value_defined, *make(H5Dget_create_plist, dataset), &fill);
    if (itemSize(dtype) == 1 && fill != H5D_FILL_VALUE_USER_DEFINED)
        return std::nullopt;
    if (isInexact(dtype))
        return Scalar(dtype, ComplexNumber{0x1.ep122});
    const BigInt count = BigInt{1} << (8 * itemSize(dtype));
    const int inset = itemSize(dtype) == 8 ? 2 : 1;
    return Scalar::ofInteger(dtype, kindOf(dtype) == Kind::Signed ? inset - count / 2 : count - inset);
}

/// Nothing unless the dtype holds the number exactly.
std::optional<Scalar> exactlyAs(DType dtype, const Scalar& number) {
    if (isInteger(dtype) && isInteger(number.dtype()))
        return fits(number.integer(), dtype) ? std::optional(Scalar::ofInteger(dtype, number.integer()))
                                             : std::nullopt;
    const Scalar converted(dtype, number.complex());
    const bool isSame =
        converted.real() == number.real() || (std::isnan(converted.real()) && std::isnan(number.real()));
    return isSame ? std::optional(converted) : std::nullopt;
}

DType floatHolding(DType a, DType b) {
    return promote(promote(a, DType::Float32, Family::NumPy), b, Family::NumPy);
}

std::string pythonNumber(const std::optional<Scalar>& number) {
    if (!number)
        return "None";
    if (isInteger(number->dtype()))
        return toText(*number);
    return std::isfinite(number->real()) ? floatText(number->real())
                                         : "float('" + floatText(number->real()) + "')";
}

} // namespace

std::vector<Scalar> Packing::numbersIn(hid_t dataset, const char* name) {
    // Not hasAttribute, which takes one that cannot be read for none.
    std::vector<Scalar> numbers =
        call(H5Aexists, dataset, name) > 0 ? numbersAttribute(dataset, name) : std::vector<Scalar>();
    std::erase_if(numbers, [](const Scalar& number) { return kindOf(number.dtype()) == Kind::Complex; });
    if (!numbers.empty())
        names_.emplace_back(name);
    return numbers;
}

/// netCDF4-python ignores an attribute whose numbers the variable could not hold.
std::vector<Scalar> Packing::exactNumbersIn(hid_t dataset, const char* name) {
    std::vector<Scalar> numbers;
    for (const Scalar& number : numbersIn(dataset, name)) {
        const std::optional<Scalar> exact = exactlyAs(stored_, number);
        if (!exact)
            return {};
        numbers.emplace_back(meant_, exact->bytes());
    }
    return numbers;
}

std::optional<Packing> Packing::of(hid_t dataset, DType stored, std::optional<bool> raw) {
    const H5T_class_t kind = call(H5Tget_class, *make(H5Dget_type, dataset));
    if ((kind != H5T_INTEGER && kind != H5T_FLOAT) || isHalf(stored) || (raw ? *raw : !isNetCdf(dataset)))
        return std::nullopt;
    Packing packing;
    const bool isUnsigned = kindOf(stored) == Kind::Signed &&
                            lowercase(textAttribute(dataset, "_Unsigned").value_or("")) == "true";
    packing.stored_ = stored;
    packing.meant_ = isUnsigned ? dtypeOf(Kind::Unsigned, itemSize(stored)).value_or(stored) : stored;
    const std::vector<Scalar> scale = packing.numbersIn(dataset, "scale_factor"),
                              offset = packing.numbersIn(dataset, "add_offset");
    packing.fills_ = packing.exactNumbersIn(dataset, "_FillValue");
    if (const auto fill = packing.fills_.empty() && !isUnsigned ? defaultFill(dataset, stored) : std::nullopt)
        packing.fills_.push_back(*fill);
    packing.fills_.append_range(packing.exactNumbersIn(dataset, "missing_value"));
    if (const std::vector<Scalar> range = packing.exactNumbersIn(dataset, "valid_range"); range.size() == 2) {
        packing.lowest_ = range[0];
        packing.highest_ = range[1];
    } else {
        for (const auto& [name, bound] :
             {std::pair{"valid_min", &packing.lowest_}, {"valid_max", &packing.highest_}})
            if (const std::vector<Scalar> given = packing.exactNumbersIn(dataset, name); given.size() == 1)
                *bound = given[0];
    }

    const bool becomesFloat = isInexact(stored) || !packing.names_.empty();
    packing.scale_ = scale.size() == 1 ? scale[0].real() : 1;
    packing.offset_ = offset.size() == 1 ? offset[0].real() : 0;
    packing.scaled_ =
        becomesFloat ? floatHolding(stored, scale.size() == 1 ? scale[0].dtype() : stored) : packing.meant_;
    packing.result_ = offset.size() == 1 ? floatHolding(packing.scaled_, offset[0].dtype()) : packing.scaled_;
    if (isUnsigned)
        packing.names_.emplace_back("_Unsigned");
    return becomesFloat || isUnsigned ? std::optional(packing) : std::nullopt;
}

std::string Packing::pythonArguments() const {
    const std::vector<std::string> fills =
        fills_ | std::views::transform(pythonNumber) | std::ranges::to<std::vector>();
    const auto typed = [](DType dtype, double number) {
        return std::format("np.{}({})", toText(dtype), pythonNumber(Scalar(dtype, ComplexNumber{number})));
    };
    return std::format("np.{}, [{}], {}, {}, {}, {}", toText(meant_), joined(fills, ", "),
                       pythonNumber(lowest_), pythonNumber(highest_), typed(scaled_, scale_),
                       typed(result_, offset_));
}

template <class Stored, class Result>
void Packing::decodeAs(std::span<const Stored> stored, std::span<Result> out) const {
    const auto plain = [](const Scalar& number) {
        Stored value{};
        std::memcpy(&value, number.bytes(), sizeof value);
        return value;
    };
    const auto maskWhere = [&](const auto& isMasked) {
        for (std::size_t i = 0; i < stored.size(); ++i)
            out[i] = isMasked(stored[i]) ? std::numeric_limits<Result>::quiet_NaN() : out[i];
    };
    std::ranges::transform(stored, out.begin(), [](Stored number) { return static_cast<Result>(number); });
    for (const Scalar& fill : fills_)
        maskWhere([fill = plain(fill)](Stored number) { return number == fill; });
    if (lowest_)
        maskWhere([lowest = plain(*lowest_)](Stored number) { return number < lowest; });
    if (highest_)
        maskWhere([highest = plain(*highest_)](Stored number) { return number > highest; });
    if constexpr (std::integral<Stored> && sizeof(Stored) == 8)
        for (const auto [number, real] : std::views::zip(stored, out))
            if (std::abs(real) >= 0x1p53 && static_cast<BigInt>(real) != number)
                throw Error("as a float, {} would be rounded; load the variable with raw=True", number);

    // As in NumPy, the product is rounded in its own dtype.
    const auto unpackIn = [&]<class Scaled>(Scaled scale) {
        for (Result& number : out)
            number = static_cast<Scaled>(number) * scale + static_cast<Result>(offset_);
    };
    if (scale_ != 1 || offset_ != 0)
        scaled_ == DType::Float32 ? unpackIn(static_cast<float>(scale_))
                                  : unpackIn(static_cast<Result>(scale_));
}

std::shared_ptr<Buffer> Packing::decode(const Buffer& stored) const {
    const auto out = allocate(stored.size() / itemSize(stored_) * itemSize(result_));
    visitDType(meant_, [&]<class Stored>(Stored) {
        if constexpr (Real<Stored>) {
            if (result_ == DType::Float64)
                decodeAs(stored.as<Stored>(), out->as<double>());
            else if (result_ == DType::Float32)
                decodeAs(stored.as<Stored>(), out->as<float>());
            else
                std::ranges::copy(stored.as<std::byte>(), out->data());
        }
    });
    return out;
}

} // namespace tensorscope::h5
