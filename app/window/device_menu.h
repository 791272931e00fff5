#pragma once

#include "engine/eval/device.h"
#include "widgets/common/job.h"

#include <QMenu>

namespace tensorscope {

/// The CPU and the OpenCL devices. The drivers are loaded in the background, when it first opens.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    explicit DeviceMenu(QWidget* parent);

Q_SIGNALS:
    void chosen(const DevicePtr& device);

private:
    QAction* addDevice(const DevicePtr& device);
    void findDevices();

    QActionGroup* group_;
    Job job_;
};

} // namespace tensorscope
