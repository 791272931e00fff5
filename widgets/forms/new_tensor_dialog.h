#pragma once

#include "widgets/forms/step_dialog.h"

class QStackedWidget;

namespace tensorscope {

class SourcePage;

/// The ways of making a tensor, one to a tab.
class NewTensorDialog : public StepDialog {
    Q_OBJECT

public:
    NewTensorDialog(WorkspacePtr workspace, QWidget* parent);

protected:
    std::string write(const std::string& name, Family family) override;
    bool showError(const QString& message) override;
    void clearError() override;

private:
    SourcePage* page() const { return pages_[current_]; }
    void showPage(int number);
    void followPage();

    std::vector<SourcePage*> pages_;
    std::size_t current_ = 0;
    QLabel* hint_;
};

} // namespace tensorscope
