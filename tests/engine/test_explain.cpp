#include "engine/eval/cpu_device.h"
#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/patch.h"
#include "engine/eval/sources.h"
#include "engine/explain/axis_table.h"
#include "engine/explain/chain.h"
#include "engine/explain/choice.h"
#include "engine/explain/copy_reason.h"
#include "engine/explain/formula.h"
#include "engine/explain/shape_fault.h"
#include "engine/ops/registry.h"
#include "engine/sparse/convert.h"
#include "engine/tensor/number_text.h"
#include "engine/values/conversion.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <set>

#include <QFile>

namespace tensorscope {
namespace {

/// A workbook whose last step gives the value in question.
struct Described {
    explicit Described(const QString& code)
        : workbook(Workbook::fromText(code.toStdString())),
          results(describeSteps(workbook, {}, cpuDevice(), context)), history(workbook, results) {}

    std::size_t last() const { return results.size() - 1; }
    const Value& value() const { return results.back().outputs.at(results.back().outputs.size() - 1).value; }
    Producer producer() const { return history.producerOf(value(), last()).value(); }

    Context context;
    Workbook workbook;
    std::vector<StepResult> results;
    History history;
};

/// '#' for a strongly lit cell, '+' for a faint one and '.' for the others.
QString picture(const LitCells& lit, Index size) {
    QString text;
    for (Index i = 0; i < size; ++i)
        text += ".+#"[static_cast<int>(lit.at(i))];
    return text;
}

/// Changes one cell of one operand of a call at a time, and describes the call again.
class Tampering {
public:
    Tampering(const CallRecord& call, const Producer& producer, Context& context)
        : call_(call), producer_(producer), context_(context) {}

    /// The result's elements as text, by their coordinates; nothing if the op refuses the new value.
    std::optional<QMap<Shape, QString>> resultWith(std::size_t operand, Index position, double value) {
        operand_ = operand;
        position_ = position;
        value_ = value;
        seen_ = 0;
        const Op& op = call_.op();
        try {
            std::vector<Value> arguments;
            for (std::size_t i = 0; i < call_.arguments.size(); ++i) {
                const Value& given = call_.arguments[i];
                const bool isList = op.parameters[i].kind == ParameterKind::Tensor &&
                                    given.items() != nullptr && !given.as<Sequence>()->holdsTensors;
                arguments.push_back(tampered(isList ? toTensor(given, call_.family) : given));
            }
            Environment environment{{}, cpuDevice(), call_.random, {}};
            const Value results =
                op.build(Call(op, call_.family, arguments, call_.extras, environment, context_));
            const Elements elements =
                compute(cellsOf(producer_.item ? results.items()->at(*producer_.item) : results), context_);
            QMap<Shape, QString> texts;
            for (Index i = 0; i < elements.size(); ++i)
                texts[unravel(i, elements.shape)] = QString::fromStdString(toText(elements[i]));
            return texts;
        } catch (const Error&) {
            return std::nullopt;
        }
    }

private:
    View tampered(const View& view) {
        if (seen_++ != operand_)
            return view;
        const View copy = distinctCopy(view);
        return {patched(elementAt(copy, position_), inMemory(Scalar(view.dtype(), ComplexNumber{value_}))),
                copy.layout};
    }

    Value tampered(const Value& argument) {
        const Teaching& teaching = call_.op().teaching;
        if (const Tensor* tensor = argument.as<Tensor>()) {
            if (teaching.readsStorage && seen_ == 0)
                return Tensor(tampered(wholeOf(tensor->view().node)).with(tensor->layout()),
                              tensor->family());
            const View view = tampered(tensor->view());
            return tensor->isScalar() ? Tensor::result(view, Family::NumPy) : Tensor(view, tensor->family());
        }
        if (const Sparse* sparse = argument.sparse()) {
            if (teaching.onDense)
                return fromDense(tampered(toDense(*sparse)), sparse->format, context_);
            Sparse changed = *sparse;
            for (View* array : {&changed.indptr, &changed.indices, &changed.values})
                if (array->node)
                    *array = tampered(*array);
            validate(changed, context_);
            return changed;
        }
        if (argument.items() == nullptr || !argument.as<Sequence>()->holdsTensors)
            return argument;
        std::vector<Value> items;
        for (const Value& item : *argument.items())
            items.push_back(tampered(item));
        return argument.as<Sequence>()->isList ? Value::list(items) : Value::tuple(items);
    }

