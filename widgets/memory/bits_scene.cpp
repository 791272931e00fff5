#include "widgets/memory/bits_scene.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/sources.h"
#include "engine/explain/choice.h"
#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <cmath>
#include <cstring>

#include <QCoreApplication>

namespace tensorscope {
namespace {

class Bits {
    Q_DECLARE_TR_FUNCTIONS(Bits)

public:
    static Scene ofNumber(const std::byte* bytes, DType dtype, double width) {
        quint64 word = 0;
        std::memcpy(&word, bytes, itemSize(dtype));
        const QString bits = QString("%1").arg(word, static_cast<int>(8 * itemSize(dtype)), 2, QChar('0'));
        if (kindOf(dtype) == Kind::Float)
            return flowed(ofFloat(bits, dtype), width, 4);
        if (kindOf(dtype) != Kind::Signed)
            return field(bits, 2, tr("value"), QString::number(word));
        const QString weight =
            bits.front() == '1' ? "−" + qt(integerText(BigInt{1} << (bits.size() - 1))) : "0";
        return flowed(
            {field(bits.left(1), 0, tr("sign"), weight),
             field(bits.mid(1), 2, tr("value"), "+ " + QString::number(bits.mid(1).toULongLong(nullptr, 2)))},
            width, 4);
    }

    static QString heading() { return tr("As other dtypes, where ≠ marks a value that changes:"); }

private:
    static std::vector<Scene> ofFloat(const QString& bits, DType dtype) {
        const int length = dtype == DType::Float16 ? 5 : dtype == DType::Float64 ? 11 : 8;
        const int bias = (1 << (length - 1)) - 1;
        const int exponent = bits.mid(1, length).toInt(nullptr, 2);
        const QString mantissa = bits.mid(1 + length);
        const double fraction = std::ldexp(static_cast<double>(mantissa.toULongLong(nullptr, 2)),
                                           -static_cast<int>(mantissa.size()));
        const bool isSpecial = exponent == 2 * bias + 1;
        const QString power = isSpecial       ? tr("all ones")
                              : exponent == 0 ? QString("2^%1").arg(1 - bias)
                                              : QString("2^(%1 − %2)").arg(exponent).arg(bias);
        const QString factor = isSpecial ? (fraction == 0 ? tr("infinity") : tr("not a number"))
                                         : "× " + qt(floatText(fraction + (exponent == 0 ? 0 : 1)));
        return {field(bits.left(1), 0, tr("sign"), bits.front() == '1' ? "−" : "+"),
                field(bits.mid(1, length), 1, tr("exponent"), power),
                field(mantissa, 2, tr("mantissa"), factor)};
    }

    static Scene field(const QString& bits, Index group, const QString& name, const QString& meaning) {
        Scene scene;
        scene.addCell({0, 0, 1.0 * cellWidthFor(bits.size()), cellSide() * 0.75}, bits,
                      CellStyle::filled(theme().group(group)));
        scene.add(textScene({{{{name + "\n", theme().muted}, {meaning}}, Face::SmallProse}}, 1e6),
                  {3, cellSide() * 0.75});
        scene.addArea({0, 0, scene.size().width() + 6, 1});
        return scene;
    }
};

bool isSameNumber(const Scalar& a, const Scalar& b) {
    const auto exact = [](const Scalar& x) {
        return isInexact(x.dtype()) ? static_cast<long double>(x.real())
                                    : static_cast<long double>(x.integer());
    };
    return (exact(a) == exact(b) || (std::isnan(a.real()) && std::isnan(b.real()))) &&
           a.complex().imag == b.complex().imag;
}

/// A narrower float's own shortest digits would hide that it has changed.
std::string tellingText(const Scalar& converted, bool isSame) {
    const bool widens = !isSame && kindOf(converted.dtype()) == Kind::Float;
    return briefText(widens ? Scalar(DType::Float64, converted.complex()) : converted, 13);
}

} // namespace

std::vector<Scalar> inEveryDType(const Scalar& value, Context& context) {
    std::vector<Scalar> converted;
    for (const DType dtype : allDTypes())
        if (dtype != value.dtype())
            converted.push_back(valueOf(castTo(inMemory(value), dtype), context));
    return converted;
}

Scene drawBits(const QString& name, const Scalar& value, const std::vector<Scalar>& converted, double width) {
    Scene scene = textScene(
        {{{{name + " = " + qt(toText(value)), {}, true}, {"  " + qt(toText(value.dtype())), theme().muted}},
          Face::Code}},
        width);
    const DType part = realType(value.dtype());
    for (Index at = 0; at < itemSize(value.dtype()); at += itemSize(part))
        scene.addBelow(Bits::ofNumber(value.bytes() + at, part, width), 4);
    scene.addBelow(textScene({{{{Bits::heading(), theme().muted}}, Face::SmallProse}}, width), 6);

    constexpr int columns = 3;
    const qsizetype rows = (std::ssize(converted) + columns - 1) / columns;
    std::vector<Paragraph> table(columns, {{}, Face::SmallCode});
    for (qsizetype i = 0; i < std::ssize(converted); ++i) {
        const bool isSame = isSameNumber(value, converted[i]);
        table[i / rows].runs << Run{(i % rows == 0 ? "" : "\n") +
                                        qt(toText(converted[i].dtype())).leftJustified(11),
                                    theme().muted}
                             << Run{(isSame ? "  " : "≠ ") + qt(tellingText(converted[i], isSame)),
                                    isSame ? theme().text : theme().error};
    }
    std::vector<Scene> sides;
    for (const Paragraph& column : table)
        sides.push_back(textScene({column}, 1e6));
    scene.addBelow(flowed(sides, width, 20), 2);
    return scene;
}

} // namespace tensorscope
