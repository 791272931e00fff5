#include "widgets/views/plane_page.h"

#include "engine/tensor/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/pages/slice_bar.h"
#include "widgets/picture/picture_bar.h"
#include "widgets/picture/picture_canvas.h"
#include "widgets/views/values_grid.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace tensorscope {

PlanePage::PlanePage()
    : slice_(new SliceBar), title_(makeLabel()), goTo_(new QLineEdit), gridBar_(makeGridBar()),
      grid_(new ValuesGrid), pictureBar_(new PictureBar), picture_(new PictureCanvas),
      footer_(makeLabel({}, LabelRole::Muted)) {
    title_->setObjectName("sliceTitle");
    title_->setTextFormat(Qt::RichText);
    title_->setMinimumWidth(1);
    footer_->setObjectName("footer");
    footer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    footer_->setAlignment(Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part :
         std::initializer_list<QWidget*>{gridBar_, pictureBar_, slice_, title_, grid_, picture_, footer_})
        column->addWidget(part, part == grid_ || part == picture_ ? 1 : 0);

    slice_->setPace([this] { return picture_->isBusy(); });
    connect(slice_, &SliceBar::changed, this, [this] {
        if (selection_) {
            const auto [row, place] = slice_->plane().placeOf(*selection_);
            select(row, place);
        }
        pictureBar_->setPlane(slice_->plane(), false);
        showPlane();
    });
    connect(grid_, &ValuesGrid::edited, this, &ViewPage::cellEdited);
    connect(grid_, &ValuesGrid::chosen, this, &PlanePage::select);
    connect(grid_, &ValuesGrid::readoutChanged, this,
            [this](const QString& text) { footer_->setText(isPicture_ ? footer_->text() : text); });
    connect(picture_, &PictureCanvas::chosen, this, &PlanePage::select);
    connect(picture_, &PictureCanvas::readoutChanged, this,
            [this](const QString& text) { footer_->setText(isPicture_ ? text : footer_->text()); });
    connect(picture_, &PictureCanvas::shown, this,
            [this] { pictureBar_->showRange(picture_->picture()->range); });
    connect(pictureBar_, &PictureBar::changed, this, &PlanePage::showPlane);
    connect(pictureBar_, &PictureBar::zoomRequested, picture_, &PictureCanvas::zoom);
}

QWidget* PlanePage::makeGridBar() {
    goTo_->setObjectName("goTo");
    goTo_->setPlaceholderText(tr("Go to index"));
    goTo_->setAccessibleName(tr("Go to index"));
    connect(goTo_, &QLineEdit::returnPressed, this, &PlanePage::goTo);
    auto* digits = new QComboBox;
    digits->setObjectName("digits");
    digits->setAccessibleName(tr("Digits"));
    digits->addItem(tr("Auto digits"), 0);
    for (const int count : {2, 4, 6, 10})
        digits->addItem(tr("%1 digits").arg(count), count);
    digits->addItem(tr("All digits"), allDigits);
    connect(digits, &QComboBox::activated, this,
            [this, digits] { grid_->setDigits(digits->currentData().toInt()); });
    auto* slice = new QToolButton;
    addSlice_ = slice;
    slice->setObjectName("addSlice");
    slice->setText(tr("Selection as step"));
    connect(slice, &QToolButton::clicked, this, [this] {
        Plane named = slice_->plane();
        named.name = subject_.code;
        emit sliceRequested(named.sliceName(grid_->selectedSlices()));
    });

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(goTo_, 1);
    row->addWidget(digits);
    row->addStretch(1);
    row->addWidget(slice);
    return bar;
}

void PlanePage::present(const Subject& subject, const Selection& selection) {
    const bool isNewTensor = subject_.name != subject.name || subject_.value.is<None>() ||
                             subject_.value.shape().size() != subject.value.shape().size();
    subject_ = subject;
    const Plane plane = Plane::forValue(subject.name, subject.value, subject.axes());
    selection_ = resolvedCell(selection, plane.whole.shape());
    gridBar_->setVisible(!isPicture_ && plane.whole.size() > 1);
    addSlice_->setVisible(!subject.code.isEmpty() && subject.value.is<Tensor>());
    grid_->setVisible(!isPicture_);
    for (QWidget* part : std::initializer_list<QWidget*>{pictureBar_, picture_})
        part->setVisible(isPicture_);
    setFocusProxy(isPicture_ ? static_cast<QWidget*>(picture_) : grid_);
    isPicture_ ? grid_->stop() : picture_->clear();
    slice_->setVisible(plane.whole.rank() > 2);
    // Reserved, so that the view does not jump as the text under it changes.
    footer_->setMinimumHeight(fontMetrics().lineSpacing() * (isPicture_ ? 2 : 1));
    footer_->clear();
    slice_->setPlane(plane, selection_);
    pictureBar_->setPlane(slice_->plane(), isNewTensor);
    layout()->activate(); // so that the first picture is made for its real size
    showPlane();
}

void PlanePage::showPlane() {
    const Plane& plane = slice_->plane();
    const std::optional<Plane::Place> place =
        selection_ ? std::optional(plane.placeOf(*selection_)) : std::nullopt;
    slice_->setWholeAxis(isRgb() ? plane.channelAxis() : -1);
    title_->setText("<b>" + titleOf(slice_->plane()).toHtmlEscaped() + "</b>&emsp;" + plane.legend());
    title_->setVisible(plane.whole.rank() > 2 || !plane.legend().isEmpty());
    if (isPicture_)
        picture_->setPlane(plane, place, pictureBar_->chosenStyle());
    else
        grid_->setPlane(plane, place, subject_.isEditable && subject_.value.is<Tensor>());
}

bool PlanePage::isRgb() const {
    return isPicture_ && pictureBar_->chosenStyle().form == PictureStyle::Form::Rgb;
}

QString PlanePage::sliceCode() const {
    Plane named = slice_->plane();
    named.name = subject_.code;
    return titleOf(named);
}

QString PlanePage::titleOf(const Plane& plane) const {
    return isRgb()
               ? plane.sliceName({{plane.rowAxis, ":"}, {plane.columnAxis, ":"}, {plane.channelAxis(), ":"}})
               : plane.title();
}

void PlanePage::select(Index row, Index column) {
    selection_ = slice_->plane().coordinates(row, column);
    emit selected(selection_);
}

void PlanePage::focusGoTo() {
    goTo_->setFocus(Qt::TabFocusReason);
}

void PlanePage::goTo() {
    const Plane& plane = slice_->plane();
    Selection cell = parseCell(goTo_->text());
    // Two indices are a row and a column of this slice, and one is a row.
    if (cell && std::ssize(*cell) < plane.whole.rank() && !cell->empty() && cell->size() <= 2)
        cell = plane.coordinates(cell->front(), cell->size() == 2 ? cell->back() : 0);
    cell = resolvedCell(cell, plane.whole.shape());
    if (!cell) {
        footer_->setText(
            tr("'%1' is not a cell of shape %2.").arg(goTo_->text(), qt(toText(plane.whole.shape()))));
        return;
    }
    emit selected(cell);
    present(Subject(subject_), cell);
    grid_->setFocus();
}

void PlanePage::stop() {
    slice_->pause();
    grid_->stop();
    picture_->clear();
}

Figure PlanePage::figure() const {
    return captioned(isPicture_ ? picture_->figure() : grid_->figure(),
                     (titleOf(slice_->plane()) + "   " +
                      QTextDocumentFragment::fromHtml(slice_->plane().legend()).toPlainText())
                         .trimmed(),
                     footer_->text());
}

} // namespace tensorscope
