// Where ops run. tensorscope-check compares the values of every OpenCL form.

#include "engine/eval/cpu_device.h"
#include "engine/opencl/auto_device.h"
#include "engine/opencl/command_queue.h"
#include "tests/support/suite.h"

#include <QThread>
#include <clblast.h>

namespace tensorscope {
namespace {

/// What the code's last step gave, and which nodes it made.
struct LastStep {
    LastStep(const QString& code, const DevicePtr& device) {
        Context context;
        Interpreter interpreter({}, device);
        for (const Step& step : Workbook::fromText(code.toStdString()).steps) {
            made.firstOwn = Node::nextSerial();
            result = interpreter.run(step, context);
        }
        made.storage = result.outputs.at(0).value.as<Tensor>()->storage();
    }

    StepResult result;
    OpResult made;
};

} // namespace

/// Gives one of CLBlast's kernels other parameters for a while.
class Tuned {
public:
    using Parameters = std::unordered_map<std::string, std::size_t>;

    Tuned(const char* kernel, clblast::Precision precision, const Parameters& parameters)
        : kernel_(kernel), precision_(precision) {
        clblast::RetrieveParameters(device_(), kernel, precision, usual_);
        QCOMPARE(clblast::OverrideParameters(device_(), kernel, precision, parameters),
                 clblast::StatusCode::kSuccess);
    }
    ~Tuned() { clblast::OverrideParameters(device_(), kernel_, precision_, usual_); }

private:
    cl::Device device_ = firstOpenClDevice()->queue().handle().getInfo<CL_QUEUE_DEVICE>();
    const char* kernel_;
    clblast::Precision precision_;
    Parameters usual_;
};

class TestOpenCl : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChainIsOneKernelAndStaysOnTheDevice() {
        const auto device = firstOpenClDevice();
        const OpenClDevice::Counts before = device->counts();
        const Outcome outcome = runCode("x = np.array([[1, 2], [3, 4]], np.float32)\n"
                                        "y = x * 2\n"
                                        "z = np.maximum(y - x.T, 2)\n"
                                        "p = z @ x\n"
                                        "t = p + 1\n"
                                        "u = p * 3",
                                        {}, device);
        QCOMPARE(device->counts().kernelsRun, before.kernelsRun); // nothing was asked for yet
        QCOMPARE(numbersOf(outcome["t"].as<Tensor>()->view()), (std::vector<double>{9, 13, 17, 25}));
        const OpenClDevice::Counts after = device->counts();
        QCOMPARE(after.kernelsRun - before.kernelsRun, 2);
        QCOMPARE(after.productsRun - before.productsRun, 1);
        QCOMPARE(after.uploads - before.uploads, 1);
        QCOMPARE(after.downloads - before.downloads, 1);

        QCOMPARE(numbersOf(outcome["u"].as<Tensor>()->view()), (std::vector<double>{24, 36, 48, 72}));
        QCOMPARE(device->counts().productsRun, after.productsRun);
        QCOMPARE(device->counts().uploads, after.uploads);
    }

    void otherSizesAndScalarsReuseAKernel() {
        const auto device = firstOpenClDevice();
        numbersOf(runCode("y = np.arange(500.0) / 4", {}, device)["y"].as<Tensor>()->view());
        const OpenClDevice::Counts before = device->counts();
        QCOMPARE(numbersOf(runCode("y = np.arange(7001.0) / 8", {}, device)["y"].as<Tensor>()->view()).back(),
                 875);
        QCOMPARE(device->counts().kernelsRun, before.kernelsRun + 1);
        QCOMPARE(device->counts().kernelsBuilt, before.kernelsBuilt);
    }

    void aLongChainNeitherOverflowsNorDoubles() {
        const QString code =
            "x = np.arange(40)\n" + QString("x = np.maximum(x, x[::-1] - 100) + 1\n").repeated(1500);
        QCOMPARE(numbersOf(runCode(code, {}, firstOpenClDevice())["x"].as<Tensor>()->view()).back(), 1539);
    }

