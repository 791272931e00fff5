#pragma once

// HDF5's C API: owned identifiers, and failures as exceptions.

#include "engine/support/error.h"
#include "engine/support/platform_crashes.h"
#include "engine/tensor/layout.h"

#include <hdf5.h>

#include <utility>

namespace tensorscope::h5 {

/// Stops the library from printing errors; the setting is per thread.
void silence();
/// The innermost cause of this thread's last failure.
std::string lastFailure();

/// Whether that cause of a failure is that the object is in a later format than this library knows.
bool isTooNew(const std::string& cause);
Message whyUnreadable(const std::string& cause);

/// Calls a function whose failure the caller expects and handles.
template <class Function, class... Arguments>
auto attempt(Function function, Arguments... arguments) {
    silence();
    const InsideLibrary inside;
    return function(arguments...);
}

/// Throws if the function gives a negative result.
template <class Function, class... Arguments>
auto call(Function function, Arguments... arguments) {
    const auto result = attempt(function, arguments...);
    if (result < 0)
        throw Error("HDF5 reports: {}", lastFailure());
    return result;
}

class Id {
public:
    explicit Id(hid_t id = H5I_INVALID_HID) : id_(id) {}
    Id(Id&& other) noexcept : id_(other.release()) {}
    Id& operator=(Id&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Id() {
        if (isValid())
            attempt(H5Idec_ref, id_);
    }

    bool isValid() const { return id_ >= 0; }
    hid_t operator*() const { return id_; }
    hid_t release() { return std::exchange(id_, H5I_INVALID_HID); }

private:
    hid_t id_;
};

template <class Function, class... Arguments>
Id make(Function function, Arguments... arguments) {
    return Id(call(function, arguments...));
}

/// For the functions that take a buffer and its size last, and give the length of a name.
template <class Function, class... Arguments>
std::string nameFrom(Function function, Arguments... arguments) {
    std::string name(call(function, arguments..., nullptr, 0), '\0');
    call(function, arguments..., name.data(), name.size() + 1);
    return name;
}

std::vector<hsize_t> sizes(const Shape& shape);
/// Scalar for rank 0.
Id spaceOf(const Shape& shape);
/// Nothing for a null dataspace.
std::optional<Shape> shapeOf(hid_t space);
/// Reads or writes one box of a dataset, with H5Dread or H5Dwrite.
template <class Transfer, class Bytes>
void transferBox(Transfer transfer, hid_t dataset, hid_t memoryType, const Shape& origin, const Shape& extent,
                 Bytes* bytes) {
    const Id fileSpace = make(H5Dget_space, dataset);
    if (call(H5Sget_simple_extent_ndims, *fileSpace) > 0)
        call(H5Sselect_hyperslab, *fileSpace, H5S_SELECT_SET, sizes(origin).data(), nullptr,
             sizes(extent).data(), nullptr);
    call(transfer, dataset, memoryType, *spaceOf(extent), *fileSpace, H5P_DEFAULT, bytes);
}

/// File access that takes no lock, so that a running job can go on writing.
Id unlockedAccess();

} // namespace tensorscope::h5
