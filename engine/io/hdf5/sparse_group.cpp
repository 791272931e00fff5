#include "engine/io/hdf5/sparse_group.h"

#include "engine/sparse/convert.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

using Encoding = std::pair<SparseFormat, std::string_view>;
constexpr std::array<Encoding, 4> encodings{{{SparseFormat::Csr, "csr_matrix"},
                                             {SparseFormat::Csc, "csc_matrix"},
                                             {SparseFormat::AnyRank, "tensorscope_coordinates"},
                                             {SparseFormat::Rows, "tensorscope_rows"}}};

} // namespace

std::optional<SparseGroup> sparseGroupOf(hid_t group) {
    std::optional<std::string> name = textAttribute(group, "encoding-type");
    std::optional<Shape> shape = integersAttribute(group, "shape");
    if (const std::optional<std::string> beforeVersion07 = textAttribute(group, "h5sparse_format")) {
        name = *beforeVersion07 + "_matrix";
        shape = integersAttribute(group, "h5sparse_shape");
    }
    const auto* encoding = std::ranges::find(encodings, name.value_or(""), &Encoding::second);
    if (encoding == encodings.end() || !shape)
        return std::nullopt;
    return SparseGroup{encoding->first, *shape};
}

void markSparseGroup(hid_t group, const Sparse& sparse) {
    setAttribute(group, "encoding-type",
                 std::string(std::ranges::find(encodings, sparse.format, &Encoding::first)->second));
    setAttribute(group, "encoding-version", std::string("0.1.0"));
    setAttribute(group, "shape", sparse.shape);
}

Sparse inStorableFormat(const Sparse& sparse) {
    return sparse.shape.size() == 2 && !sparse.isCompressed() ? converted(sparse, SparseFormat::Csr) : sparse;
}

} // namespace tensorscope::h5
