#include "engine/io/matrix_market_text.h"

#include "engine/eval/sources.h"
#include "engine/io/written_number.h"
#include "engine/sparse/convert.h"
#include "engine/support/error.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <numeric>

namespace tensorscope {
namespace {

using NumberField = std::pair<std::string_view, DType>;
constexpr auto fields = std::to_array<NumberField>({{"real", DType::Float64},
                                                    {"double", DType::Float64},
                                                    {"pattern", DType::Float64},
                                                    {"complex", DType::Complex128},
                                                    {"integer", DType::Int64},
                                                    {"unsigned-integer", DType::UInt64}});

enum class Symmetry : std::uint8_t { General, Symmetric, Skew, Hermitian };
constexpr auto symmetries =
    std::to_array<std::string_view>({"general", "symmetric", "skew-symmetric", "hermitian"});

void skipBlanks(std::string_view& line) {
    while (!line.empty() && isBlank(line.front()))
        line.remove_prefix(1);
}

std::string_view takeWord(std::string_view& line) {
    skipBlanks(line);
    const std::string_view word(line.begin(), std::ranges::find_if(line, isBlank));
    line.remove_prefix(word.size());
    return word;
}

/// Without its leading blanks.
std::string_view takeLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    skipBlanks(line);
    return line;
}

bool holdsData(std::string_view line) {
    return !line.empty() && line.front() != '%';
}

class Parser {
public:
    explicit Parser(std::string_view text)
        : text_(text), body_(trimmed(fromMarketBanner(text).value_or(text))) {
        readBanner();
        std::string_view line = body_;
        while (!body_.empty() && !holdsData(line = takeLine(body_)))
            if (const std::string_view words =
                    trimmed(line.substr(std::min(line.find_first_not_of('%'), line.size())));
                !words.empty())
                matrix_.comments.append(matrix_.comments.empty() ? "" : "\n").append(words);
        if (!holdsData(line))
            throw Error("it is truncated: it ends before the matrix's size");
        shape_ = {take<Index>(line), take<Index>(line)};
        if (shape_[0] < 0 || shape_[1] < 0 || (symmetry_ != Symmetry::General && shape_[0] != shape_[1]))
            throw Error("a {} matrix cannot have shape {}", symmetries[static_cast<std::size_t>(symmetry_)],
                        shape_);
        count_ = isSparse_ ? take<Index>(line)
                 : symmetry_ == Symmetry::General
                     ? elementCount(shape_)
                     : (elementCount(shape_) + (symmetry_ == Symmetry::Skew ? -shape_[0] : shape_[0])) / 2;
        requireEnd(line);
    }

    MarketMatrix parse(const Key& identity, Context& context) {
        readEntries(context);
        if (symmetry_ != Symmetry::General)
            isSparse_ ? mirrorEntries() : fillTriangles();
        if (!isSparse_) {
            const View byColumn = inMemory(dtype_, {shape_[1], shape_[0]}, values_, identity);
            matrix_.values = byColumn.with(byColumn.layout.transposed());
        } else {
            matrix_.values =
                Sparse{SparseFormat::Coo,
                       shape_,
                       {},
                       inMemory(indexType_, {count_, 2}, indices_, Key::digest(identity, "indices")),
                       inMemory(dtype_, {count_}, values_, identity)};
        }
        return std::move(matrix_);
    }

private:
    void readBanner() {
        const std::string banner = lowercase(takeLine(body_));
        std::string_view rest = banner;
        std::array<std::string_view, 5> words;
        for (std::string_view& word : words)
            word = takeWord(rest);
        const auto* field = std::ranges::find(fields, words[3], &NumberField::first);
        const auto* symmetry = std::ranges::find(symmetries, words[4]);
        isSparse_ = words[2] == "coordinate";
        isPattern_ = words[3] == "pattern";
        if (words[1] != "matrix" || (!isSparse_ && (words[2] != "array" || isPattern_)) ||
            field == fields.end() || symmetry == symmetries.end())
            throw Error("its first line, '{}', names no kind of Matrix Market matrix", trimmed(banner));
        dtype_ = field->second;
        symmetry_ = static_cast<Symmetry>(symmetry - symmetries.begin());
        matrix_.type = joined({words.begin() + 2, words.end()}, " ");
    }

    Error faultAt(std::string_view place, const Message& cause) const {
        return Error("line {}: {}", std::count(text_.begin(), place.begin(), '\n') + 1, cause);
    }

    template <class T>
    T take(std::string_view& line) const {
        skipBlanks(line);
        const char* begin = line.data() + (line.starts_with('+') ? 1 : 0);
        const char* end = line.data() + line.size();
        T value{};
        const auto [next, failure] = [&] {
            if constexpr (std::floating_point<T>)
                return fast_float::from_chars(begin, end, value);
            else
                return std::from_chars(begin, end, value);
        }();
        if (failure != std::errc{} || (next != end && !isBlank(*next))) {
            const std::string_view word = takeWord(line);
            throw faultAt(line, word.empty() ? Message("a number is missing")
                                : std::floating_point<T>
                                    ? Message("'{}' is not a number", word)
                                    : Message("'{}' is not an integer of 64 bits", word));
        }
        line = {next, end};
        return value;
    }

    void requireEnd(std::string_view line) const {
        if (const std::string_view word = takeWord(line); holdsData(word))
            throw faultAt(line, Message("'{}' is one number too many", word));
    }

