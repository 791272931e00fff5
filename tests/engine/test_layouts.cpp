// Replays the strides and the aliasing that tests/conformance/layouts.py took from NumPy.

#include "engine/eval/cpu_device.h"
#include "engine/ops/registry.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

QString layoutOf(const Tensor& out, const Tensor& operand) {
    QStringList words;
    for (const auto [stride, length] : std::views::zip(out.byteStrides(), out.shape()))
        if (length > 1)
            words << QString::number(stride);
    words << (out.identity() == operand.identity()     ? "same"
              : out.storageId() == operand.storageId() ? "view"
                                                       : "new");
    if (!ArrayFlags(out)["WRITEABLE"])
        words << "locked";
    return words.join(' ');
}

bool makesNumPyArrays(const Op& op) {
    const auto isNumPys = [](const Spelling* spelling) { return spelling->family() == Family::NumPy; };
    if (op.example.empty() || op.traits.hasAnyOf({Trait::Random, Trait::Seeds}) ||
        std::ranges::none_of(Registry::instance().spellingsOf(op), isNumPys))
        return false;
    return !tensorsIn(runCode(QString::fromStdString("y = " + op.example))["y"]).empty();
}

class TestLayouts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyOpLaysOutItsResultAsNumPyDoes() {
        QFile file(SOURCE_DIR "/tests/conformance/layouts.jsonl");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray setups = QJsonDocument::fromJson(file.readLine()).array();
        std::set<const Op*> covered;
        int faults = 0;
        while (!file.atEnd()) {
            const QJsonArray row = QJsonDocument::fromJson(file.readLine()).array();
            for (qsizetype i = 0; i < setups.size(); ++i) {
                const QString code = setups[i].toString() + "\nout = " + row[0].toString();
                Context context;
                const std::vector<StepResult> results =
                    describeSteps(Workbook::fromText(code.toStdString()), {}, cpuDevice(), context);
                const StepResult& last = results.back();
                for (const CallRecord& call : last.calls)
                    covered.insert(&call.op());
                const QString got = last.error ? last.error.value().what()
                                               : layoutOf(*last.outputs.at(0).value.as<Tensor>(),
                                                          *results[1].outputs.at(0).value.as<Tensor>());
                if (got != row[i + 1].toString()) {
                    qInfo("%s on operand %lld: %s, not %s", qPrintable(row[0].toString()), i, qPrintable(got),
                          qPrintable(row[i + 1].toString()));
                    ++faults;
                }
            }
        }
        QStringList uncovered;
        for (const Op& op : Registry::instance().ops())
            if (!covered.contains(&op) && makesNumPyArrays(op))
                uncovered << QString::fromStdString(op.name);
        QCOMPARE(uncovered.join(' '), "");
        QCOMPARE(faults, 0);
    }
};

TEST_SUITE(TestLayouts)

} // namespace
} // namespace tensorscope

#include "test_layouts.moc"
