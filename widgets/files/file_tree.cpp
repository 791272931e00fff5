#include "widgets/files/file_tree.h"

#include "engine/io/formats.h"
#include "engine/workbook/edits.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace tensorscope {
namespace {

class Item : public QTreeWidgetItem {
public:
    Item(QString inFile, Entry described) : file(std::move(inFile)), entry(std::move(described)) {
        setChildIndicatorPolicy(entry.kind == Entry::Kind::Group ? ShowIndicator : DontShowIndicator);
    }

    Address address() const { return {file, qt(entry.path)}; }
    bool isTensor() const { return entry.kind == Entry::Kind::Dense || entry.kind == Entry::Kind::Sparse; }
    QString details() const {
        return qt((entry.shape ? toText(*entry.shape) + " " : "") +
                  (entry.note.empty() ? entry.dtype : entry.note));
    }

    QVariant data(int column, int role) const override {
        if (role == Qt::DisplayRole)
            return column == 0 ? qt(entry.name) : isTensor() ? details() : details().left(24);
        if (role == Qt::ToolTipRole)
            return toolTipOf(entry.path.empty() ? file : qt(entry.path) + "\n" + details());
        if (column == 1 && role == Qt::TextAlignmentRole)
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        if (column == 1 && role == Qt::ForegroundRole)
            return treeWidget()->palette().placeholderText();
        return QTreeWidgetItem::data(column, role);
    }

    QString file;
    Entry entry;
    /// Whether its listing should take the selection, as for a file that was just opened.
    bool choosesOnArrival = false;
    /// Made when the group is first listed. It ends with the item, so no listing arrives for a closed file.
    std::unique_ptr<Job> listing;
};

Item* itemOf(QTreeWidgetItem* item) {
    return static_cast<Item*>(item);
}

} // namespace

Address Address::parse(const QString& text) {
    const qsizetype mark = QFileInfo::exists(text) ? -1 : text.indexOf("::");
    return {QFileInfo(mark < 0 ? text : text.left(mark)).absoluteFilePath(),
            mark < 0 ? QString() : text.mid(mark + 2)};
}

QString Address::name() const {
    // Keras ends each name with ":0".
    return key.isEmpty() ? QFileInfo(file).completeBaseName() : key.section('/', -1).section(':', 0, 0);
}

std::string Address::loadCall(const std::filesystem::path& folder) const {
    return "load(" + pathLiteral(file.toStdString(), folder) +
           (key.isEmpty() ? "" : ", " + pythonLiteral(key.toStdString())) + ")";
}

FileTree::FileTree()
    : tree_(new QTreeWidget), add_(new QToolButton),
      hint_(makeLabel(tr("Open or drop a data file to browse it here."), LabelRole::Muted)) {
    const PanelLayout panel(this, tr("Files"));
    auto* add = new QAction(tr("Add as step"), this);
    auto* close = new QAction(tr("Close file"), this);
    add->setEnabled(false);
    add_->setDefaultAction(add);
    add_->setObjectName("addDataset");
    panel.heading->addWidget(add_);
    hint_->setAlignment(Qt::AlignTop);
    panel.body->addWidget(hint_, 1);
    panel.body->addWidget(tree_, 1);
    tree_->hide();
    tree_->setAccessibleName(tr("Files"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions({add, close});

    connect(add, &QAction::triggered, this, &FileTree::addCurrent);
    connect(close, &QAction::triggered, this, &FileTree::closeCurrent);
    connect(tree_, &QTreeWidget::itemActivated, this, &FileTree::addCurrent);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &FileTree::showCurrent);
    connect(tree_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* group) {
        if (!itemOf(group)->listing)
            list(group);
    });
}

bool FileTree::isEmpty() const {
    return tree_->topLevelItemCount() == 0;
}

