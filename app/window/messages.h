#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tensorscope {

/// Tells the user why something could not be done.
void showFailure(QWidget* window, const QString& message);
void showReport(QWidget* window, const QString& text);
/// Runs `action`, and shows its error instead of throwing it.
void reportingFailure(QWidget* window, const std::function<void()>& action);

} // namespace tensorscope