    const CallRecord& call_;
    Producer producer_;
    Context& context_;
    std::size_t operand_ = 0;
    Index position_ = 0;
    double value_ = 0;
    std::size_t seen_ = 0;
};

struct Tally {
    std::set<std::string> ops;
    Index unlitPairs = 0;
    Index litPairsThatMattered = 0;
    QStringList faults;
};

void tamperWithUnlitCells(Described& described, const Producer& producer, Tally& tally) {
    constexpr Index mostCells = 130;
    const Explanation explanation(described.history, producer, described.context);
    const Index size = explanation.result().size();
    const auto isLarge = [](const Explanation::Operand& operand) { return operand.cells.size() > mostCells; };
    if (size > mostCells || std::ranges::any_of(explanation.operands(), isLarge))
        return;
    Tampering tampering(described.history.call(producer), producer, described.context);
    const std::optional<QMap<Shape, QString>> original = tampering.resultWith(-1, 0, 0);
    if (!original)
        return; // its values are an error, as those of a singular matrix's inverse are
    tally.ops.insert(explanation.op().name);
    std::vector<std::vector<LitCells>> sources;
    for (Index cell = 0; cell < size; ++cell) {
        sources.push_back(explanation.sourcesOf({{{cell, {}, {}}}, {}}, described.context));
        formulaOf(explanation, "y", cell, described.context);
    }
    for (std::size_t operand = 0; operand < explanation.operands().size(); ++operand) {
        for (Index position = 0; position < explanation.operands()[operand].cells.size(); ++position) {
            for (const double value : {0.0, 1.0, -77.0, 101.0}) {
                const std::optional<QMap<Shape, QString>> changed =
                    tampering.resultWith(operand, position, value);
                for (Index cell = 0; changed && cell < size; ++cell) {
                    const Shape place = unravel(cell, explanation.result().shape());
                    const bool differs = changed->value(place) != original->value(place);
                    const bool isLit = sources[cell][operand].at(position) != Light::Unlit;
                    tally.unlitPairs += isLit ? 0 : 1;
                    tally.litPairsThatMattered += isLit && differs ? 1 : 0;
                    if (differs && !isLit) {
                        tally.faults << QString("%1: cell %2 changes with unlit cell %3 of operand %4")
                                            .arg(described.history.code(producer).c_str())
                                            .arg(cell)
                                            .arg(position)
                                            .arg(operand);
                        return;
                    }
                }
            }
        }
    }
}

void tamperWithLastCall(const QString& code, Tally& tally) {
    Described described(code);
    if (described.results.back().error) {
        tally.faults << code + ": " + described.results.back().error.value().what();
        return;
    }
    const std::vector<CallRecord>& calls = described.results.back().calls;
    Producer producer{described.last(), calls.size() - 1};
    const std::size_t count = tensorsIn(calls.back().result).size();
    for (std::size_t item = 0; item < count; ++item) {
        producer.item = calls.back().result.isTensor() ? std::nullopt : std::optional(item);
        tamperWithUnlitCells(described, producer, tally);
    }
}

class TestExplain : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnlitCellNeverChangesTheResult() {
        Tally tally;
        std::set<std::string> expected;
        for (const Op& op : Registry::instance().ops()) {
            if (op.example.empty())
                continue;
            const QString code = "y = " + QString::fromStdString(op.example);
            tamperWithLastCall(code, tally);
            if (!tensorsIn(Described(code).value()).empty())
                expected.insert(op.name);
        }
        QCOMPARE(tally.ops, expected);

