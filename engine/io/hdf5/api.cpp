#include "engine/io/hdf5/api.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

// External raw data lies beside its file, not in the working directory. This is not an access
// property, because the library ignores those in H5Oopen and then refuses the mismatch.
[[maybe_unused]] const int externalPrefixIsSet = setenv("HDF5_EXTFILE_PREFIX", "${ORIGIN}", 1);

Id textType() {
    Id type = make(H5Tcopy, H5T_C_S1);
    call(H5Tset_size, *type, H5T_VARIABLE);
    call(H5Tset_cset, *type, H5T_CSET_UTF8);
    return type;
}

struct Attribute {
    Id id, type;
    Index count = 0;
};

std::optional<Attribute> findAttribute(hid_t object, const char* name, H5T_class_t wanted,
                                       Index mostElements) {
    if (attempt(H5Aexists, object, name) <= 0)
        return std::nullopt;
    Attribute attribute{make(H5Aopen, object, name, H5P_DEFAULT), Id()};
    attribute.type = make(H5Aget_type, *attribute.id);
    attribute.count = call(H5Sget_simple_extent_npoints, *make(H5Aget_space, *attribute.id));
    if (call(H5Tget_class, *attribute.type) != wanted || attribute.count < 1 ||
        attribute.count > mostElements)
        return std::nullopt;
    return attribute;
}

void writeAttribute(hid_t object, const char* name, hid_t type, const Shape& shape, const void* data) {
    call(H5Awrite, *make(H5Acreate2, object, name, type, *spaceOf(shape), H5P_DEFAULT, H5P_DEFAULT), type,
         data);
}

} // namespace

void silence() {
    // The library's exit handler would close files under threads that still read them.
    [[maybe_unused]] static const herr_t once = H5dont_atexit();
    [[maybe_unused]] thread_local const herr_t perThread = H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

std::string lastFailure() {
    std::string cause;
    const auto keepFirst = [](unsigned, const H5E_error2_t* error, void* text) -> herr_t {
        if (auto& first = *static_cast<std::string*>(text); first.empty() && error->desc != nullptr)
            first = error->desc;
        return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, keepFirst, &cause);
    // System failures come with a page of addresses and sizes around the part that matters.
    constexpr std::string_view mark = "error message = '";
    if (const std::size_t at = cause.find(mark); at != std::string::npos)
        return cause.substr(at + mark.size(), cause.find('\'', at + mark.size()) - at - mark.size());
    return cause;
}

std::vector<hsize_t> sizes(const Shape& shape) {
    return {shape.begin(), shape.end()};
}

Id spaceOf(const Shape& shape) {
    return shape.empty()
               ? make(H5Screate, H5S_SCALAR)
               : make(H5Screate_simple, static_cast<int>(shape.size()), sizes(shape).data(), nullptr);
}

std::optional<Shape> shapeOf(hid_t space) {
    if (call(H5Sget_simple_extent_type, space) == H5S_NULL)
        return std::nullopt;
    std::vector<hsize_t> extents(call(H5Sget_simple_extent_ndims, space));
    call(H5Sget_simple_extent_dims, space, extents.data(), nullptr);
    return Shape(extents.begin(), extents.end());
}

Id unlockedAccess() {
    silence();
    Id access = make(H5Pcreate, H5P_FILE_ACCESS);
    call(H5Pset_file_locking, *access, false, true);
    call(H5Pset_cache, *access, 0, 1, 0, 1.0); // chunks are cached by the engine
    call(H5Pset_fclose_degree, *access, H5F_CLOSE_STRONG);
    return access;
}

std::optional<std::string> textAttribute(hid_t object, const char* name) {
    const std::optional<Attribute> attribute = findAttribute(object, name, H5T_STRING, 1);
    if (!attribute)
        return std::nullopt;
    if (call(H5Tis_variable_str, *attribute->type) > 0) {
        char* characters = nullptr;
        call(H5Aread, *attribute->id, *attribute->type, static_cast<void*>(&characters));
        const std::string text = characters != nullptr ? characters : "";
        H5free_memory(characters);
        return text;
    }
    std::string text(H5Tget_size(*attribute->type), '\0');
    call(H5Aread, *attribute->id, *attribute->type, text.data());
    return text.substr(0, text.find('\0'));
}

std::optional<Shape> integersAttribute(hid_t object, const char* name) {
    const std::optional<Attribute> attribute = findAttribute(object, name, H5T_INTEGER, maxRank);
    if (!attribute)
        return std::nullopt;
    Shape integers(attribute->count);
    call(H5Aread, *attribute->id, H5T_NATIVE_INT64, integers.data());
    return integers;
}

void setAttribute(hid_t object, const char* name, const std::string& text) {
    const char* characters = text.c_str();
    writeAttribute(object, name, *textType(), {}, static_cast<const void*>(&characters));
}

void setAttribute(hid_t object, const char* name, const Shape& integers) {
    writeAttribute(object, name, H5T_NATIVE_INT64, {std::ssize(integers)}, integers.data());
}

} // namespace tensorscope::h5
