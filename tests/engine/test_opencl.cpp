#include "engine/opencl/opencl_device.h"
#include "tests/support/suite.h"

namespace tensorscope {

class TestOpenCl : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void multipliesOnTheDevice_data() {
        QTest::addColumn<bool>("onDevice");
        QTest::newRow("x[0].astype(np.float32) @ x[1].T.astype(np.float32)") << true;
        QTest::newRow("x.astype(np.float16) @ x[0, 0].astype(np.float16)") << true;
        QTest::newRow("x @ x[0].T") << false; // CLBlast has no integers
        QTest::newRow("x[:, :, :0].astype(np.float32) @ np.ones((0, 2), np.float32)") << false;
    }

    void multipliesOnTheDevice() {
        QFETCH(bool, onDevice);
        QVERIFY2(!openClDevices().empty(), "installer/bootstrap installs PoCL where there is no driver");
        const auto device = openClDevices().front();
        // Small whole numbers, so that any order of additions is exact.
        const QString code =
            QString("x = np.arange(3 * 37 * 41).reshape(3, 37, 41) % 5\ny = ") + QTest::currentDataTag();
        const Index before = device->productsRun();
        QVERIFY(numbersOf(runCode(code, {}, device)["y"].as<Tensor>()->view()) ==
                numbersOf(runCode(code)["y"].as<Tensor>()->view()));
        QCOMPARE(device->productsRun() > before, onDevice);
    }
};

TEST_SUITE(TestOpenCl)

} // namespace tensorscope

#include "test_opencl.moc"