        QFile cases(SOURCE_DIR "/tests/engine/explain_cases.txt");
        QVERIFY(cases.open(QIODevice::ReadOnly));
        const QStringList parts = QString(cases.readAll()).split("\n\n");
        for (const QString& line : parts.at(1).split('\n', Qt::SkipEmptyParts))
            tamperWithLastCall(parts.at(0) + "\n" + line, tally);
        QVERIFY2(tally.faults.isEmpty(), qPrintable(tally.faults.join('\n')));
        // Lighting everything, or changing nothing, would pass too.
        QVERIFY(tally.unlitPairs > 100'000);
        QVERIFY(tally.litPairsThatMattered > 10'000);
    }

    void exactlyTheRightCellsAreLit_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("cell");
        QTest::addColumn<QString>("lit");
        QTest::addColumn<QString>("formula");
        const auto add = [](const char* code, int cell, const char* lit, const char* formula) {
            QTest::newRow(code)
                << QString("a = np.array([[1, 2], [3, 4]])\nb = np.array([[9, 6, 5], [7, 2, 8]])\n") + code
                << cell << lit << formula;
        };
        add("c = a @ b", 5, "..## ..#..#", "c[1, 2] = 3×5 + 4×8 = 47");
        add("c = b.T", 4, "..#...", "c[2, 0] = b[0, 2] = 5");
        add("c = b - b[0]", 4, "....#. .#.", "c[1, 1] = 2 − 6 = -4");
        add("c = b.mean(axis=0)", 1, ".#..#.", "c[1] = (6 + 2) / 2 = 4");
        add("c = b.max(axis=1)", 1, "...++#", "c[1] = max(7, 2, 8) = 8");
        add("c = b.argmin(axis=1)", 1, "...+#+", "c[1] = argmin(7, 2, 8) = 1");
        add("c = np.sort(b)", 1, "+#+...", "c[0, 1] = sort(9, 6, 5)[1] = 6");
        add("c = np.where(a > 2, a, -a)", 1, ".+.. .+.. .#..", "c[0, 1] = where(False, 2, -2) = -2");
        add("c = np.maximum(a, a.T)", 1, ".+.. .#..", "c[0, 1] = maximum(2, 3) = 3");
        add("c = np.cumsum(b, 1)", 4, "...##.", "c[1, 1] = 7 + 2 = 9");
        add("c = np.tril(a)", 1, "....", "c[0, 1] = 0");
        add("c = np.concatenate((a, b), 1)", 8, ".... ....#.", "c[1, 3] = b[1, 1] = 2");
        add("c = np.take(b, [2, 0], 1)", 2, ".....# +.", "c[1, 0] = b[1, 2] = 8");
        add("c = np.zeros_like(a)", 0, "....", "c[0, 0] = 0");
        add("c = np.einsum('ij,ij->i', a, a)", 1, "..## ..##", "c[1] = 3×3 + 4×4 = 25");
        add("c = np.floor(a - 1e-6)", 0, "#...", "c[0, 0] = floor(0.999999) = 0");
        add("c = np.square(a + 1j)", 0, "#...", "c[0, 0] = (1+1j)² = 2j");
        add("c = np.linalg.norm(a, axis=1)", 1, "..##", "c[1] = sqrt(3² + 4²) = 5");
        add("c = a / 3", 0, "#...", "c[0, 0] = 1 / 3 = 0.3333333333333333");
        add("c = Tensor(b).to_csr() @ Tensor([1, 0, 2])", 0, "###... ###", "c[0] = 9×1 + 6×0 + 5×2 = 19");
        add("c = ops.conv2d(Tensor(b * 1.0)[None, None], Tensor(a * 1.0)[None, None])", 1, ".##.## ####",
            "c[0, 0, 0, 1] = 1×6 + 2×5 + 3×2 + 4×8 = 54");
        add("b[1, 1:] = a[0]", 5, "...... .#", "c[1, 2] = a[0][1] = 2");
        add("a += 1", 3, "...#", "c[1, 1] = 4 + 1 = 5");
    }

