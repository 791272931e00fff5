// Replays the answers that tests/conformance/record.py took from NumPy and MindSpore.

#include "engine/eval/evaluate.h"
#include "engine/opencl/opencl_device.h"
#include "engine/sparse/convert.h"
#include "engine/tensor/number_text.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tensorscope {
namespace {

Shape integersOf(const QJsonValue& array) {
    Shape integers;
    for (const QJsonValueRef& item : array.toArray())
        integers.push_back(item.toInteger());
    return integers;
}

bool isClose(double got, double wanted, DType dtype) {
    const double tolerance = isHalf(dtype) ? 1e-2 : realType(dtype) == DType::Float32 ? 1e-5 : 1e-12;
    if (!std::isfinite(wanted))
        return std::isnan(wanted) ? std::isnan(got) : got == wanted;
    return std::abs(got - wanted) <= tolerance * (1 + std::abs(wanted));
}

/// Empty if the value is the recorded one.
QString difference(const Value& value, const QJsonObject& wanted) {
    if (!value.isTensor())
        return "not a tensor";
    const View view = value.sparse() != nullptr ? toDense(*value.sparse()) : value.as<Tensor>()->view();
    Context context;
    const Elements elements = compute(view, context);
    if (view.shape() != integersOf(wanted["shape"]) ||
        toText(view.dtype()) != wanted["dtype"].toString().toStdString())
        return QString::fromStdString(toText(view.dtype()) + " " + toText(view.shape()));
    const Shape strides = integersOf(wanted["strides"]);
    for (std::size_t axis = 0; axis < strides.size(); ++axis)
        if (view.shape()[axis] > 1 && view.layout.strides[axis] * itemSize(view.dtype()) != strides[axis])
            return QString::fromStdString("strides " + toText(value.as<Tensor>()->byteStrides()));
    const QStringList numbers = wanted["values"].toString().split(' ');
    const Index parts = kindOf(view.dtype()) == Kind::Complex ? 2 : 1;
    for (Index i = 0; i < elements.size(); ++i) {
        const auto [real, imag] = elements[i].complex();
        const bool same =
            !isInexact(view.dtype())
                ? integerText(elements[i].integer()) == numbers[i].toStdString()
                : isClose(real, numbers[i * parts].toDouble(), view.dtype()) &&
                      (parts == 1 || isClose(imag, numbers[2 * i + 1].toDouble(), view.dtype()));
        if (!same)
            return QString("%1 at %2").arg(QString::fromStdString(toText(elements[i]))).arg(i);
    }
    return {};
}

/// Empty if `out` is a view of the tensors that the record says, and of no others.
QString differenceInSharing(const Outcome& outcome, const QJsonObject& shares) {
    for (const QString& name : shares.keys()) {
        const Tensor* out = outcome["out"].as<Tensor>();
        const Tensor* other = outcome[name.toStdString()].as<Tensor>();
        const bool isView = out != nullptr && other != nullptr && out->storageId() == other->storageId();
        if (isView != shares[name].toBool())
            return (isView ? "a view of " : "not a view of ") + name;
    }
    return {};
}

/// Empty if our error names the cause that the library's does.
QString differenceInCause(const QString& ours, const QString& theirs) {
    QFile table(SOURCE_DIR "/tests/conformance/errors.txt");
    if (!table.open(QIODevice::ReadOnly))
        return table.errorString();
    for (const QString& row : QString(table.readAll()).split('\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = QRegularExpression(row.section(" ¦ ", 0, 0)).match(theirs);
        if (row.startsWith('#') || !match.hasMatch())
            continue;
        const QString wanted =
            row.section(" ¦ ", 1).replace("\\1", match.captured(1)).replace("\\2", match.captured(2));
        return ours.contains(QRegularExpression(wanted)) ? QString() : "another error: " + ours;
    }
    return "errors.txt has no row for this error";
}

QString faultIn(const QJsonObject& record, const DevicePtr& device) {
    Outcome outcome = runCode(record["code"].toString(), {}, device);
    try {
        if (outcome.error.isEmpty() && record.contains("shape"))
            return difference(outcome["out"], record) +
                   differenceInSharing(outcome, record["shares"].toObject());
        if (outcome.error.isEmpty() && record.contains("raises") && outcome["out"].is<Tensor>())
            numbersOf(outcome["out"].as<Tensor>()->view());
    } catch (const Error& error) {
        outcome.error = error.what();
    }
    if (record.contains("raises"))
        return outcome.error.isEmpty() ? "accepted"
                                       : differenceInCause(outcome.error, record["raises"].toString());
    return !outcome.error.isEmpty()                          ? outcome.error
           : outcome.printed == record["printed"].toString() ? ""
                                                             : "printed\n" + outcome.printed;
}

} // namespace

class TestConformance : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onTheCpu() {
        replay("numpy", nullptr, 1);
        replay("mindspore", nullptr, 1);
    }

    /// Most cases build a kernel, so only some are run unless EVERY_CASE is set.
    void onOpenCl() {
        const auto device = firstOpenClDevice();
        const int step = qEnvironmentVariableIsSet("EVERY_CASE") ? 1 : 11;
        replay("numpy", device, step);
        replay("mindspore", device, step);
        QVERIFY(device->counts().kernelsRun > 30);
    }

private:
    static void replay(const QString& library, const DevicePtr& device, int step) {
        QFile file(SOURCE_DIR "/tests/conformance/" + library + "_answers.jsonl");
        QVERIFY(file.open(QIODevice::ReadOnly));
        int cases = 0;
        int faults = 0;
        for (; !file.atEnd(); ++cases) {
            const QByteArray line = file.readLine();
            if (const QString fault =
                    cases % step == 0 ? faultIn(QJsonDocument::fromJson(line).object(), device) : QString();
                !fault.isEmpty()) {
                qInfo("%s  => %s", line.left(400).constData(), qPrintable(fault));
                ++faults;
            }
        }
        QVERIFY(cases > 100);
        QCOMPARE(faults, 0);
    }
};

TEST_SUITE(TestConformance)

} // namespace tensorscope

#include "test_conformance.moc"
