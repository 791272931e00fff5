#include "widgets/explain/explain_page.h"

#include "widgets/common/player.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace tensorscope {

ExplainPage::ExplainPage()
    : DiagramPage(tr("Explain")), player_(new Player),
      wholeChain_(new QCheckBox(tr("Trace to the sources"))) {
    wholeChain_->setObjectName("chain");
    controls().addWidget(player_);
    controls().addStretch();
    controls().addWidget(wholeChain_);
    connect(player_, &Player::moved, this, [this](Index position) {
        if (cells_) // until then, the player counts the previous tensor's cells
            choose({Spot::subject, unravel(position, subject().value.shape())});
    });
    connect(wholeChain_, &QCheckBox::clicked, this, [this] {
        present(Subject(subject()),
                chosen().part == Spot::subject ? Selection(chosen().position) : std::nullopt);
    });
}

void ExplainPage::stop() {
    player_->pause();
    DiagramPage::stop();
}

QString ExplainPage::mode() const {
    return wholeChain_->isChecked() ? "chain" : "";
}

void ExplainPage::setMode(const QString& mode) {
    wholeChain_->setChecked(mode == "chain");
}

void ExplainPage::begin() {
    cells_.reset();
    player_->pause();
    job().start(
        [subject = subject(), wholeChain = wholeChain_->isChecked()](Context& context) {
            return ExplainedCells(subject, subject.producer().value(), wholeChain, context);
        },
        [this](ExplainedCells cells) {
            cells_ = std::move(cells);
            redraw();
        });
}

void ExplainPage::redraw() {
    if (!cells_)
        return;
    const Shape& shape = subject().value.shape();
    const Index size = elementCount(shape);
    player_->setPosition(chosen().part == Spot::subject ? positionOf(chosen().position, shape) : 0, size);
    job().start(
        [cells = cells_.value(), spot = focus() || size == 0
                                            ? focus()
                                            : Spot{Spot::subject, Shape(shape.size(), 0)}](Context& context) {
            ExplainedCells lit = cells;
            lit.focusOn(spot, context);
            return lit;
        },
        [this](ExplainedCells cells) {
            cells_ = std::move(cells);
            draw(cells_->draw(canvas().room()), cells_->caption());
        });
}

} // namespace tensorscope
