#pragma once

#include "engine/workbook/workbook.h"

#include <QDialog>

namespace tensorscope {

class Fields;

/// The `#:` lines that make a step part of a lesson.
class TeachingDialog : public QDialog {
    Q_OBJECT

public:
    /// `view` and `cell` are what is on screen, for the step to open with; `views` are those that it could.
    TeachingDialog(Workbook workbook, std::size_t step, const QString& view, const QString& cell,
                   const QStringList& views, QWidget* parent);

    Workbook changed() const;

private:
    Workbook workbook_;
    std::size_t step_;
    Fields* fields_;
};

} // namespace tensorscope
