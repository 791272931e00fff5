#include "widgets/memory/memory_page.h"

#include "engine/eval/reinterpret.h"
#include "engine/explain/copy_reason.h"
#include "widgets/common/labels.h"
#include "widgets/memory/layout_sliders.h"

#include <algorithm>

#include <QBoxLayout>
#include <QCheckBox>

namespace tensorscope {

MemoryPage::MemoryPage()
    : DiagramPage(tr("Memory")), playground_(new QCheckBox(tr("Try other strides"))),
      bits_(new QCheckBox(tr("Bits of the chosen cell"))), sliders_(new LayoutSliders) {
    playground_->setObjectName("playground");
    bits_->setObjectName("bits");
    bits_->setChecked(true);
    controls().addWidget(playground_);
    controls().addWidget(bits_);
    controls().addStretch();
    static_cast<QBoxLayout*>(layout())->insertWidget(1, sliders_);
    const auto restart = [this] { present(Subject(subject()), std::nullopt); };
    connect(playground_, &QCheckBox::clicked, this, restart);
    connect(bits_, &QCheckBox::clicked, this, [this] {
        canvas().startOver();
        redraw();
    });
    connect(sliders_, &LayoutSliders::changed, this, &MemoryPage::startMap);
}

QString MemoryPage::mode() const {
    return playground_->isChecked() ? "playground" : bits_->isChecked() ? "bits" : "";
}

void MemoryPage::setMode(const QString& mode) {
    playground_->setChecked(mode == "playground");
    bits_->setChecked(mode == "bits");
}

std::vector<MemoryMap::Sharer> MemoryPage::sharers() const {
    constexpr std::size_t mostShown = 4;
    const Tensor& tensor = *subject().value.as<Tensor>();
    const View view = tensor.view();
    if (!sliders_->isHidden())
        return {{subject().name, view.with(sliders_->trial()), subject().axes()}};
    std::vector<MemoryMap::Sharer> list{{subject().name, view, subject().axes()}};
    const Workspace* workspace = subject().workspace.get();
    for (std::size_t step = 0; workspace != nullptr && step < workspace->stepCount(); ++step) {
        if (step > subject().step && workspace->isLesson())
            break; // it would give away what is to come
        for (const auto& [name, value] : workspace->results[step].outputs) {
            const Tensor* other = value.as<Tensor>();
            if (other != nullptr && other->storageId() == tensor.storageId() && !name.empty() &&
                list.size() < mostShown && std::ranges::count(list, qt(name), &MemoryMap::Sharer::name) == 0)
                list.push_back({qt(name),
                                {reinterpreted(view.node, other->dtype()), other->layout()},
                                subject().axesOf(value, step)});
        }
    }
    return list;
}

void MemoryPage::begin() {
    const View view = subject().value.as<Tensor>()->view();
    playground_->setEnabled(LayoutSliders::suits(view));
    sliders_->setVisible(playground_->isEnabled() && playground_->isChecked());
    if (!sliders_->isHidden())
        sliders_->start(view, subject().axes());
    const std::optional<Producer> producer = subject().producer();
    const std::optional<Message> reason = producer ? whyCopied(subject().history(), *producer) : std::nullopt;
    copyReason_ = reason ? qt(reason->text()) : QString();
    startMap();
}

void MemoryPage::startMap() {
    map_.emplace(sharers());
    redraw();
}

void MemoryPage::redraw() {
    const Shape shape = map_.value().subject().view.shape();
    Spot spot = focus();
    // Sliders can leave the chosen cell outside the shape. Without one, an example shows the strides.
    if (!spot || (spot.part == Spot::subject && !Window::whole(shape).holds(spot.position))) {
        spot = {elementCount(shape) > 0 ? Spot::subject : -1, shape};
        for (Index& index : spot.position)
            index = std::min<Index>(index - 1, 1);
    }
    const double characters = canvas().room() / QFontMetricsF(fontOf(Face::Code)).horizontalAdvance('0');
    job().start(
        [map = map_.value(), spot, characters,
         holdsStill = isHovering() && spot.part == MemoryMap::storagePart,
         withBits = bits_->isChecked() && chosen()](Context& context) {
            MemoryMap moved = map;
            moved.focusOn(spot, holdsStill, withBits, characters, context);
            return moved;
        },
        [this](MemoryMap map) {
            map_ = std::move(map);
            QList<Paragraph> caption = map_->caption();
            if (!copyReason_.isEmpty())
                caption.append({{{copyReason_}}});
            draw(map_->draw(canvas().room()), caption);
        });
}

} // namespace tensorscope
