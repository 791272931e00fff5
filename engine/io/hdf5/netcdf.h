// Packed and masked numbers, decoded as netCDF4-python does. What it masks is NaN here.
#pragma once

#include "engine/eval/buffer.h"
#include "engine/io/hdf5/api.h"
#include "engine/tensor/scalar.h"

namespace tensorscope::h5 {

class Packing {
public:
    /// Nothing if the numbers are meant as they are stored. With `raw` left open, that goes for all but those
    /// of netCDF files.
    static std::optional<Packing> of(hid_t dataset, DType stored, std::optional<bool> raw);

    /// What the numbers become.
    DType dtype() const { return result_; }
    /// "scale_factor, _FillValue"; empty if only netCDF's default fill value applies.
    std::string attributeNames() const { return joined(names_, ", "); }
    /// The arguments with which exported code decodes the same.
    std::string pythonArguments() const;
    /// Throws rather than round an integer.
    std::shared_ptr<Buffer> decode(const Buffer& stored) const;

private:
    std::vector<Scalar> numbersIn(hid_t dataset, const char* name);
    std::vector<Scalar> exactNumbersIn(hid_t dataset, const char* name);
    template <class Stored, class Result>
    void decodeAs(std::span<const Stored> stored, std::span<Result> out) const;

    /// As in the file, as it is meant, after the scale and after the offset.
    DType stored_ = {}, meant_ = {}, scaled_ = {}, result_ = {};
    /// In the dtype that is meant.
    std::vector<Scalar> fills_;
    std::optional<Scalar> lowest_, highest_;
    double scale_ = 1, offset_ = 0;
    std::vector<std::string> names_;
};

} // namespace tensorscope::h5
