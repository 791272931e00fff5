#include "engine/io/hdf5/types.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tensorscope::h5 {
namespace {

/// The lower-cased names of a type that has exactly two members.
std::string memberPair(hid_t type) {
    return call(H5Tget_nmembers, type) == 2 ? lowercase(memberName(type, 0) + " " + memberName(type, 1)) : "";
}

/// Of the exponent and of the fraction.
std::pair<std::size_t, std::size_t> floatBits(hid_t stored) {
    std::size_t sign = 0, exponentAt = 0, exponentBits = 0, fractionAt = 0, fractionBits = 0;
    call(H5Tget_fields, stored, &sign, &exponentAt, &exponentBits, &fractionAt, &fractionBits);
    return {exponentBits, fractionBits};
}

DType floatDType(hid_t stored) {
    const auto [exponentBits, fractionBits] = floatBits(stored);
    if (exponentBits <= 5 && fractionBits <= 10)
        return DType::Float16;
    if (exponentBits == 8 && fractionBits == 7)
        return DType::BFloat16;
    return exponentBits <= 8 && fractionBits <= 23 ? DType::Float32 : DType::Float64;
}

Id halfType(std::size_t exponentBits) {
    const std::size_t fractionBits = 15 - exponentBits;
    Id type = make(H5Tcopy, H5T_IEEE_F32LE);
    call(H5Tset_fields, *type, 15, fractionBits, exponentBits, 0, fractionBits);
    call(H5Tset_size, *type, 2);
    call(H5Tset_ebias, *type, (std::size_t{1} << (exponentBits - 1)) - 1);
    return type;
}

Id complexType(DType dtype, const std::string& realName, const std::string& imagName) {
    const Id part = typeFor(realType(dtype));
    Id type = make(H5Tcreate, H5T_COMPOUND, itemSize(dtype));
    call(H5Tinsert, *type, realName.c_str(), 0, *part);
    call(H5Tinsert, *type, imagName.c_str(), itemSize(dtype) / 2, *part);
    return type;
}

std::string floatName(hid_t stored) {
    const auto [exponentBits, fractionBits] = floatBits(stored);
    return exponentBits == 15 ? "long double"
                              : "float" + toText(8 * H5Tget_size(stored)) + " e" + toText(exponentBits) +
                                    "m" + toText(fractionBits);
}

std::string enumMembers(hid_t stored, DType dtype) {
    std::vector<std::string> members;
    for (const auto& [value, name] : enumNames(stored, dtype))
        members.push_back(name + " = " + integerText(value));
    return joined(members, ", ");
}

} // namespace

std::string memberName(hid_t type, unsigned member) {
    char* characters = attempt(H5Tget_member_name, type, member);
    const std::string name = characters != nullptr ? characters : "";
    H5free_memory(characters);
    return name;
}

std::map<BigInt, std::string> enumNames(hid_t stored, DType dtype) {
    const Id native = make(H5Tget_native_type, stored, H5T_DIR_ASCEND);
    std::map<BigInt, std::string> names;
    for (int i = 0; i < call(H5Tget_nmembers, *native); ++i) {
        std::array<std::byte, 16> value{};
        call(H5Tget_member_value, *native, i, value.data());
        names[Scalar(dtype, value.data()).integer()] = memberName(*native, i);
    }
    return names;
}

Shape arrayShape(hid_t type) {
    std::vector<hsize_t> extents(call(H5Tget_array_ndims, type));
    call(H5Tget_array_dims2, type, extents.data());
    return {extents.begin(), extents.end()};
}

Id arrayType(hid_t item, const Shape& shape) {
    return make(H5Tarray_create2, item, shape.size(), sizes(shape).data());
}

std::optional<DType> dtypeOfType(hid_t stored) {
    const auto bytes = static_cast<Index>(std::bit_ceil(H5Tget_size(stored)));
    switch (call(H5Tget_class, stored)) {
    case H5T_INTEGER:
        return dtypeOf(H5Tget_sign(stored) == H5T_SGN_NONE ? Kind::Unsigned : Kind::Signed, bytes);
    case H5T_BITFIELD: return dtypeOf(Kind::Unsigned, bytes);
    case H5T_FLOAT: return floatDType(stored);
    case H5T_ENUM:
        return bytes == 1 && memberPair(stored) == "false true" ? DType::Bool
                                                                : dtypeOfType(*make(H5Tget_super, stored));
    case H5T_COMPOUND: {
        const std::string names = memberPair(stored);
        const bool named = names == "r i" || names == "re im" || names == "real imag";
        if (!named || H5Tget_member_class(stored, 0) != H5T_FLOAT ||
            H5Tget_member_class(stored, 1) != H5T_FLOAT)
            return std::nullopt;
        const auto isDouble = [&](unsigned member) {
            return floatDType(*make(H5Tget_member_type, stored, member)) == DType::Float64;
        };
        return isDouble(0) || isDouble(1) ? DType::Complex128 : DType::Complex64;
    }
#if H5_VERS_MAJOR >= 2
    case H5T_COMPLEX:
        return floatDType(*make(H5Tget_super, stored)) == DType::Float64 ? DType::Complex128
                                                                         : DType::Complex64;
#endif
    default: return std::nullopt;
    }
}

