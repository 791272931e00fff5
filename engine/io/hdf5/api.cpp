#include "engine/io/hdf5/api.h"

#include "engine/io/formats.h"

#include <algorithm>
#include <format>

namespace tensorscope::h5 {
namespace {

// External raw data lies beside its file, not in the working directory. This is not an access
// property, because the library ignores those in H5Oopen and then refuses the mismatch.
[[maybe_unused]] const int externalPrefixIsSet = setenv("HDF5_EXTFILE_PREFIX", "${ORIGIN}", 1);
// Nor is this, because linked and virtual sources would not inherit it.
[[maybe_unused]] const int lockingIsOff = setenv("HDF5_USE_FILE_LOCKING", "FALSE", 1);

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

bool isTooNew(const std::string& cause) {
    return H5_VERS_MAJOR < 2 && cause.starts_with("bad version number for") &&
           !cause.contains("object header");
}

Message whyUnreadable(const std::string& cause) {
    return isTooNew(cause) ? Message("it needs HDF5 2.0, and this build has {}", hdf5Version())
                           : Message("it is damaged: {}", cause);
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
    std::vector<hsize_t> limits = extents;
    call(H5Sget_simple_extent_dims, space, extents.data(), limits.data());
    if (!std::ranges::equal(extents, limits, std::less_equal{}))
        throw Error("its header is damaged: the shape is larger than the largest that it allows");
    return Shape(extents.begin(), extents.end());
}

Id unlockedAccess() {
    silence();
    Id access = make(H5Pcreate, H5P_FILE_ACCESS);
    call(H5Pset_cache, *access, 0, 1, 0, 1.0); // chunks are cached by the engine
    return access;
}

} // namespace tensorscope::h5

std::string tensorscope::hdf5Version() {
    unsigned major = 0, minor = 0, release = 0;
    h5::call(H5get_libversion, &major, &minor, &release);
    return std::format("{}.{}.{}", major, minor, release);
}
