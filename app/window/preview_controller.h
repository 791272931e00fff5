#pragma once

#include "app/window/document.h"
#include "widgets/files/file_tree.h"

namespace tensorscope {

class DetailsPanel;
class Inspector;
class ReportPanel;
class Stage;

/// Shows what is chosen in the Files tree or in a report, in the place of the selected step.
class PreviewController : public QObject {
    Q_OBJECT

public:
    /// They must outlive the controller.
    struct Panels {
        FileTree* tree;
        Stage* stage;
        Inspector* inspector;
        DetailsPanel* fileDetails;
        ReportPanel* report;
        /// Holds the inspector and the file's details.
        QWidget* side;
    };

    PreviewController(Document& document, const Panels& panels, QWidget* window);

    /// Whether the centre belongs to a file, and not to a step.
    bool isActive() const { return isActive_; }
    /// Nothing unless a dataset or a group is being shown.
    std::optional<Address> shown() const;
    /// Gives the panels back to the steps.
    void leave();

    /// `followUp` is as in FollowUp, or empty.
    void addDataset(const Address& address, const std::string& followUp = {});
    void audit();
    void compare();

private:
    void connectPanels();
    void preview(const Address& address, const std::optional<Shape>& cell);
    void showNotice(const QString& text, bool isError);

    Document& document_;
    Panels panels_;
    QWidget* window_;
    bool isActive_ = false;
    Address previewed_;
    Job previewJob_;
    Job addJob_;
};

} // namespace tensorscope
