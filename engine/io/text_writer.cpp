#include "engine/io/text_writer.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/io/deflate.h"
#include "engine/io/written_number.h"
#include "engine/support/platform.h"

#include <utility>

namespace tensorscope {
namespace {

std::string linesOf(const std::vector<View>& blocks, Index first, Index count, char separator,
                    Context& context) {
    std::vector<Elements> parts;
    for (const View& block : blocks) {
        const bool widens = isInteger(block.dtype()) && block.dtype() != DType::UInt64;
        const View rows = block.with(block.layout.sliced(0, first, count));
        parts.push_back(compute(widens ? castTo(rows, DType::Int64) : rows, context));
    }
    std::string text;
    for (Index row = 0; row < count; ++row) {
        for (const Elements& part : parts) {
            const Index width = part.shape[1], size = itemSize(part.dtype);
            for (Index column = 0; column < width; ++column) {
                appendNumber(text, part.dtype, part.buffer->data() + (row * width + column) * size);
                text += separator;
            }
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace

void writeRows(const std::filesystem::path& path, bool gzipped, const std::string& header,
               const std::vector<View>& blocks, char separator, Context& context) {
    constexpr Index piecesAtOnce = 32;
    // A gzip file may be many gzip files in a row.
    const auto packed = [&](std::string text) {
        return gzipped ? deflated(Framing::Gzip, std::as_bytes(std::span(text))) : std::move(text);
    };
    const RawFile file(path, RawFile::Mode::Write);
    Index written = 0;
    const auto append = [&](const std::string& bytes) {
        file.write(std::exchange(written, written + std::ssize(bytes)), std::as_bytes(std::span(bytes)));
    };
    append(packed(header));
    Index width = 0;
    for (const View& block : blocks)
        width += block.shape()[1];
    const Index height = width == 0 ? 0 : blocks.front().shape()[0];
    const Index rowsInPiece = ceilDivide(blockElements, std::max<Index>(width, 1));
    const Index pieces = ceilDivide(height, rowsInPiece);
    context.sequentialFor(ceilDivide(pieces, piecesAtOnce), [&](Index batch) {
        std::vector<std::string> texts(std::min(piecesAtOnce, pieces - batch * piecesAtOnce));
        context.parallelFor(std::ssize(texts), [&](Index i) {
            const Index first = (batch * piecesAtOnce + i) * rowsInPiece;
            texts[i] =
                packed(linesOf(blocks, first, std::min(rowsInPiece, height - first), separator, context));
        });
        for (const std::string& text : texts)
            append(text);
    });
}

} // namespace tensorscope
