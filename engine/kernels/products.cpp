#include "engine/kernels/products.h"

#include "engine/kernels/arithmetic.h"

#include <Eigen/Core>

namespace tensorscope {
namespace {

template <class T>
void multiplyOne(const T* a, const T* b, T* c, const MatrixProduct& size) {
    if constexpr (Inexact<T>) {
        using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
        using Operand = Eigen::Map<const Matrix, 0, Eigen::OuterStride<>>;
        Eigen::Map<Matrix>(c, size.rows, size.columns).noalias() +=
            Operand(a, size.rows, size.depth, Eigen::OuterStride<>(size.a.rowStride)) *
            Operand(b, size.depth, size.columns, Eigen::OuterStride<>(size.b.rowStride));
    } else {
        // Eigen's blocked product for nine more types would take longer to build than the whole engine.
        const Index columns = size.columns;
        for (Index row = 0; row < size.rows; ++row) {
            T* __restrict sums = c + row * columns;
            for (Index k = 0; k < size.depth; ++k) {
                const T factor = a[row * size.a.rowStride + k];
                const T* line = b + k * size.b.rowStride;
                for (Index column = 0; column < columns; ++column)
                    sums[column] = static_cast<T>(sums[column] + factor * line[column]);
            }
        }
    }
}

template <class T>
void multiplyRows(const SparseRows& rows, const T* dense, Index width, T* out) {
    const auto* values = reinterpret_cast<const T*>(rows.values);
    for (Index row = 0, entry = 0; row + 1 < std::ssize(rows.starts); ++row) {
        T* __restrict sums = out + row * width;
        for (; entry < rows.starts[row + 1] - rows.starts[0]; ++entry) {
            const T* __restrict line = dense + rows.columns[entry] * width;
            const T factor = values[entry];
            for (Index i = 0; i < width; ++i)
                sums[i] = static_cast<T>(sums[i] + multiply(factor, line[i]));
        }
    }
}

} // namespace

void multiplyMatrices(const MatrixProduct& product) {
    visitDType(product.dtype, [&]<class T>(T) {
        if constexpr (!HalfFloat<T>) {
            for (Index i = 0; i < product.batch; ++i)
                multiplyOne(reinterpret_cast<const T*>(product.a.elements) + i * product.a.matrixStride,
                            reinterpret_cast<const T*>(product.b.elements) + i * product.b.matrixStride,
                            reinterpret_cast<T*>(product.c) + i * product.rows * product.columns, product);
        }
    });
}

void multiplySparseRows(const SparseRows& rows, const std::byte* dense, Index width, std::byte* out) {
    visitDType(rows.dtype, [&]<class T>(T) {
        if constexpr (!HalfFloat<T>)
            multiplyRows(rows, reinterpret_cast<const T*>(dense), width, reinterpret_cast<T*>(out));
    });
}

} // namespace tensorscope
