#pragma once

#include "widgets/common/job.h"
#include "widgets/common/workspace.h"

#include <QMenu>

namespace tensorscope {

/// Auto, the CPU and the OpenCL devices. The drivers are loaded in the background, when it first opens.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    DeviceMenu(const DevicePtr& current, QWidget* parent);

    /// Auto or the CPU, whichever was chosen last. An OpenCL device would load its driver at each start.
    static DevicePtr remembered();
    /// Auto's in the user's language.
    static QString titleOf(const Device& device);

    /// Runs a step on the CPU and on the workspace's OpenCL device, or else the first, and shows both.
    void runOnBoth(const WorkspacePtr& workspace, std::size_t step);

Q_SIGNALS:
    void chosen(const DevicePtr& device);

private:
    void addDevice(const DevicePtr& device);
    void findDevices();

    std::string current_;
    QActionGroup* group_;
    QAction* end_;
    Job search_;
    Job comparison_;
};

} // namespace tensorscope
