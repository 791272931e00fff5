#include "engine/opencl/gemm.h"

#include <clblast.h>
#include <complex>
#include <ranges>
#include <unordered_map>

namespace tensorscope {
namespace {

using Parameters = std::unordered_map<std::string, std::size_t>;

void require(clblast::StatusCode status) {
    if (status != clblast::StatusCode::kSuccess)
        throw cl::Error(static_cast<cl_int>(status), "CLBlast's GEMM");
}

clblast::Precision precisionOf(DType dtype) {
    using enum clblast::Precision;
    return dtype == DType::Float32     ? kSingle
           : dtype == DType::Float64   ? kDouble
           : dtype == DType::Complex64 ? kComplexSingle
                                       : kComplexDouble;
}

Parameters parametersOf(const cl::Device& device, const char* kernel, DType dtype) {
    Parameters parameters;
    require(clblast::RetrieveParameters(device(), kernel, precisionOf(dtype), parameters));
    return parameters;
}

/// Before version 1.6.3, the second of CLBlast's two large kernels writes astray unless its tiles are square.
Parameters soundTuning(const cl::Device& device, DType dtype) {
    Parameters tuning = parametersOf(device, "Xgemm", dtype);
    if (tuning["GEMMK"] == 0 || tuning["MWG"] == tuning["NWG"])
        return tuning;
    tuning = {{"GEMMK", 0}, {"KREG", 1},  {"KWG", 16},  {"KWI", 2},  {"MDIMA", 8}, {"MDIMC", 8},
              {"MWG", 32},  {"NDIMB", 8}, {"NDIMC", 8}, {"NWG", 32}, {"SA", 1},    {"SB", 1},
              {"STRM", 0},  {"STRN", 0},  {"VWM", 1},   {"VWN", 1}};
    require(clblast::OverrideParameters(device(), "Xgemm", precisionOf(dtype), tuning));
    return tuning;
}

/// The large kernels work on copies that are padded to whole tiles, and count their elements in an int.
void requireCountable(ProductSize size, Parameters tuning) {
    const auto tile =
        static_cast<Index>(std::max({tuning["MWG"], tuning["NWG"], tuning["KWG"] * tuning["KREG"]}));
    const auto padded = [&](Index length) { return BigInt{ceilDivide(length, tile)} * tile; };
    const BigInt m = padded(size.rows), k = padded(size.depth), n = padded(size.columns);
    if (size.batch * (m * k + k * n + m * n) > std::numeric_limits<int>::max())
        throw DeviceFault{
            Message("padded to whole tiles, its matrices have more elements than CLBlast can count")};
}

template <class T>
clblast::StatusCode enqueue(ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                            const ClBuffer& out, cl::CommandQueue& queue) {
    const auto [batch, m, k, n] = size;
    const auto turn = [](const DeviceMatrices& matrices) {
        return matrices.isTransposed ? clblast::Transpose::kYes : clblast::Transpose::kNo;
    };
    // CLBlast scales what the result held by 0, and 0 × NaN would stay.
    queue.enqueueFillBuffer(out.memory, cl_uint{0}, 0, out.size());
    constexpr auto rowMajor = clblast::Layout::kRowMajor;
    if (batch == 1)
        return clblast::Gemm(rowMajor, turn(a), turn(b), m, n, k, T(1), a.buffer->memory(), a.offset, a.pitch,
                             b.buffer->memory(), b.offset, b.pitch, T(0), out.memory(), 0, n, &queue());
    return clblast::GemmStridedBatched(rowMajor, turn(a), turn(b), m, n, k, T(1), a.buffer->memory(),
                                       a.offset, a.pitch, a.batchStride, b.buffer->memory(), b.offset,
                                       b.pitch, b.batchStride, T(0), out.memory(), 0, n, m * n, batch,
                                       &queue());
}

/// Small whole numbers, so that sums are exact in any order. Lines repeat with that period, so that the CPU
/// has few sums to take however large the product is.
template <class T>
T sampleAt(Index matrix, Index line, Index depth, Index period) {
    const auto part = [&](Index salt) {
        return static_cast<float>((matrix + salt + (line % period + 1) * (depth % 13 + salt)) % 17 - 8);
    };
    if constexpr (std::floating_point<T>)
        return part(1);
    else
        return {part(1), part(2)};
}

template <class T>
bool multipliesRightly(ProductSize size, cl::CommandQueue& queue) {
    constexpr Index rowPeriod = 7, columnPeriod = 11;
    const auto [batch, m, k, n] = size;
    const cl::Context context = queue.getInfo<CL_QUEUE_CONTEXT>();
    const auto sample = [&](Index lines, Index period, bool isTransposed) {
        std::vector<T> values;
        for (Index line = 0; line < batch * lines; ++line)
            for (Index depth = 0; depth < k; ++depth)
                values.push_back(sampleAt<T>(line / lines, line % lines, depth, period));
        const std::size_t bytes = std::span(values).size_bytes();
        const cl::Buffer buffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, bytes, values.data());
        return DeviceMatrices{std::make_shared<ClBuffer>(buffer, bytes), 0, k, lines * k, isTransposed};
    };
    std::vector<T> got(batch * m * n);
    const std::size_t bytes = std::span(got).size_bytes();
    const ClBuffer out(cl::Buffer(context, CL_MEM_READ_WRITE, bytes), static_cast<Index>(bytes));
    require(enqueue<T>(size, sample(m, rowPeriod, false), sample(n, columnPeriod, true), out, queue));
    queue.enqueueReadBuffer(out.memory, CL_TRUE, 0, bytes, got.data());

