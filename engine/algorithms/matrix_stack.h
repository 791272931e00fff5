#pragma once

// Runs Eigen on each matrix of a stack. Each decomposition has a file of its own, to build in parallel.

#include "engine/algorithms/decompositions.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/rows.h"
#include "engine/support/error.h"

#include <Eigen/Core>

#include <complex>

namespace tensorscope {

template <class T>
using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;

/// `decompose(matrix)` gives one Matrix for each of `resultShapes`, with as many elements.
template <class Decompose>
std::vector<View> mapMatrices(const View& stack, const std::vector<Shape>& resultShapes, const Key& identity,
                              const Decompose& decompose) {
    const Index rows = stack.shape().end()[-2];
    const Index columns = stack.shape().back();
    const Shape batch(stack.shape().begin(), stack.shape().end() - 2);
    const auto inBatch = [&](const Shape& last) {
        Shape shape = batch;
        shape.append_range(last);
        return shape;
    };
    const auto kernelFor = [&]<class T>(T) -> RowKernel {
        return [=](const std::byte* row, Index, std::byte* out, Context&) {
            using Stored = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
            T* next = reinterpret_cast<T*>(out);
            for (const Matrix<T>& result : decompose(
                     Matrix<T>(Eigen::Map<const Stored>(reinterpret_cast<const T*>(row), rows, columns)))) {
                Eigen::Map<Stored>(next, result.rows(), result.cols()) = result;
                next += result.size();
            }
        };
    };
    Index total = 0;
    for (const Shape& shape : resultShapes)
        total += elementCount(shape);
    const View packed =
        mapRows(reshaped(stack, inBatch({rows * columns})), stack.dtype(), total, Key::digest(identity, rows),
                stack.dtype() == DType::Float64 ? kernelFor(double{}) : kernelFor(std::complex<double>{}));
    std::vector<View> results;
    Index start = 0;
    for (const Shape& shape : resultShapes) {
        results.push_back(rowMajorCopy(
            reshaped(packed.with(packed.layout.sliced(packed.rank() - 1, start, elementCount(shape))),
                     inBatch(shape))));
        start += elementCount(shape);
    }
    return results;
}

} // namespace tensorscope