std::string typeName(hid_t stored) {
    if (const std::optional<DType> dtype = dtypeOfType(stored))
        return toText(*dtype);
    switch (call(H5Tget_class, stored)) {
    case H5T_STRING: return "string";
    case H5T_COMPOUND: return "record";
    case H5T_VLEN: return "sequence";
    case H5T_REFERENCE: return "reference";
    default: return "opaque";
    }
}

bool isNarrowedOrNamed(hid_t stored, DType dtype) {
    const H5T_class_t kind = call(H5Tget_class, stored);
    return kind == H5T_FLOAT ? floatBits(stored) != floatBits(*typeFor(dtype))
                             : kind == H5T_ENUM && dtype != DType::Bool;
}

std::string storedTypeName(hid_t stored) {
    const H5T_class_t kind = call(H5Tget_class, stored);
    if (const std::optional<DType> dtype = dtypeOfType(stored)) {
        const std::string order =
            H5Tget_size(stored) > 1 && H5Tget_order(stored) == H5T_ORDER_BE ? "big-endian " : "";
        if (!isNarrowedOrNamed(stored, *dtype))
            return order + toText(*dtype);
        return order + (kind == H5T_FLOAT
                            ? floatName(stored)
                            : "enum of " + toText(*dtype) + " (" + enumMembers(stored, *dtype) + ")");
    }
    if (kind == H5T_ARRAY || kind == H5T_VLEN)
        return storedTypeName(*make(H5Tget_super, stored)) + " × " +
               (kind == H5T_VLEN ? "n" : toText(arrayShape(stored)));
    if (kind == H5T_STRING && call(H5Tis_variable_str, stored) == 0)
        return "string[" + toText(H5Tget_size(stored)) + "]";
    std::vector<std::string> fields;
    for (int i = 0; kind == H5T_COMPOUND && i < call(H5Tget_nmembers, stored); ++i)
        fields.push_back(memberName(stored, i) + ": " + storedTypeName(*make(H5Tget_member_type, stored, i)));
    return typeName(stored) + (fields.empty() ? "" : " (" + joined(fields, ", ") + ")");
}

std::string meaningOfType(hid_t stored) {
    const H5T_class_t kind = call(H5Tget_class, stored);
    if (const std::optional<DType> dtype = dtypeOfType(stored))
        return kind == H5T_ENUM && dtype != DType::Bool ? enumMembers(stored, *dtype) : "";
    if (kind == H5T_ARRAY || kind == H5T_VLEN)
        return meaningOfType(*make(H5Tget_super, stored));
    std::vector<std::string> fields;
    for (int i = 0; kind == H5T_COMPOUND && i < call(H5Tget_nmembers, stored); ++i)
        if (const std::string meaning = meaningOfType(*make(H5Tget_member_type, stored, i)); !meaning.empty())
            fields.push_back(memberName(stored, i) + ": (" + meaning + ")");
    return joined(fields, ", ");
}

Id typeFor(DType dtype) {
    silence();
    if (dtype == DType::Bool) {
        Id type = make(H5Tenum_create, H5T_STD_I8LE);
        for (const std::int8_t value : {0, 1})
            call(H5Tenum_insert, *type, value == 0 ? "FALSE" : "TRUE", &value);
        return type;
    }
    if (isHalf(dtype))
        return halfType(dtype == DType::Float16 ? 5 : 8);
    if (kindOf(dtype) == Kind::Complex)
        return complexType(dtype, "r", "i");
    if (kindOf(dtype) == Kind::Float)
        return make(H5Tcopy, dtype == DType::Float32 ? H5T_IEEE_F32LE : H5T_IEEE_F64LE);
    const std::array integers{H5T_STD_I8LE, H5T_STD_I16LE, H5T_STD_I32LE, H5T_STD_I64LE,
                              H5T_STD_U8LE, H5T_STD_U16LE, H5T_STD_U32LE, H5T_STD_U64LE};
    return make(H5Tcopy, integers[std::to_underlying(dtype) - std::to_underlying(DType::Int8)]);
}

Id stringType() {
    Id type = make(H5Tcopy, H5T_C_S1);
    call(H5Tset_size, *type, H5T_VARIABLE);
    call(H5Tset_cset, *type, H5T_CSET_UTF8);
    return type;
}

Id typeForReading(hid_t stored, DType dtype) {
    switch (call(H5Tget_class, stored)) {
    case H5T_COMPOUND: return complexType(dtype, memberName(stored, 0), memberName(stored, 1));
    case H5T_ENUM: // from one enum to another, the library would turn values without a name into -1
        return H5Tget_size(stored) == 1 ? make(H5Tcopy, stored) : typeFor(dtype);
    case H5T_BITFIELD: return make(H5Tget_native_type, stored, H5T_DIR_ASCEND);
#if H5_VERS_MAJOR >= 2
    case H5T_COMPLEX: return make(H5Tcomplex_create, *typeFor(realType(dtype)));
#endif
    default: return typeFor(dtype);
    }
}

} // namespace tensorscope::h5
