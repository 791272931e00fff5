#include "app/window/device_menu.h"

#include "app/window/messages.h"
#include "engine/eval/cpu_device.h"
#include "engine/inspect/trial.h"
#include "engine/opencl/auto_device.h"
#include "engine/opencl/opencl_device.h"
#include "widgets/common/labels.h"

#include <QActionGroup>
#include <QScreen>
#include <QSettings>

namespace tensorscope {

DeviceMenu::DeviceMenu(const DevicePtr& current, QWidget* parent)
    : QMenu(tr("&Device"), parent), current_(current->name()), group_(new QActionGroup(this)),
      end_(addSeparator()) {
    addDevice(autoDevice());
    addDevice(cpuDevice());
    connect(this, &QMenu::aboutToShow, this, &DeviceMenu::findDevices, Qt::SingleShotConnection);
    connect(&comparison_, &Job::failed, this,
            [parent](const QString& message) { showFailure(parent, message); });
}

DevicePtr DeviceMenu::remembered() {
    return QSettings().value("cpuOnly").toBool() ? cpuDevice() : autoDevice();
}

QString DeviceMenu::titleOf(const Device& device) {
    return &device == autoDevice().get() ? tr("Auto") : qt(device.name());
}

void DeviceMenu::addDevice(const DevicePtr& device) {
    QAction* action = group_->addAction(titleOf(*device).replace('&', "&&"));
    action->setCheckable(true);
    action->setChecked(device->name() == current_);
    connect(action, &QAction::triggered, this, [this, device] {
        QSettings().setValue("cpuOnly", device == cpuDevice());
        current_ = device->name();
        emit chosen(device);
    });
    insertAction(end_, action);
}

void DeviceMenu::findDevices() {
    auto* status = new QAction(tr("Looking for OpenCL devices…"), this);
    status->setEnabled(false);
    insertAction(end_, status);
    search_.start([](Context&) { return openClDevices(); },
                  [this, status](const auto& devices) {
                      for (const auto& device : devices)
                          addDevice(device);
                      status->setText(tr("No OpenCL device was found"));
                      status->setVisible(devices.empty());
                      if (isVisible()) // it has grown, perhaps over the edge of the screen
                          move(std::min(x(), screen()->availableGeometry().right() - width()), y());
                  });
}

void DeviceMenu::runOnBoth(const WorkspacePtr& workspace, std::size_t step) {
    comparison_.start(
        [workspace, step](Context& context) {
            const bool isNamed = dynamic_cast<const OpenClDevice*>(workspace->device.get()) != nullptr;
            return compareDevices(workspace->workbook.steps[step],
                                  workspace->interpreterBefore(step, context),
                                  isNamed ? workspace->device : firstOpenClDevice(), context);
        },
        [this](const std::vector<std::string>& lines) {
            showReport(parentWidget(), qt(joined(lines, "\n")));
        });
}

} // namespace tensorscope
