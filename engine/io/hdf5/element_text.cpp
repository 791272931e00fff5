#include "engine/io/hdf5/element_text.h"

#include "engine/io/hdf5/types.h"
#include "engine/support/finally.h"
#include "engine/tensor/number_text.h"

#include <algorithm>
#include <cstring>

namespace tensorscope::h5 {
namespace {

/// Fields are packed, and so not aligned.
template <class T>
T unaligned(const std::byte* bytes) {
    T value{};
    std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
    return value;
}

} // namespace

ElementText::ElementText(hid_t stored, hid_t location)
    : location_(location), class_(call(H5Tget_class, stored)), dtype_(dtypeOfType(stored)) {
    if (dtype_) {
        memoryType_ = typeForReading(stored, *dtype_);
        if (class_ == H5T_ENUM && dtype_ != DType::Bool)
            enumNames_ = enumNames(stored, *dtype_);
    } else if (class_ == H5T_COMPOUND) {
        Index bytes = 0;
        for (int i = 0; i < call(H5Tget_nmembers, stored); ++i) {
            inner_.emplace_back(*make(H5Tget_member_type, stored, i), location).fieldName_ =
                memberName(stored, i);
            bytes += inner_.back().size();
        }
        memoryType_ = make(H5Tcreate, H5T_COMPOUND, bytes);
        for (Index offset = 0; const ElementText& field : inner_)
            call(H5Tinsert, *memoryType_, field.fieldName_.c_str(),
                 std::exchange(offset, offset + field.size()), field.memoryType());
    } else if (class_ == H5T_ARRAY || class_ == H5T_VLEN) {
        const hid_t item = inner_.emplace_back(*make(H5Tget_super, stored), location).memoryType();
        memoryType_ = class_ == H5T_VLEN ? make(H5Tvlen_create, item) : arrayType(item, arrayShape(stored));
    } else {
        memoryType_ = make(H5Tcopy, stored);
    }
}

std::vector<CellSource::Column> ElementText::columns() const {
    std::vector<CellSource::Column> columns;
    for (const ElementText& each : isRecord() ? std::span(inner_) : std::span(this, 1))
        columns.push_back({isRecord() ? each.fieldName_ : "", each.class_ == H5T_STRING});
    return columns;
}

void ElementText::withElements(Index count, const std::function<void(std::byte*)>& read,
                               const std::function<void(const std::byte*)>& use) const {
    Buffer elements(elementCount({count, size()}));
    std::ranges::fill(elements.as<std::byte>(), std::byte{0});
    const Id space = spaceOf({count});
    read(elements.data());
    const Finally release(
        [&] { attempt(H5Dvlen_reclaim, *memoryType_, *space, H5P_DEFAULT, elements.data()); });
    use(elements.data());
}

std::vector<std::string> ElementText::cells(const std::byte* element) const {
    if (!isRecord())
        return {text(element)};
    std::vector<std::string> cells;
    for (const ElementText& field : inner_)
        cells.push_back(field.text(std::exchange(element, element + field.size())));
    return cells;
}

std::string ElementText::literal(const std::byte* element) const {
    return elementText(cells(element), columns(), isRecord());
}

void ElementText::addLeaves(const std::byte* element, Leaves& leaves) const {
    const auto addItems = [&](const std::byte* first, Index count) {
        leaves.emplace_back(Message("{} items", count).text());
        for (Index i = 0; i < count; ++i)
            inner_.front().addLeaves(first + i * inner_.front().size(), leaves);
    };
    if (dtype_ && enumNames_.empty()) {
        leaves.emplace_back(Scalar(*dtype_, element));
    } else if (isRecord()) {
        for (const ElementText& field : inner_)
            field.addLeaves(std::exchange(element, element + field.size()), leaves);
    } else if (class_ == H5T_ARRAY) {
        addItems(element, elementCount(arrayShape(*memoryType_)));
    } else if (class_ == H5T_VLEN) {
        const auto [length, items] = unaligned<hvl_t>(element);
        addItems(static_cast<const std::byte*>(items), static_cast<Index>(length));
    } else {
        leaves.emplace_back(text(element));
    }
    if (class_ == H5T_REFERENCE && size() == sizeof(hdset_reg_ref_t)) {
        const Id region(attempt(H5Rget_region, location_, H5R_DATASET_REGION, element));
        std::size_t bytes = 0;
        attempt(H5Sencode, *region, nullptr, &bytes);
        std::vector<std::byte> encoded(bytes);
        attempt(H5Sencode, *region, encoded.data(), &bytes);
        leaves.emplace_back(hexText(encoded));
    }
}

std::string ElementText::text(const std::byte* element) const {
    if (dtype_) {
        const Scalar number(*dtype_, element);
        const auto named = enumNames_.empty() ? enumNames_.end() : enumNames_.find(number.integer());
        return named != enumNames_.end() ? named->second : toText(number);
    }
    switch (class_) {
    case H5T_STRING: return stringAt(element);
    case H5T_COMPOUND: return literal(element);
    case H5T_ARRAY: return listAt(element, arrayShape(*memoryType_));
    case H5T_VLEN: {
        const auto [length, items] = unaligned<hvl_t>(element);
        return listAt(static_cast<const std::byte*>(items), {static_cast<Index>(length)});
    }
    case H5T_REFERENCE: {
        const bool isRegion = size() == sizeof(hdset_reg_ref_t);
        std::array<haddr_t, 2> aligned{};
        std::memcpy(aligned.data(), element, std::min<std::size_t>(size(), sizeof aligned));
        const std::string path =
            referencedPath(location_, isRegion ? H5R_DATASET_REGION : H5R_OBJECT, aligned.data());
        return path.empty() ? "None" : "<" + path + (isRegion ? "[…]>" : ">");
    }
    default: return hexText({element, static_cast<std::size_t>(size())});
    }
}

std::string ElementText::stringAt(const std::byte* element) const {
    if (call(H5Tis_variable_str, *memoryType_) > 0) {
        const char* characters = unaligned<const char*>(element);
        return characters != nullptr ? characters : "";
    }
    std::string padded(reinterpret_cast<const char*>(element), size());
    const H5T_str_t padding = H5Tget_strpad(*memoryType_);
    return padding == H5T_STR_NULLTERM
               ? padded.substr(0, padded.find('\0'))
               : padded.erase(padded.find_last_not_of(padding == H5T_STR_SPACEPAD ? ' ' : '\0') + 1);
}

std::string ElementText::listAt(const std::byte* first, const Shape& shape) const {
    return listText(shape,
                    [&](Index i) { return inner_.front().literal(first + i * inner_.front().size()); });
}

std::string referencedPath(hid_t location, H5R_type_t kind, const void* reference) try {
    return nameFrom(H5Rget_name, location, kind, reference);
} catch (const Error&) {
    return {};
}

} // namespace tensorscope::h5