    void saysWhyAnOpIsLeftToTheCpu_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("np.sort(x)") << "there is no OpenCL form of this op";
        QTest::newRow("x @ x") << "CLBlast does not multiply int64";
        QTest::newRow("x ** x") << "there is no OpenCL form of this op for int64";
        QTest::newRow("x * 1j") << "there is no OpenCL form of this op for complex128";
        QTest::newRow("x[:0] + 1") << "there is nothing to compute";
        QTest::newRow("np.ones((10**6, 10**6)) + 1") << "it needs a buffer of 7.28 TiB";
    }

    void saysWhyAnOpIsLeftToTheCpu() {
        QFETCH(QString, reason);
        const LastStep step(QString("x = np.arange(4).reshape(2, 2)\ny = ") + QTest::currentDataTag(),
                            firstOpenClDevice());
        const QString said =
            QString::fromStdString(step.result.calls.back().placement->fallback().value().text());
        QCOMPARE(said.left(reason.size()), reason);
    }

    void aTuningThatWritesAstrayIsReplaced() {
        const Tuned small("GemmRoutine", clblast::Precision::kDouble, {{"XGEMM_MIN_INDIRECT_SIZE", 16}});
        const Tuned asTuring("Xgemm", clblast::Precision::kDouble,
                             {{"GEMMK", 1},
                              {"KREG", 1},
                              {"KWG", 1},
                              {"KWI", 1},
                              {"MDIMA", 16},
                              {"MDIMC", 16},
                              {"MWG", 16},
                              {"NDIMB", 16},
                              {"NDIMC", 16},
                              {"NWG", 32},
                              {"SA", 0},
                              {"SB", 0},
                              {"STRM", 0},
                              {"STRN", 0},
                              {"VWM", 1},
                              {"VWN", 1}});
        const LastStep step("a = np.ones((128, 64)); b = np.full((64, 48), 2.0)\ny = a @ b",
                            firstOpenClDevice());
        QCOMPARE(numbersOf(step.result.outputs[0].value.as<Tensor>()->view()),
                 std::vector(128UZ * 48, 128.0));
        QVERIFY(!step.result.calls.back().placement->fallback());
    }

    void aDeviceThatMultipliesWronglyIsPassedOver() {
        // Threads cover only 8 of the 12 rows of each tile.
        const Tuned broken("XgemmDirect", clblast::Precision::kComplexSingle,
                           {{"WGD", 12},
                            {"MDIMCD", 8},
                            {"NDIMCD", 4},
                            {"MDIMAD", 8},
                            {"NDIMBD", 4},
                            {"KWID", 1},
                            {"VWMD", 1},
                            {"VWND", 1},
                            {"PADA", 1},
                            {"PADB", 1}});
        const LastStep step("a = np.ones((30, 30), np.complex64)\ny = a @ a", firstOpenClDevice());
        QCOMPARE(numbersOf(step.result.outputs[0].value.as<Tensor>()->view()), std::vector(900, 30.0));
        QCOMPARE(step.result.calls.back().placement->fallback().value_or(Message("")).text(),
                 "the device got a test product in complex64 wrong");
    }

    void doublesNeedADeviceThatHasThem() {
        const Abilities plain{.largestBuffer = 1 << 20};
        const auto obstacle = [&](const char* code) {
            return obstacleTo(computingNodesOf(LastStep(code, cpuDevice()).made), plain);
        };
        QVERIFY(!obstacle("x = ops.ones(4)\ny = x * 2"));
        QCOMPARE(obstacle("x = np.ones(4)\ny = x * 2").value().text(),
                 "it computes in float64, which the device lacks");
    }

    void autoCountsTheTransfersAndNeverTakesPocl() {
        const auto pays = [](const char* code) {
            return paysOnGpu(computingNodesOf(LastStep(code, cpuDevice()).made));
        };
        const char* large = "x = ops.ones((16000, 16000))\ny = x @ x";
        QVERIFY(!pays("x = ops.ones((16000, 16000))\ny = x + x"));
        QVERIFY(!pays("x = ops.ones((300, 300))\ny = x @ x"));
        QCOMPARE(pays(large), QThread::idealThreadCount() <= 24); // more cores keep up with a modest GPU
        if (!firstOpenClDevice()->abilities().isGpu)
            QVERIFY(!LastStep(large, autoDevice()).result.calls.back().placement);
    }
};

TEST_SUITE(TestOpenCl)

} // namespace tensorscope

#include "test_opencl.moc"
