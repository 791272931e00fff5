#include "engine/eval/elementwise.h"
#include "engine/eval/index_math.h"
#include "engine/eval/reinterpret.h"
#include "engine/eval/sources.h"
#include "engine/io/archive.h"
#include "engine/io/format_list.h"
#include "engine/io/matrix_market_text.h"
#include "engine/io/text_writer.h"
#include "engine/sparse/convert.h"

#include <format>

namespace tensorscope {
namespace {

Contents readMatrixMarket(const SourcePtr& file, Context& context) try {
    const BufferPtr text = file->contents(context);
    const MarketMatrix matrix =
        parseMatrixMarket(withoutMark(asText(*text)), Key::digest("mtx", file->version().key()), context);
    const Sparse* sparse = std::get_if<Sparse>(&matrix.values);
    const View* dense = std::get_if<View>(&matrix.values);
    return {{{sparse != nullptr ? sparseEntry(sparse->format, sparse->shape, sparse->dtype())
                                : denseEntry("", dense->shape(), dense->dtype()),
              [values = matrix.values](Context&) { return values; },
              {.attributes = std::vector<Details::Attribute>(matrix.comments.empty() ? 0 : 1,
                                                             {"comments", matrix.comments}),
               .storedType = matrix.type,
               .storedBytes = file->size(),
               .pythonReader = {asText(*text).starts_with("%%MatrixMarket") ? PythonReader::Kind::MatrixMarket
                                                                            : PythonReader::Kind::None}}}}};
} catch (const Error& error) {
    throw Error("cannot read '{}': {}", file->name(), error.message());
}

void checkIsOneMatrix(const std::vector<NamedTensor>& tensors, const SaveOptions&) {
    const Stored& tensor = tensors.front().tensor;
    const Sparse* sparse = std::get_if<Sparse>(&tensor);
    if (tensors.size() > 1 ||
        (sparse != nullptr ? sparse->shape : std::get<View>(tensor).shape()).size() != 2)
        throw Error("a Matrix Market file holds one matrix; reshape the tensor, or save to .h5 instead");
}

void writeMatrixMarket(const std::filesystem::path& path, std::string_view extension,
                       const std::vector<NamedTensor>& tensors, const SaveOptions&, Context& context) {
    const Sparse* given = std::get_if<Sparse>(&tensors.front().tensor);
    std::vector<View> blocks;
    View values;
    Shape sizes;
    if (given != nullptr) {
        const Sparse matrix = converted(*given, SparseFormat::Coo);
        const View one = inMemory(Scalar::ofInteger(DType::Int64, 1));
        blocks = {plusScaled(one, castTo(matrix.indices, DType::Int64), 1)};
        values = matrix.values;
        sizes = {matrix.shape[0], matrix.shape[1], values.size()};
    } else {
        const View& dense = std::get<View>(tensors.front().tensor);
        values = dense.with(dense.layout.transposed());
        sizes = dense.shape();
    }
    // Readers take the digits for a double's, so a narrower float is written as the double that it equals.
    const Kind kind = kindOf(values.dtype());
    const DType wide = kind == Kind::Complex             ? DType::Complex128
                       : kind == Kind::Float             ? DType::Float64
                       : values.dtype() == DType::UInt64 ? DType::UInt64
                                                         : DType::Int64;
    const View column = reshaped(rowMajorCopy(castTo(values, wide)), {values.size(), 1});
    blocks.push_back(kind == Kind::Complex ? View{reinterpreted(column.node, DType::Float64),
                                                  Layout::rowMajor({values.size(), 2})}
                                           : column);
    const std::string header =
        std::format("%%MatrixMarket matrix {} {} general\n{}\n", given != nullptr ? "coordinate" : "array",
                    marketFieldOf(wide), joinedNumbers(sizes, " "));
    writeRows(path, extension.ends_with(".gz"), header, blocks, ' ', context);
}

} // namespace

Format matrixMarketFormat() {
    return {
        "Matrix Market",
        {".mtx", ".mtx.gz"},
        [](const SourceFile& file) { return fromMarketBanner(withoutMark(file.plainHead())).has_value(); },
        openAs<readMatrixMarket>,
        checkIsOneMatrix,
        writeMatrixMarket};
}

} // namespace tensorscope
