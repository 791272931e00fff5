#include "engine/algorithms/matrix_stack.h"
#include "engine/eval/rearrange.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>

namespace tensorscope {

View determinants(const View& matrices) {
    return mapMatrices(matrices, {{}}, Key::digest("det"),
                       []<class T>(const Matrix<T>& matrix) {
                           return std::array{Matrix<T>(Matrix<T>::Constant(1, 1, matrix.determinant()))};
                       })
        .front();
}

View solutions(const View& matrices, const View& rightSides) {
    const View augmented = concatenated({matrices, rightSides}, matrices.rank() - 1);
    return mapMatrices(
               augmented, {{matrices.shape().back(), rightSides.shape().back()}}, Key::digest("solve"),
               []<class T>(const Matrix<T>& both) {
                   const Eigen::PartialPivLU<Matrix<T>> factors(Matrix<T>(both.leftCols(both.rows())));
                   if ((factors.matrixLU().diagonal().array() == T{0}).any())
                       throw Error("the matrix is singular");
                   return std::array{
                       Matrix<T>(factors.solve(Matrix<T>(both.rightCols(both.cols() - both.rows()))))};
               })
        .front();
}

View choleskyFactors(const View& matrices) {
    const Index side = matrices.shape().back();
    return mapMatrices(matrices, {{side, side}}, Key::digest("cholesky"),
                       []<class T>(const Matrix<T>& matrix) {
                           const Eigen::LLT<Matrix<T>> factors(matrix);
                           if (factors.info() != Eigen::Success)
                               throw Error("the matrix is not positive definite");
                           return std::array{Matrix<T>(factors.matrixL())};
                       })
        .front();
}

} // namespace tensorscope
