#include "widgets/sparse/sparse_view.h"

#include "engine/sparse/convert.h"
#include "widgets/common/player.h"
#include "widgets/common/theme.h"
#include "widgets/sparse/array_diagram.h"
#include "widgets/sparse/sparse_facts.h"
#include "widgets/sparse/walkthrough.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QToolButton>

#include <algorithm>

namespace tensorscope {
namespace {

constexpr Index longestWholeSide = 16;
constexpr Index zoomedSide = 8;

bool fitsDiagram(const Shape& extent) {
    return std::max(extent[0], extent[1]) <= longestWholeSide;
}

} // namespace

SparseView::SparseView()
    : DiagramPage(tr("Sparse diagram")), mode_(new QComboBox), player_(new Player),
      zoomOut_(new QToolButton) {
    mode_->setObjectName("walkthrough");
    mode_->setAccessibleName(tr("What to show"));
    mode_->addItems({tr("Arrays"), tr("Dense → COO → CSR"), tr("CSR × vector")});
    zoomOut_->setObjectName("zoomOut");
    zoomOut_->setText(tr("Zoom out"));
    zoomOut_->setToolTip("Backspace");
    for (QWidget* control : std::initializer_list<QWidget*>{mode_, player_, zoomOut_})
        controls().addWidget(control);
    controls().addStretch();
    connect(mode_, &QComboBox::activated, this, [this] { present(Subject(subject()), std::nullopt); });
    connect(player_, &Player::moved, this, &SparseView::redraw);
    connect(zoomOut_, &QToolButton::clicked, this, &SparseView::zoomOut);
}

void SparseView::stop() {
    player_->pause();
    surveyJob_.cancel();
    entries_.reset();
    DiagramPage::stop();
}

SparseView::Mode SparseView::shownMode() const {
    return mode_->isHidden() ? Arrays : static_cast<Mode>(mode_->currentIndex());
}

QString SparseView::mode() const {
    return shownMode() == Conversion ? "conversion" : shownMode() == Product ? "product" : "";
}

void SparseView::setMode(const QString& mode) {
    mode_->setCurrentIndex(mode == "conversion" ? Conversion : mode == "product" ? Product : Arrays);
}

void SparseView::begin() {
    const Sparse& matrix = *subject().value.sparse();
    mode_->setVisible(fitsDiagram(matrix.shape) && format_ != SparseFormat::Rows &&
                      format_ != SparseFormat::Csc);
    player_->setVisible(shownMode() != Arrays);
    player_->pause();
    player_->setPosition(0, 0);
    zoomOut_->setVisible(!fitsDiagram(matrix.shape));
    surveyJob_.cancel();
    oddities_.clear();
    entries_.reset();
    excerpt_.reset();
    plot_.reset();
    const SparseFormat held = shownMode() != Arrays           ? SparseFormat::Csr
                              : format_ == SparseFormat::Rows ? SparseFormat::Coo
                                                              : format_;
    job().start(
        [matrix, held, startsDense = shownMode() == Conversion](Context& context) {
            return std::make_shared<const SparseEntries>(
                startsDense ? fromDense(toDense(matrix), held, context) : converted(matrix, held), context);
        },
        [this](const std::shared_ptr<const SparseEntries>& entries) {
            entries_ = entries;
            const Shape& shape = entries->matrix().shape;
            if (chosen() && !fitsDiagram(shape))
                zoomTo({shape, chosen().position, {1, 1}}, {1, 1});
            else
                showWindow(Window::whole(shape));
        });
}

void SparseView::showWindow(const Window& window) {
    window_ = window;
    zoomOut_->setEnabled(!window.isWhole());
    const auto deliver = [this](auto& shown, auto& other) {
        return [this, &shown, &other](auto read) {
            if (other || (plot_ && plot_->window() != window_))
                canvas().startOver();
            shown = std::move(read);
            other.reset();
            redraw();
            // After the drawing, as it reads all values and may have to sort.
            if (oddities_.isNull() && !surveyJob_.isRunning() && shownMode() == Arrays &&
                format_ != SparseFormat::Rows)
                surveyJob_.start([entries = entries_](Context& context) { return entries->survey(context); },
                                 [this](const SparseEntries::Oddities& oddities) {
                                     oddities_ = "" + odditiesText(oddities, format_ == SparseFormat::Csc);
                                     redraw();
                                 });
        };
    };
    if (std::ranges::min(window.extent) == 0 && !fitsDiagram(window.extent))
        canvas().setNotice(tr("This tensor has no elements."), false);
    else if (fitsDiagram(window.extent))
        job().start([entries = entries_,
                     window](Context& context) { return SparseExcerpt::read(*entries, window, context); },
                    deliver(excerpt_, plot_));
    else
        job().start(
            [entries = entries_, window](Context& context) { return DensityPlot(*entries, window, context); },
            deliver(plot_, excerpt_));
}

void SparseView::zoomTo(const Window& centre, const Shape& extent) {
    Window window = centre;
    for (const std::size_t axis : {0, 1}) {
        window.extent[axis] = std::min(std::max(extent[axis], zoomedSide), window.shape[axis]);
        window.origin[axis] =
            std::clamp<Index>(centre.origin[axis] + (centre.extent[axis] - window.extent[axis]) / 2, 0,
                              window.shape[axis] - window.extent[axis]);
    }
    showWindow(window);
}

void SparseView::zoomOut() {
    constexpr Index factor = 8;
    if (!entries_ || window_.isWhole())
        return;
    choose({});
    const auto grown = [&](std::size_t axis) {
        return std::min(window_.extent[axis], window_.shape[axis] / factor + 1) * factor;
    };
    zoomTo(window_, {grown(0), grown(1)});
}

Shape SparseView::shapeOf(int part) const {
    return part == Spot::subject ? subject().value.shape() : Shape{};
}

bool SparseView::isEditedAt(const Spot& spot) const {
    return spot.part == Spot::subject && shownMode() == Arrays && fitsDiagram(subject().value.shape());
}

void SparseView::activate(const Spot& spot) {
    if (spot.part == DensityPlot::blockPart && plot_) {
        const Window block = plot_->windowOf(spot);
        choose({});
        zoomTo(block, block.extent);
    } else if (isEditedAt(spot)) {
        emit cellToggled(spot.position);
    }
}

void SparseView::keyPressEvent(QKeyEvent* event) {
    const bool isSideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Minus)
        zoomOut();
    else if (isSideways && shownMode() != Arrays)
        player_->stepBy(event->key() == Qt::Key_Left ? -1 : 1);
    else
        DiagramPage::keyPressEvent(event);
}

