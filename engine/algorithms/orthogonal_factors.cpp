#include "engine/algorithms/matrix_stack.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <Eigen/SVD>

namespace tensorscope {

std::vector<View> qrFactors(const View& matrices, bool complete) {
    const Index rows = matrices.shape().end()[-2];
    const Index columns = matrices.shape().back();
    const Index inner = complete ? rows : std::min(rows, columns);
    return mapMatrices(
        matrices, {{rows, inner}, {inner, columns}}, Key::digest("qr", complete),
        [inner]<class T>(const Matrix<T>& matrix) {
            const Eigen::HouseholderQR<Matrix<T>> factors(matrix);
            Matrix<T> q = Matrix<T>::Identity(matrix.rows(), inner);
            factors.householderQ().applyThisOnTheLeft(q);
            return std::array{
                q, Matrix<T>(factors.matrixQR().topRows(inner).template triangularView<Eigen::Upper>())};
        });
}

std::vector<View> eigenPairs(const View& matrices) {
    const Index side = matrices.shape().back();
    return mapMatrices(
        matrices, {{side}, {side, side}}, Key::digest("eigh"), []<class T>(const Matrix<T>& matrix) {
            const Eigen::SelfAdjointEigenSolver<Matrix<T>> solver(matrix);
            if (solver.info() != Eigen::Success)
                throw Error("the eigenvalues did not converge; does the matrix hold NaN or infinity?");
            return std::array{Matrix<T>(solver.eigenvalues().template cast<T>()), solver.eigenvectors()};
        });
}

std::vector<View> singularFactors(const View& matrices, SingularVectors vectors) {
    const Index rows = matrices.shape().end()[-2];
    const Index columns = matrices.shape().back();
    const Index count = std::min(rows, columns);
    const bool full = vectors == SingularVectors::Full;
    if (count == 0)
        throw Error("the matrices of shape {} are empty", matrices.shape());
    std::vector<Shape> shapes{{count}, {rows, full ? rows : count}, {full ? columns : count, columns}};
    shapes.resize(vectors == SingularVectors::None ? 1 : 3);
    const unsigned options = full                ? Eigen::ComputeFullU | Eigen::ComputeFullV
                             : shapes.size() > 1 ? Eigen::ComputeThinU | Eigen::ComputeThinV
                                                 : 0;
    return mapMatrices(
        matrices, shapes, Key::digest("svd", vectors), [options]<class T>(const Matrix<T>& matrix) {
    // Eigen 5 would rather have the options as a template argument. Eigen 3.4 has none, and each would add a
    // minute to the build.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
            const Eigen::BDCSVD<Matrix<T>> factors(matrix, options);
#pragma GCC diagnostic pop
            if (factors.info() != Eigen::Success)
                throw Error("the singular values did not converge; does the matrix hold NaN or infinity?");
            std::vector<Matrix<T>> results{factors.singularValues().template cast<T>()};
            if (options != 0)
                results.insert(results.end(), {factors.matrixU(), factors.matrixV().adjoint()});
            return results;
        });
}

} // namespace tensorscope
