#include "engine/io/hdf5/sparse_group.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/sources.h"
#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/dataset_values.h"
#include "engine/io/hdf5/types.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

using Encoding = std::pair<SparseFormat, std::string_view>;
constexpr std::array<Encoding, 5> encodings{{{SparseFormat::Csr, "csr_matrix"},
                                             {SparseFormat::Csc, "csc_matrix"},
                                             {SparseFormat::Coo, "tensorscope_coo"},
                                             {SparseFormat::AnyRank, "tensorscope_coordinates"},
                                             {SparseFormat::Rows, "tensorscope_rows"}}};

using Writer = SparseGroup::Writer;

/// Invalid unless it is a dataset.
Id datasetIn(hid_t group, const char* name) {
    return Id(attempt(H5Lexists, group, name, H5P_DEFAULT) > 0 ? attempt(H5Dopen2, group, name, H5P_DEFAULT)
                                                               : H5I_INVALID_HID);
}

/// Negative unless it is a vector.
Index lengthOf(const Id& dataset) {
    const std::optional<Shape> shape =
        dataset.isValid() ? shapeOf(*make(H5Dget_space, *dataset)) : std::nullopt;
    return shape && shape->size() == 1 ? shape->front() : -1;
}

std::optional<SparseGroup> annDataGroup(hid_t group) {
    std::optional<std::string> name = textAttribute(group, "encoding-type");
    std::optional<Shape> shape = integersAttribute(group, "shape");
    if (const std::optional<std::string> beforeVersion07 = textAttribute(group, "h5sparse_format")) {
        name = *beforeVersion07 + "_matrix";
        shape = integersAttribute(group, "h5sparse_shape");
    }
    const auto* encoding = std::ranges::find(encodings, name.value_or(""), &Encoding::second);
    if (encoding == encodings.end() || !shape)
        return std::nullopt;
    return SparseGroup{Writer::AnnData, encoding->first, *shape};
}

/// Genes by cells. No attribute marks it, so its datasets must fit together.
std::optional<SparseGroup> tenXGroup(hid_t group) {
    const Id extents = datasetIn(group, "shape");
    if (lengthOf(extents) != 2 || H5Tget_class(*make(H5Dget_type, *extents)) != H5T_INTEGER ||
        !datasetIn(group, "barcodes").isValid() || !datasetIn(group, "indices").isValid() ||
        !datasetIn(group, "data").isValid())
        return std::nullopt;
    Shape shape(2);
    transferBox(H5Dread, *extents, H5T_NATIVE_INT64, {0}, {2}, shape.data());
    if (lengthOf(datasetIn(group, "indptr")) - 1 != shape[1])
        return std::nullopt;
    return SparseGroup{Writer::TenX, SparseFormat::Csc, shape};
}

std::optional<SparseGroup> matlabGroup(hid_t group) {
    const std::optional<Shape> rows = integersAttribute(group, "MATLAB_sparse");
    const Index columns = rows ? lengthOf(datasetIn(group, "jc")) - 1 : -1;
    if (columns < 0)
        return std::nullopt;
    return SparseGroup{Writer::Matlab,
                       SparseFormat::Csc,
                       {rows.value().front(), columns},
                       textAttribute(group, "MATLAB_class") == "logical" ? "bool" : ""};
}

/// MATLAB leaves out the arrays of a matrix of zeros, and may store spare room after the entries.
Sparse matlabMatrix(const OpenFilePtr& file, const std::string& path, const SparseGroup& group,
                    Context& context) {
    const View indptr = datasetView(file, path + "/jc");
    const BigInt count =
        compute(indptr.with(indptr.layout.selected(0, group.shape[1])), context)[0].integer();
    const auto entries = [&](const char* name, DType ifEmpty) {
        if (count == 0)
            return filled({0}, Scalar(ifEmpty, ComplexNumber{}));
        const View all = datasetView(file, path + name);
        return all.rank() == 1 && count > 0 && count < all.size()
                   ? all.with(all.layout.sliced(0, 0, static_cast<Index>(count)))
                   : all;
    };
    const View values = entries("/data", dtypeNamed(group.dtype).value_or(DType::Float64));
    return {group.format, group.shape, castTo(indptr, DType::Int64),
            castTo(entries("/ir", DType::Int64), DType::Int64),
            group.dtype == "bool" ? castTo(values, DType::Bool) : values};
}

} // namespace

std::vector<std::string> SparseGroup::parts() const {
    if (writer == Writer::Matlab)
        return {"data", "ir", "jc"};
    std::vector<std::string> names{"data", "indices", "indptr"};
    if (writer == Writer::TenX)
        names.emplace_back("shape");
    return names;
}

std::optional<SparseGroup> sparseGroupOf(hid_t group) {
    for (const auto recognize : {annDataGroup, matlabGroup, tenXGroup}) {
        if (std::optional<SparseGroup> sparse = recognize(group)) {
            const Id data = datasetIn(group, "data");
            if (sparse->dtype.empty())
                sparse->dtype = data.isValid() ? typeName(*make(H5Dget_type, *data)) : "float64";
            return sparse;
        }
    }
    return std::nullopt;
}

Sparse loadSparseGroup(const OpenFilePtr& file, const std::string& path, const SparseGroup& group,
                       Context& context) {
    Sparse sparse = group.writer == Writer::Matlab ? matlabMatrix(file, path, group, context)
                                                   : Sparse{group.format,
                                                            group.shape,
                                                            {},
                                                            datasetView(file, path + "/indices"),
                                                            datasetView(file, path + "/data")};
    if (sparse.isCompressed() && !sparse.indptr.node)
        sparse.indptr = datasetView(file, path + "/indptr");
    validate(sparse, context);
    return sparse;
}

void markSparseGroup(hid_t group, const Sparse& sparse) {
    setAttribute(group, "encoding-type",
                 std::string(std::ranges::find(encodings, sparse.format, &Encoding::first)->second));
    setAttribute(group, "encoding-version", std::string("0.1.0"));
    setAttribute(group, "shape", DType::Int64, {std::ssize(sparse.shape)}, sparse.shape.data());
}

} // namespace tensorscope::h5