void SparseView::drawWalkthrough() {
    const AxisLabels axes = subject().axes();
    const Walkthrough walk{shownMode() == Conversion ? Walkthrough::Topic::Conversion
                                                     : Walkthrough::Topic::Product,
                           excerpt_.value(), axes, subject().name};
    player_->setPosition(player_->position(), walk.moveCount());
    auto [scene, caption] = walk.draw(player_->position(), canvas().room());
    draw(std::move(scene), {{{{caption}}}});
}

void SparseView::redraw() {
    if (!excerpt_ && !plot_)
        return;
    if (shownMode() != Arrays) {
        drawWalkthrough();
        return;
    }
    if (excerpt_ && focus().part == Spot::subject && !window_.holds(focus().position)) {
        Window moved = window_;
        moved.reveal(focus().position);
        showWindow(moved);
        return;
    }
    const AxisLabels axes = subject().axes();
    const double width = canvas().room();
    Scene scene;
    QString caption;
    if (plot_) {
        scene = plot_->draw(subject().name, axes, focus());
        caption = plot_->caption(focus());
    } else {
        const ArrayDiagram diagram(*excerpt_, format_ == SparseFormat::Rows, axes, focus());
        scene = diagram.draw(subject().name, width);
        caption = diagram.caption();
    }
    const double textWidth = std::max(scene.size().width(), width * 0.75);
    scene.addBelow(drawSizes(*subject().value.sparse(), format_, textWidth), 12);
    scene.addBelow(textScene({{{{oddities_.isEmpty() ? " " : oddities_, theme().muted}}}}, textWidth), 2);
    if (caption.isEmpty())
        caption =
            !window_.isWhole() ? tr("The arrays show only the entries in these cells.")
            : subject().isEditable
                ? tr("Point at the matrix or at its arrays. Double-click a cell to add or remove an entry.")
                : tr("Point at the matrix or at its arrays.");
    draw(std::move(scene), {{{{caption}}, Face::Prose, !focus() && (plot_ || window_.isWhole())}});
}

} // namespace tensorscope
