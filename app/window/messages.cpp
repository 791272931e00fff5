#include "app/window/messages.h"

#include "engine/support/error.h"
#include "widgets/common/labels.h"

#include <QMessageBox>

namespace tensorscope {
namespace {

void showBox(QWidget* window, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, {}, {}, QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void showFailure(QWidget* window, const QString& message) {
    showBox(window, QMessageBox::Warning, capitalized(message));
}

void showReport(QWidget* window, const QString& text) {
    showBox(window, QMessageBox::NoIcon, text);
}

void reportingFailure(QWidget* window, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        showFailure(window, error.what());
    }
}

} // namespace tensorscope