    for (Index matrix = 0; matrix < batch; ++matrix) {
        std::array<std::array<T, columnPeriod>, rowPeriod> wanted{};
        for (const auto [row, column, depth] : std::views::cartesian_product(
                 std::views::iota(Index{0}, rowPeriod), std::views::iota(Index{0}, columnPeriod),
                 std::views::iota(Index{0}, k)))
            wanted[row][column] +=
                sampleAt<T>(matrix, row, depth, rowPeriod) * sampleAt<T>(matrix, column, depth, columnPeriod);
        for (Index i = 0; i < m * n; ++i)
            if (got[matrix * m * n + i] != wanted[i / n % rowPeriod][i % n % columnPeriod])
                return false;
    }
    return true;
}

} // namespace

template <class T>
void Gemm::multiplyAs(Path path, ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                      const ClBuffer& out) {
    constexpr Index smallSide = 40;
    const cl::Device device = queue_.getInfo<CL_QUEUE_DEVICE>();
    const auto leastLarge =
        static_cast<Index>(parametersOf(device, "GemmRoutine", path.dtype)["XGEMM_MIN_INDIRECT_SIZE"]);
    path.isLarge =
        BigInt{size.rows} * size.depth * size.columns >= BigInt{leastLarge} * leastLarge * leastLarge;
    if (const Parameters tuning = soundTuning(device, path.dtype); path.isLarge)
        requireCountable(size, tuning);

    if (!isRight_.contains(path)) {
        // About the smallest on that path, with three different sides that fill no whole tiles.
        const Index side =
            path.isLarge ? std::max(leastLarge, smallSide) : std::min(leastLarge / 2, smallSide);
        isRight_[path] =
            multipliesRightly<T>({path.isBatched ? 2 : 1, 2 * side + 1, side + 1, side / 2 + 1}, queue_);
    }
    if (!isRight_[path])
        throw DeviceFault{Message("the device got a test product in {} wrong", path.dtype)};
    require(enqueue<T>(size, a, b, out, queue_));
}

void Gemm::multiply(DType dtype, ProductSize size, const DeviceMatrices& a, const DeviceMatrices& b,
                    const ClBuffer& out) {
    const auto multiplyThem = dtype == DType::Float32     ? &Gemm::multiplyAs<float>
                              : dtype == DType::Float64   ? &Gemm::multiplyAs<double>
                              : dtype == DType::Complex64 ? &Gemm::multiplyAs<std::complex<float>>
                                                          : &Gemm::multiplyAs<std::complex<double>>;
    (this->*multiplyThem)({dtype, false, size.batch > 1}, size, a, b, out);
}

} // namespace tensorscope
