#include "widgets/drawing/figure.h"

#include "engine/io/formats.h"
#include "engine/support/error.h"
#include "widgets/common/theme.h"
#include "widgets/drawing/scene.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace tensorscope {
namespace {

constexpr int margin = 12;
constexpr const char* maker = "Tensorscope";

QSize pageSizeOf(const Figure& figure) {
    return figure.size.toSize() + QSize(2 * margin, 2 * margin);
}

/// Font sizes are in points, so every device must count as many dots to the inch as the screen.
int screenResolution() {
    return QImage(1, 1, QImage::Format_RGB32).logicalDpiY();
}

void paintOn(QPaintDevice& device, const Figure& figure) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, pageSizeOf(figure)), theme().panel);
    painter.translate(margin, margin);
    figure.paint(painter);
}

QImage imageOf(const Figure& figure) {
    constexpr int sharpness = 2;
    QImage image(pageSizeOf(figure) * sharpness, QImage::Format_ARGB32_Premultiplied); // no coloured fringes
    if (image.isNull())
        throw Error("the figure is too large for an image; save it as SVG or PDF");
    image.setDevicePixelRatio(sharpness);
    image.setText("Software", maker);
    paintOn(image, figure);
    return image;
}

QByteArray encoded(const Figure& figure, const QString& format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        imageOf(figure).save(&buffer, "png");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenResolution());
        svg.setSize(pageSizeOf(figure));
        svg.setViewBox(QRect({}, pageSizeOf(figure)));
        paintOn(svg, figure);
        // XML has no way to write these, and Qt passes them on.
        static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
        return QString::fromUtf8(buffer.data())
            .replace(forbidden, QChar(QChar::ReplacementCharacter))
            .toUtf8();
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(screenResolution());
        pdf.setPageSize(QPageSize(QSizeF(pageSizeOf(figure)) / screenResolution(), QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, figure);
    } else {
        throw Error("a figure's name must end in .png, .svg or .pdf");
    }
    return buffer.data();
}

} // namespace

Figure captioned(const Figure& figure, const QString& title, const QString& caption) {
    constexpr double narrowestCaption = 200;
    Scene text = textScene({{{{title, {}, true}}, Face::Code}}, 1e6);
    const double top = title.isEmpty() ? 0 : text.size().height();
    text.addArea({{0, top}, figure.size});
    if (!caption.isEmpty())
        text.addBelow(textScene({{{{caption}}}}, std::max(figure.size.width(), narrowestCaption)), 4);
    return {text.size(), [=](QPainter& painter) {
                text.paint(painter);
                painter.translate(0, top);
                figure.paint(painter);
            }};
}

Figure besideEachOther(const std::vector<Figure>& figures) {
    QSizeF size(0, 0);
    for (const Figure& figure : figures)
        size = {size.width() + figure.size.width(), std::max(size.height(), figure.size.height())};
    return {size, [figures](QPainter& painter) {
                for (const Figure& figure : figures) {
                    painter.save();
                    figure.paint(painter);
                    painter.restore();
                    painter.translate(figure.size.width(), 0);
                }
            }};
}

void saveFigure(const Figure& figure, const QString& path) {
    saveText(path.toStdString(), encoded(figure, QFileInfo(path).suffix().toLower()).toStdString());
}

bool startsAsFigure(const QByteArray& start) {
    return start.startsWith("%PDF") || start.contains("<svg") ||
           (start.startsWith("\x89PNG") && start.contains(maker));
}

void copyFigure(const Figure& figure) {
    auto data = std::make_unique<QMimeData>();
    data->setImageData(imageOf(figure));
    data->setData("image/svg+xml", encoded(figure, "svg"));
    data->setData("application/pdf", encoded(figure, "pdf"));
    QApplication::clipboard()->setMimeData(data.release());
}

} // namespace tensorscope
