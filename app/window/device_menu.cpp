#include "app/window/device_menu.h"

#include "engine/cpu/cpu_device.h"
#include "engine/opencl/opencl_device.h"
#include "widgets/common/labels.h"

#include <QActionGroup>
#include <QScreen>

namespace tensorscope {

DeviceMenu::DeviceMenu(const DevicePtr& current, QWidget* parent)
    : QMenu(tr("&Device"), parent), current_(current->name()), group_(new QActionGroup(this)) {
    addDevice(cpuDevice());
    connect(this, &QMenu::aboutToShow, this, &DeviceMenu::findDevices, Qt::SingleShotConnection);
}

void DeviceMenu::addDevice(const DevicePtr& device) {
    QAction* action =
        addAction(qt(device->name()).replace('&', "&&"), this, [this, device] { emit chosen(device); });
    action->setCheckable(true);
    action->setChecked(device->name() == current_);
    group_->addAction(action);
}

void DeviceMenu::findDevices() {
    QAction* status = addAction(tr("Looking for OpenCL devices…"));
    status->setEnabled(false);
    job_.start([](Context&) { return openClDevices(); },
               [this, status](const auto& devices) {
                   for (const auto& device : devices)
                       addDevice(device);
                   status->setText(tr("No OpenCL device was found"));
                   status->setVisible(devices.empty());
                   if (isVisible()) // it has grown, perhaps over the edge of the screen
                       move(std::min(x(), screen()->availableGeometry().right() - width()), y());
               });
}

} // namespace tensorscope