    void exactlyTheRightCellsAreLit() {
        QFETCH(QString, code);
        QFETCH(int, cell);
        Described described(code);
        const Explanation explanation(described.history, described.producer(), described.context);
        const std::vector<LitCells> sources =
            explanation.sourcesOf({{{cell, {}, {}}}, {}}, described.context);
        QStringList pictures;
        for (std::size_t i = 0; i < sources.size(); ++i)
            pictures << picture(sources[i], explanation.operands()[i].cells.size());
        QTEST(pictures.join(' '), "lit");
        QTEST(QString::fromStdString(formulaOf(explanation, "c", cell, described.context)), "formula");
    }

    void aHugeOperandIsNeverListed() {
        Described described("a = np.broadcast_to(np.float32(1), (10**6, 10**6))\nc = a.sum(axis=0)");
        const Explanation explanation(described.history, described.producer(), described.context);
        const LitCells lit = explanation.sourcesOf({{{7, {}, {}}}, {}}, described.context).at(0);
        QCOMPARE(lit.at(999'999'000'007), Light::Strong);
        QCOMPARE(lit.at(999'999'000'008), Light::Unlit);
    }

    void aCellIsTracedToItsSources() {
        Described described("x = np.array([[1, 2, 3], [4, 5, 6]])\nunused = x + 1\nt = x.T[1:]\ny = "
                            "t.max(axis=1) + x[0, :2]");
        const Chain chain(described.history, described.producer(), "y", 100, described.context);
        const std::vector<LitCells> lit = chain.sourcesOf(1, described.context);
        QStringList stages;
        for (const std::size_t stage : chain.order())
            stages << chain.stages()[stage].name.c_str() +
                          (" " + picture(lit[stage], chain.stages()[stage].cells.size()));
        QCOMPARE(stages, (QStringList{"x .#+..#", "x.T ....+#", "t ..+#", "t.max(axis=1) .#", "x[0, :2] .#",
                                      "y .#"}));
    }

    void axesKeepTheirLabels_data() {
        QTest::addColumn<QString>("labels");
        for (const auto& [code, labels] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"x.T", "c2 b1 a0"},
                 {"x.transpose(1, 0, 2).copy()", "b1 a0 c2"},
                 {"x.sum(axis=1)", "a0 c2"},
                 {"x.max(axis=(0, -1), keepdims=True)", "a0 b1 c2"},
                 {"x[0, ::2]", "b1 c2"},
                 {"x[:, None, 0]", "a0 1 c2"},
                 {"np.ones(3) + x", "a0 b1 c2"},
                 {"x[0, 0] * np.ones((5, 1))", "0 c2"},
                 {"x.reshape(9, 3)", "0 c2"},
                 {"x.T.reshape(3, 9)", "c2 0"},
                 {"x[0] @ x[:, 0].T", "b1 a0"},
                 {"np.stack((x, x), 1)", "a0 3 b1 c2"},
                 {"np.einsum('ijk,k->ji', x, x[0, 0])", "b1 a0"},
                 {"np.broadcast_to(x[:1], (2, 4, 3, 3))", "3 a0 b1 c2"},
                 {"Tensor(x[0]).to_csr().T", "c2 b1"},
                 {"np.sort(x, 0)", "a0 b1 c2"}})
            QTest::newRow(code) << labels;
    }

    void axesKeepTheirLabels() {
        Described described(QString("#:Axes: a b c\nx = np.ones((3, 3, 3))\ny = ") + QTest::currentDataTag());
        QStringList labels;
        for (const auto& [color, name] : AxisTable(described.workbook, described.results, described.context)
                                             .labelsOf(described.value(), 1))
            labels << name.c_str() + QString::number(color);
        QTEST(labels.join(' '), "labels");
    }

    void aShapeErrorMarksItsAxesAndHasAFix_data() {
        QTest::addColumn<QString>("faults");
        QTest::addColumn<QString>("fix");
        const auto add = [](const char* code, const char* faults, const char* fix) {
            QTest::newRow(code) << faults << fix;
        };
        add("z = x + x.T", "(1, 0) (1, 0)", "z = x + x");
        add("z = x * v", "(1,) (0,)", "z = x * v[:, None]");
        add("z = x + np.ones(7)", "(1,) (0,)", "z = x + np.ones(7)[:4]");
        add("x -= v", "(1,) (0,)", "x -= v[:, None]");
        add("z = x @ x", "(1,) (0,)", "z = x @ x.T");
        add("z = np.matmul(x, v + 1)", "(1,) (0,)", "z = np.matmul(x.T, v + 1)");
        add("z = np.concatenate([x, x[:, 1:]])", "(1,) (1,)", "z = np.concatenate([x, x[:, 1:]], axis=1)");
        add("z = np.concatenate((x, v), axis=1)", "(1,) ()", "z = np.concatenate((x, v[:, None]), axis=1)");
        add("z = np.stack((x, x[1:]))", "(0,) (0,)", "z = np.stack((x[:2], x[1:]))");
        add("z = x.reshape(2, 5)", "() (1,)", "z = x.reshape(2, 6)");
        add("z = np.reshape(x, (5, -1))", "() (0,)", "z = np.reshape(x, (4, -1))");
        add("z = x.reshape(5, 5)", "() (0, 1)", "z = x.reshape((12,))");
    }

    void aShapeErrorMarksItsAxesAndHasAFix() {
        const QString setup = "x = np.ones((3, 4))\nv = np.ones(3)\n";
        Described described(setup + QTest::currentDataTag());
        const ShapeFault fault =
            diagnose(described.workbook.steps.back(), described.results.back(), described.context).value();
        QTEST(QString::fromStdString(toText(fault.rows.at(0).faults) + " " + toText(fault.rows.at(1).faults)),
              "faults");
        const auto works = std::ranges::find_if(fault.fixes, [&](const ShapeFault::Fix& fix) {
            return runCode(setup + fix.code.c_str()).error.isEmpty();
        });
        QVERIFY(works != fault.fixes.end());
        QTEST(QString::fromStdString(works->code), "fix");
    }

    void otherErrorsAreNotBlamedOnShapes() {
        for (const char* code : {"ops.ones(2) @ ops.ones(2, mstype.int32)", "np.ones(2) & np.ones(2)",
                                 "nothing + 1", "np.ones(4).reshape(2, 2, order='Z')", "np.concatenate(5)"}) {
            Described described(code);
            QVERIFY2(described.results.back().error && !diagnose(described.workbook.steps.back(),
                                                                 described.results.back(), described.context),
                     code);
        }
    }

    void aReshapeSaysWhyItCopied() {
        const auto reason = [](const char* code) {
            Described described(QString("t = np.arange(12).reshape(3, 4).T\n") + code);
            const std::optional<Message> message = whyCopied(described.history, described.producer());
            return QString::fromStdString(message ? message->text() : "");
        };
        QVERIFY(reason("y = t.reshape(12)").contains("3 × 32 = 96 bytes, but it is 8"));
        QCOMPARE(reason("y = t.reshape(2, 2, 3)"), "");
        QCOMPARE(reason("y = t.reshape(12, order='F')"), "");
        QVERIFY(reason("y = t.T.flatten()").contains("always copies"));
        QVERIFY(reason("y = t[0, ::2].ravel()").contains("has gaps"));
    }
};

TEST_SUITE(TestExplain)

} // namespace
} // namespace tensorscope

#include "test_explain.moc"
