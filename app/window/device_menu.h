#pragma once

#include "engine/eval/device.h"
#include "widgets/common/job.h"

#include <QMenu>

namespace tensorscope {

/// The CPU and the OpenCL devices. The drivers are loaded in the background, when it first opens.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    DeviceMenu(const DevicePtr& current, QWidget* parent);

Q_SIGNALS:
    void chosen(const DevicePtr& device);

private:
    void addDevice(const DevicePtr& device);
    void findDevices();

    std::string current_;
    QActionGroup* group_;
    Job job_;
};

} // namespace tensorscope
