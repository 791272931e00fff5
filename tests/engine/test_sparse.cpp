#include "tests/support/suite.h"

namespace tensorscope {

class TestSparse : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasTheTextbookArrays() {
        const Outcome outcome = runCode("m = Tensor([[0, 5, 0], [0, 0, 0], [7, 0, 3]])\nr, c, o, w = "
                                        "m.to_csr(), m.to_csc(), m.to_coo(), m.to_row_tensor()\n"
                                        "print(r.indptr, r.indices, r.values, c.indptr, c.indices, c.values, "
                                        "o.indices.tolist(), w.indices, w.dense_shape)");
        QCOMPARE(
            outcome.printed,
            "[0 1 1 3] [1 0 2] [5 7 3] [0 1 2 3] [2 0 2] [7 5 3] [[0, 1], [2, 0], [2, 2]] [0 2] (3, 3)\n");
    }

    void everyConversionKeepsTheValues() {
        const QStringList conversions{"to_csr", "to_csc", "to_coo", "to_row_tensor", "to_sparse_tensor"};
        for (const char* dense :
             {"x * (x % 7 == 3)", "x * 0", "x[:0]", "(x * (x % 3 == 0)).astype(np.float16).T", "x > 50"}) {
            for (const QString& first : conversions) {
                for (const QString& second : conversions) {
                    const QString code =
                        QString("x = np.arange(60).reshape(6, 10)\nd = %1\ns = d.%2().%3()\n")
                            .arg(dense, first, second);
                    QCOMPARE(runCode(code + "assert s.dtype == d.dtype and (s.to_dense().asnumpy() == "
                                            "d).all() and (s.T.to_dense().asnumpy() == d.T).all()")
                                 .error,
                             "");
                }
            }
        }
    }

    void repeatsAddUpInAnyOrderAndRank() {
        QCOMPARE(runCode("print(COOTensor([[1, 0], [0, 1], [1, 0]], [1, 2, 4], (2, 2)).to_dense().tolist())")
                     .printed,
                 "[[0, 2], [5, 0]]\n");
        QCOMPARE(runCode("print(SparseTensor([[1, 0, 1], [1, 0, 1]], [1, 2], (2, 1, 2)).to_dense().tolist())")
                     .printed,
                 "[[[0, 0]], [[0, 3]]]\n");
        QCOMPARE(
            runCode("print(RowTensor([1, 1], [[[1, 2]], [[3, 4]]], (2, 1, 2)).to_dense().tolist())").printed,
            "[[[0, 0]], [[4, 6]]]\n");
    }

    void arithmeticAgreesWithDense() {
        for (const QString left : {"to_csr", "to_csc", "to_coo", "to_row_tensor"}) {
            const QString start = "x = Tensor(np.arange(600.0).reshape(20, 30)); d = x * (x % 7 == 3); e = x "
                                  "* (x % 4 == 0)\ns, t = d." +
                                  left + "(), e.to_csr()\n";
            for (const char* claim :
                 {"(s + t).to_dense(), d + e", "(s - t).to_dense(), d - e",
                  "s.add(t, 2, -3).to_dense(), 2 * d - 3 * e", "s + e, d + e",
                  "(2.5 * s / 2).to_dense(), 1.25 * d", "(s * x[0]).to_dense(), d * x[0]",
                  "(s * t).to_dense(), d * e", "(-s).abs().to_dense(), d", "s @ x.T, d @ x.T",
                  "x.T @ s, x.T @ d", "s @ x[0], d @ x[0]", "(s @ t.T).to_dense(), d @ e.T",
                  "s.sum(), d.sum()", "s.sum(0), d.sum(0, keepdims=True)",
                  "s.sum(1), d.sum(1, keepdims=True)", "s[17:2:-3].to_dense(), d[17:2:-3]",
                  "s[5:5].to_dense(), d[5:5]"})
                QCOMPARE(runCode(start + "assert np.array_equal(" + claim + "), '" + claim + "'").error, "");
        }
        QCOMPARE(runCode("c = COOTensor([[1, 0], [0, 1], [1, 0]], [1, 2, 4], (2, "
                         "2)).coalesce()\nprint(c.indices.tolist(), c.values)")
                     .printed,
                 "[[0, 1], [1, 0]] [2 5]\n");
    }

    void arithmeticNeedsNoDenseCopy() {
        QCOMPARE(runCode("s = sparse_random((10**6, 10**6), 1e-8)\nprint(s.size, (s + s.T.to_csr()).shape, "
                         "(s @ s)[:5].shape, (s @ ops.ones(10**6) >= 0).all())")
                     .printed,
                 "10000 (1000000, 1000000) (5, 1000000) True\n");
    }

    void scatteredCellsAreThoseOfTheDenseMatrix() {
        for (const QString sparse : {"COOTensor([[1, 2], [0, 1], [1, 2], [1, 0]], [1, 2, 4, 8], (3, 3))",
                                     "RowTensor([1, 0, 1], [[8, 0, 1], [0, 2, 0], [0, 0, 4]], (3, 3))"})
            QCOMPARE(
                runCode("print(" + sparse + ".to_dense()[[1, 2, 0, 1, 1, 1], [2, 2, 1, 1, 0, 2]])").printed,
                "[5 0 2 0 8 5]\n");
        QCOMPARE(runCode("s = sparse_random((10**7, 10**7), 1e-9)\n"
                         "assert np.array_equal((s * s).values, s.values * s.values)")
                     .error,
                 "");
    }

    void takesASnapshotOfItsArrays() {
        QCOMPARE(
            runCode("v = Tensor([1])\ns = COOTensor([[0, 0]], v, (1, 1))\nv[0] = 9\nprint(s.values)").printed,
            "[1]\n");
    }

    void aHugeMatrixIsNeverMadeDense() {
        QCOMPARE(runCode("s = CSRTensor([0, 0, 1], [10**12], [4], (2, 10**13))\nprint(s.to_dense()[1, 10**12 "
                         "- 1:][:3])")
                     .printed,
                 "[0 4 0]\n");
    }
};

TEST_SUITE(TestSparse)

} // namespace tensorscope

#include "test_sparse.moc"
