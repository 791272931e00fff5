#include "engine/io/hdf5/anndata.h"

#include "engine/io/hdf5/attributes.h"
#include "engine/io/hdf5/types.h"

#include <algorithm>
#include <ranges>

namespace tensorscope::h5 {
namespace {

Shape shapeOfTensor(const NamedTensor& named) {
    const View* view = std::get_if<View>(&named.tensor);
    return view != nullptr ? view->shape() : std::get<Sparse>(named.tensor).shape;
}

void markEncoding(hid_t object, const std::string& type, const std::string& version) {
    if (hasAttribute(object, "encoding-type"))
        return;
    setAttribute(object, "encoding-type", type);
    setAttribute(object, "encoding-version", version);
}

/// A table without columns, whose rows are named by their numbers.
void writeAxisTable(hid_t file, const char* name, Index rows) {
    constexpr Index atOnce = 1 << 16;
    const Id table = make(H5Gcreate2, file, name, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    markEncoding(*table, "dataframe", "0.2.0");
    setAttribute(*table, "_index", std::string("_index"));
    setAttribute(*table, "column-order", DType::Float64, {0}, &rows);
    const Id type = stringType();
    const Id index =
        make(H5Dcreate2, *table, "_index", *type, *spaceOf({rows}), H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    markEncoding(*index, "string-array", "0.2.0");
    for (Index first = 0; first < rows; first += atOnce) {
        const auto names = std::views::iota(first, std::min(first + atOnce, rows)) |
                           std::views::transform([](Index row) { return toText(row); }) |
                           std::ranges::to<std::vector>();
        const auto texts =
            names | std::views::transform(&std::string::c_str) | std::ranges::to<std::vector>();
        transferBox(H5Dwrite, *index, *type, {first}, {std::ssize(texts)},
                    static_cast<const void*>(texts.data()));
    }
}

} // namespace

bool isAnnData(hid_t file) {
    const auto has = [&](const char* name) { return attempt(H5Lexists, file, name, H5P_DEFAULT) > 0; };
    // Before version 0.8, nothing else marked one.
    return textAttribute(file, "encoding-type") == "anndata" || (has("X") && has("obs") && has("var"));
}

void requireFitForAnnData(const NamedTensor& named, bool isAppending) {
    if (const Sparse* sparse = std::get_if<Sparse>(&named.tensor);
        sparse != nullptr && !(sparse->isCompressed() && sparse->isMatrix()))
        throw Error("AnnData has no layout for a {}; call to_csr() on '{}', or save to .h5",
                    className(sparse->format), named.name);
    if (named.name == "X" && (isAppending || shapeOfTensor(named).size() != 2))
        throw Error("in an AnnData file, X is the matrix that it is first saved with; choose another name");
}

std::string annDataPath(const std::string& name) {
    return name == "X" ? name : "uns/" + name;
}

void completeAnnData(hid_t file, const std::vector<NamedTensor>& tensors, bool isNew) {
    for (const NamedTensor& named : tensors)
        markEncoding(*make(H5Oopen, file, annDataPath(named.name).c_str(), H5P_DEFAULT),
                     shapeOfTensor(named).empty() ? "numeric-scalar" : "array", "0.2.0");
    if (const Id rest(attempt(H5Oopen, file, "uns", H5P_DEFAULT)); rest.isValid())
        markEncoding(*rest, "dict", "0.1.0");
    if (!isNew)
        return;

    const auto isMatrix = [](const NamedTensor& named) { return shapeOfTensor(named).size() == 2; };
    auto matrix = std::ranges::find(tensors, "X", &NamedTensor::name);
    if (matrix == tensors.end() && std::ranges::count_if(tensors, isMatrix) == 1) {
        matrix = std::ranges::find_if(tensors, isMatrix);
        call(H5Lcreate_hard, file, annDataPath(matrix->name).c_str(), file, "X", H5P_DEFAULT, H5P_DEFAULT);
    }
    const Shape shape = matrix != tensors.end() ? shapeOfTensor(*matrix) : Shape{0, 0};
    markEncoding(file, "anndata", "0.1.0");
    writeAxisTable(file, "obs", shape[0]);
    writeAxisTable(file, "var", shape[1]);
}

} // namespace tensorscope::h5
