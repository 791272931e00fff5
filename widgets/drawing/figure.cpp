#include "widgets/drawing/figure.h"

#include "engine/io/formats.h"
#include "engine/support/error.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace tensorscope {
namespace {

constexpr int margin = 12;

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

void saveFigure(const Figure& figure, const QString& path) {
    saveText(path.toStdString(), encoded(figure, QFileInfo(path).suffix().toLower()).toStdString());
}

void copyFigure(const Figure& figure) {
    auto data = std::make_unique<QMimeData>();
    data->setImageData(imageOf(figure));
    data->setData("image/svg+xml", encoded(figure, "svg"));
    data->setData("application/pdf", encoded(figure, "pdf"));
    QApplication::clipboard()->setMimeData(data.release());
}

} // namespace tensorscope