void FileTree::show(const Address& address, bool takesOver) {
    for (int i = tree_->topLevelItemCount() - 1; i >= 0; --i)
        if (itemOf(tree_->topLevelItem(i))->file == address.file)
            delete tree_->topLevelItem(i);
    auto* root =
        new Item(address.file, {QFileInfo(address.file).fileName().toStdString(), "", Entry::Kind::Group});
    root->choosesOnArrival = takesOver;
    tree_->addTopLevelItem(root);
    root->setFirstColumnSpanned(true);
    hint_->hide();
    tree_->show();
    list(root, address.key.isEmpty() || address.key.startsWith('/') ? address.key : "/" + address.key);
    if (!address.key.isEmpty())
        emit previewRequested(address);
}

void FileTree::reload() {
    const Item* chosen = tree_->selectedItems().isEmpty() ? nullptr : itemOf(tree_->selectedItems().front());
    std::vector<Address> addresses;
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        const QString file = itemOf(tree_->topLevelItem(i))->file;
        addresses.push_back(chosen != nullptr && chosen->file == file && chosen->isTensor()
                                ? chosen->address()
                                : Address{file, {}});
    }
    for (const Address& address : addresses)
        show(address, false);
}

void FileTree::list(QTreeWidgetItem* group, const QString& wantedKey) {
    Item* item = itemOf(group);
    item->listing = std::make_unique<Job>();
    connect(item->listing.get(), &Job::failed, this, [this, item](const QString& message) {
        item->setChildIndicatorPolicy(QTreeWidgetItem::DontShowIndicator);
        item->entry.note = message.toStdString();
        emit noticeRequested(capitalized(message), true);
    });
    item->listing->start(
        [file = item->file.toStdString(), path = item->entry.path](Context& context) {
            return openDataFile(file)->children(path, context);
        },
        [this, item, wantedKey](const std::vector<Entry>& entries) { fill(item, entries, wantedKey); });
    item->setExpanded(true);
}

void FileTree::fill(QTreeWidgetItem* group, const std::vector<Entry>& entries, const QString& wantedKey) {
    QList<QTreeWidgetItem*> children;
    for (const Entry& entry : entries)
        children << new Item(itemOf(group)->file, entry);
    group->addChildren(children);
    group->setChildIndicatorPolicy(QTreeWidgetItem::DontShowIndicatorWhenChildless);
    for (QTreeWidgetItem* child : children) {
        const QString key = itemOf(child)->address().key;
        const bool isGroup = itemOf(child)->entry.kind == Entry::Kind::Group;
        child->setFirstColumnSpanned(isGroup && children.size() < 1000); // each span costs the view a search
        if (isGroup && (wantedKey + "/").startsWith(key + "/"))
            list(child, wantedKey);
        else if (!wantedKey.isEmpty() ? key == wantedKey
                                      : children.size() == 1 && itemOf(group)->choosesOnArrival)
            tree_->setCurrentItem(child);
    }
    if (itemOf(group)->choosesOnArrival && wantedKey.isEmpty() && children.size() != 1)
        tree_->setCurrentItem(group);
}

void FileTree::clearSelection() {
    tree_->clearSelection();
}

void FileTree::showCurrent() {
    const Item* item = tree_->selectedItems().isEmpty() ? nullptr : itemOf(tree_->selectedItems().front());
    add_->defaultAction()->setEnabled(item != nullptr && item->isTensor());
    if (item == nullptr)
        return;
    if (item->isTensor())
        emit previewRequested(item->address());
    else if (item->entry.kind == Entry::Kind::Group && item->entry.note.empty())
        emit noticeRequested(tr("Click a dataset in the Files tree to see it."), false);
    else
        emit noticeRequested(tr("%1 holds no numbers to show: %2").arg(qt(item->entry.name), item->details()),
                             false);
}

void FileTree::addCurrent() {
    if (const Item* item = itemOf(tree_->currentItem()); item != nullptr && item->isTensor())
        emit stepRequested(item->address());
}

void FileTree::closeCurrent() {
    QTreeWidgetItem* root = tree_->currentItem();
    while (root != nullptr && root->parent() != nullptr)
        root = root->parent();
    delete root;
    hint_->setVisible(isEmpty());
    tree_->setVisible(!isEmpty());
}

} // namespace tensorscope
