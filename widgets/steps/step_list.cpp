#include "widgets/steps/step_list.h"

#include "widgets/common/labels.h"

#include <QDropEvent>

namespace tensorscope {

class StepList::Model : public QAbstractListModel {
public:
    explicit Model(StepList* list) : QAbstractListModel(list), list_(list) {}

    /// Not a reset, which would lose the scroll position.
    void resize(int rows) {
        if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        } else if (rows < rows_) {
            beginRemoveRows({}, rows, rows_ - 1);
            rows_ = rows;
            endRemoveRows();
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) |
               (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const StepCard card = list_->card(index.row());
        return role == Qt::DisplayRole
                   ? card.code
                   : toolTipOf(StepList::tr("Step %1: %2").arg(index.row() + 1).arg(card.code));
    }

private:
    StepList* list_;
    int rows_ = 0;
};

StepList::StepList() : model_(new Model(this)) {
    setModel(model_);
    setItemDelegate(new StepCardDelegate([this](int row) { return card(row); }, this));
    setAccessibleName(tr("Steps"));
    setResizeMode(Adjust);
    setWordWrap(true); // makes the view measure its rows again when its width changes
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(InternalMove);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void StepList::setWorkspace(WorkspacePtr workspace, int selected) {
    const QSignalBlocker notChosen(this);
    if (workspace != workspace_) {
        workspace_ = std::move(workspace);
        outputs_.clear();
        model_->resize(static_cast<int>(workspace_->stepCount()));
        doItemsLayout();
    } else if (selected >= 0 && !workspace_->workbook.steps[selected].directive("ask").empty()) {
        doItemsLayout(); // its result may just have been revealed
    }
    selectionModel()->setCurrentIndex(model_->index(selected), QItemSelectionModel::ClearAndSelect);
    if (selected >= 0)
        scrollTo(currentIndex());
}

void StepList::setOutput(int step, const StepOutput& output) {
    outputs_[step] = output;
    scheduleDelayedItemsLayout();
}

std::optional<StepOutput> StepList::output(int step) const {
    const auto found = outputs_.find(step);
    return found == outputs_.end() ? std::nullopt : std::optional(found->second);
}

StepCard StepList::card(int step) const {
    if (std::cmp_greater_equal(step, workspace_->stepCount()))
        return {}; // a row that is about to be removed
    StepCard card = StepCard::forStep(*workspace_, step);
    if (hides_ && hides_(step))
        return {card.note, card.code, {}, tr("predict the result")};
    if (const std::optional<StepOutput> shown = output(step)) {
        card.message = shown->text;
        card.failed = shown->failed;
    }
    return card;
}

void StepList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!selected.isEmpty())
        emit stepChosen(selected.indexes().front().row());
}

void StepList::dropEvent(QDropEvent* event) {
    const QModelIndex under = indexAt(event->position().toPoint());
    const int from = currentIndex().row();
    const int gap = !under.isValid()
                        ? model_->rowCount({})
                        : under.row() + (event->position().y() > visualRect(under).center().y() ? 1 : 0);
    event->ignore(); // the workbook moves the step; the view must not
    setState(NoState);
    viewport()->update();
    if (event->source() == this)
        emit stepMoved(from, gap > from ? gap - 1 : gap);
}

} // namespace tensorscope