    void readEntry(std::string_view line, Index entry) {
        for (Index axis = 0; isSparse_ && axis < 2; ++axis) {
            const auto position = take<Index>(line);
            if (position < 1 || position > shape_[axis])
                throw faultAt(line, Message("the index {} is outside 1 to {}", position, shape_[axis]));
            if (indexType_ == DType::Int32)
                indices_->as<std::int32_t>()[2 * entry + axis] = static_cast<std::int32_t>(position - 1);
            else
                indices_->as<Index>()[2 * entry + axis] = position - 1;
        }
        if (dtype_ == DType::Float64) {
            values_->as<double>()[entry] = isPattern_ ? 1 : take<double>(line);
        } else if (dtype_ == DType::Complex128) {
            values_->as<ComplexNumber>()[entry] = {take<double>(line), take<double>(line)};
        } else {
            values_->as<std::uint64_t>()[entry] =
                dtype_ == DType::Int64 ? take<Index>(line) : take<std::uint64_t>(line);
        }
        requireEnd(line);
    }

    /// Counts the lines before it believes the header.
    void readEntries(Context& context) {
        constexpr std::size_t pieceBytes = 1 << 20;
        std::vector<std::string_view> pieces;
        for (std::string_view rest = body_; !rest.empty(); rest.remove_prefix(pieces.back().size()))
            pieces.push_back(rest.substr(0, rest.find('\n', pieceBytes)));
        std::vector<Index> firsts(pieces.size() + 1);
        context.parallelFor(std::ssize(pieces), [&](Index i) {
            Index lines = 0;
            for (std::string_view rest = pieces[i]; !rest.empty();)
                lines += holdsData(takeLine(rest)) ? 1 : 0;
            firsts[i + 1] = lines;
        });
        std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
        if (firsts.back() < count_)
            throw Error("it is truncated: its header promises {} entries, but it has {}", count_,
                        firsts.back());
        if (firsts.back() > count_)
            throw Error("its header promises {} entries, but it has {}", count_, firsts.back());
        indexType_ = indexTypeFor(shape_, 2 * count_);
        indices_ = allocate(isSparse_ ? 2 * count_ * itemSize(indexType_) : 0);
        values_ = allocate(count_ * itemSize(dtype_));
        context.parallelFor(std::ssize(pieces), [&](Index i) {
            Index entry = firsts[i];
            for (std::string_view rest = pieces[i]; !rest.empty();)
                if (const std::string_view line = takeLine(rest); holdsData(line))
                    readEntry(line, entry++);
        });
    }

    /// Writes the value that lies across the diagonal from an entry.
    void mirror(Index entry, Buffer& out, Index place) const {
        const bool negates = symmetry_ == Symmetry::Skew;
        if (dtype_ == DType::Complex128) {
            const auto [real, imag] = values_->as<ComplexNumber>()[entry];
            out.as<ComplexNumber>()[place] = {negates ? -real : real,
                                              symmetry_ == Symmetry::Symmetric ? imag : -imag};
        } else if (dtype_ == DType::Float64) {
            out.as<double>()[place] = values_->as<double>()[entry] * (negates ? -1 : 1);
        } else {
            out.as<Index>()[place] = values_->as<Index>()[entry] * (negates ? -1 : 1);
        }
    }

    void mirrorEntries() {
        const Index side = itemSize(indexType_);
        const auto rowOf = [&](Index entry) { return indices_->data() + 2 * entry * side; };
        const auto isOffDiagonal = [&](Index entry) {
            return std::memcmp(rowOf(entry), rowOf(entry) + side, side) != 0;
        };
        Index total = count_;
        for (Index entry = 0; entry < count_; ++entry)
            total += isOffDiagonal(entry) ? 1 : 0;
        const auto indices = allocate(2 * total * side), values = allocate(total * itemSize(dtype_));
        std::byte* next = std::ranges::copy(indices_->as<std::byte>(), indices->data()).out;
        std::ranges::copy(values_->as<std::byte>(), values->data());
        for (Index entry = 0, place = count_; entry < count_; ++entry) {
            if (isOffDiagonal(entry)) {
                next = std::rotate_copy(rowOf(entry), rowOf(entry) + side, rowOf(entry + 1), next);
                mirror(entry, *values, place++);
            }
        }
        std::tie(indices_, values_, count_) = std::tie(indices, values, total);
    }

    /// The entries are the lower triangle, column by column.
    void fillTriangles() {
        const Index side = shape_[0], size = itemSize(dtype_);
        const auto whole = allocate(side * side * size);
        std::ranges::fill(whole->as<std::byte>(), std::byte{0});
        for (Index column = 0, entry = 0; column < side; ++column) {
            for (Index row = symmetry_ == Symmetry::Skew ? column + 1 : column; row < side; ++row, ++entry) {
                mirror(entry, *whole, row * side + column);
                std::memcpy(whole->data() + (column * side + row) * size, values_->data() + entry * size,
                            size);
            }
        }
        values_ = whole;
    }

    std::string_view text_, body_;
    MarketMatrix matrix_;
    bool isSparse_ = false, isPattern_ = false;
    Symmetry symmetry_ = Symmetry::General;
    DType dtype_ = DType::Float64, indexType_ = DType::Int32;
    Shape shape_;
    Index count_ = 0;
    std::shared_ptr<Buffer> indices_, values_;
};

} // namespace

std::optional<std::string_view> fromMarketBanner(std::string_view text) {
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const std::string line = lowercase(takeLine(rest).substr(0, 100));
        if (line.starts_with("%%matrixmarket") || line.starts_with("%matrixmarket"))
            return text;
    }
    return std::nullopt;
}

MarketMatrix parseMatrixMarket(std::string_view text, const Key& identity, Context& context) {
    return Parser(text).parse(identity, context);
}

std::string_view marketFieldOf(DType dtype) {
    return std::ranges::find(fields, dtype, &NumberField::second)->first;
}

} // namespace tensorscope
