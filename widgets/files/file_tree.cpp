#include "widgets/files/file_tree.h"

#include "widgets/common/labels.h"
#include "widgets/files/file_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace tensorscope {
namespace {

QToolButton* buttonFor(QAction* action, const char* name) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(name);
    button->setStyleSheet("padding: 5px 2px");
    return button;
}

/// HDF5 takes a key with or without its leading slash.
QString rooted(const QString& key) {
    return key.startsWith('/') ? key : "/" + key;
}

} // namespace

FileTree::FileTree()
    : model_(new FileModel(this)), tree_(new QTreeView), search_(new QLineEdit),
      hint_(makeLabel(tr("Open or drop a data file to browse it here."), LabelRole::Muted)),
      add_(new QAction(tr("Add as step"), this)) {
    using namespace std::chrono_literals;
    const PanelLayout panel(this, tr("Files"));
    heading_ = panel.heading;
    heading_->setSpacing(2);
    heading_->addWidget(buttonFor(add_, "addDataset"));
    hint_->setAlignment(Qt::AlignTop);
    search_->setObjectName("fileSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the files"));
    search_->setClearButtonEnabled(true);
    panel.body->setSpacing(4);
    panel.body->addWidget(hint_, 1);
    panel.body->addWidget(search_);
    panel.body->addWidget(tree_, 1);

    tree_->setObjectName("files");
    tree_->setAccessibleName(tr("Files"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(12);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setDragDropMode(QAbstractItemView::DragOnly);
    QHeaderView* header = tree_->header();
    header->setStretchLastSection(false);
    header->setResizeContentsPrecision(0); // only rows on screen, or all would be described
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addAction(add_);

    connect(add_, &QAction::triggered, this, &FileTree::addSelected);
    connect(tree_, &QTreeView::activated, this, &FileTree::addSelected);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        updateControls();
        if (!isQuiet_ && selected().isValid()) {
            wanted_.reset();
            opening_.clear();
            emit chosen(model_->addressOf(selected()));
        }
    });
    connect(tree_, &QTreeView::expanded, this, [this](const QModelIndex& group) {
        expanded_ << model_->addressOf(group).text();
        model_->list(group);
    });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& group) { expanded_.remove(model_->addressOf(group).text()); });
    connect(model_, &FileModel::listed, this, &FileTree::follow);
    connect(model_, &FileModel::dataChanged, this, &FileTree::updateControls);
    connect(model_, &FileModel::failed, this, [this](const QModelIndex& group, const QString& message) {
        // A file that another program is still writing must not interrupt other work.
        if (const QString file = model_->addressOf(group).file;
            file == opening_ || (selected().isValid() && current().file == file))
            emit failed(capitalized(message));
    });
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    connect(search_, &QLineEdit::textChanged, pause, [pause] { pause->start(200ms); });
    const auto startSearch = [this, pause] {
        pause->stop();
        model_->setSearch(search_->text());
        reload(false);
    };
    connect(pause, &QTimer::timeout, this, startSearch);
    connect(search_, &QLineEdit::returnPressed, this, startSearch);
    updateControls();
}

/// Long names give way, so that the shapes stay in sight.
void FileTree::resizeEvent(QResizeEvent*) {
    tree_->header()->setMaximumSectionSize(std::max(fontMetrics().averageCharWidth() * 20, width() / 2));
}

void FileTree::setActions(QAction* audit, QAction* compare, QAction* close) {
    heading_->insertWidget(1, buttonFor(audit, "auditButton"));
    tree_->addActions({audit, compare, close});
}

void FileTree::closeCurrent() {
    if (const qsizetype row = files().indexOf(current().file); row >= 0)
        model_->close(static_cast<int>(row));
    updateControls();
    emit filesChanged();
}

void FileTree::focusSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
}

QModelIndex FileTree::selected() const {
    return tree_->selectionModel()->selectedRows().value(0);
}

void FileTree::updateControls() {
    const Entry* entry = selected().isValid() ? model_->entryOf(selected()) : nullptr;
    add_->setEnabled(entry != nullptr && entry->isLoadable());
    hint_->setVisible(model_->rowCount() == 0);
    for (QWidget* part : std::initializer_list<QWidget*>{search_, tree_})
        part->setVisible(model_->rowCount() > 0);
}

QStringList FileTree::files() const {
    QStringList paths;
    for (int row = 0; row < model_->rowCount(); ++row)
        paths << model_->addressOf(model_->index(row, 0)).file;
    return paths;
}

Address FileTree::current() const {
    return selected().isValid() ? model_->addressOf(selected())
                                : Address{files().value(model_->rowCount() - 1), {}};
}

void FileTree::add(const QString& file) {
    isQuiet_ = true;
    const QModelIndex root = model_->open(file);
    isQuiet_ = false;
    tree_->setFirstColumnSpanned(root.row(), {}, true);
    model_->list(root);
    tree_->expand(root);
    updateControls();
    emit filesChanged();
}

void FileTree::open(const Address& address) {
    opening_ = address.file;
    wanted_ = address.key.isEmpty() ? std::nullopt : std::optional(address);
    add(address.file);
    if (wanted_)
        emit chosen(address);
}

void FileTree::reload(bool onlyChanged) {
    const std::optional<Address> before = selected().isValid() ? current() : wanted_;
    for (int row = 0; const QString& file : files()) {
        if (const std::vector<FileVersion> versions = model_->versionsOf(row++);
            onlyChanged && std::ranges::all_of(versions, &FileVersion::isCurrent))
            continue;
        add(file);
        if (before && before->file == file) {
            mark(*before);
            emit chosen(*before);
        }
    }
}

void FileTree::mark(const Address& address) {
    wanted_ = address;
    if (const qsizetype row = files().indexOf(address.file); row >= 0)
        follow(model_->index(static_cast<int>(row), 0));
}

void FileTree::selectQuietly(const QModelIndex& index) {
    wanted_.reset();
    opening_.clear();
    isQuiet_ = true;
    tree_->setCurrentIndex(index);
    isQuiet_ = false;
}

void FileTree::follow(const QModelIndex& group) {
    const Address own = model_->addressOf(group);
    const int rows = model_->rowCount(group);
    if (own.key.isEmpty() && own.file == opening_ && !wanted_ && !model_->isListing(group)) {
        const Entry* only = rows == 1 ? model_->entryOf(model_->index(0, 0, group)) : nullptr;
        tree_->setCurrentIndex(
            only != nullptr && only->kind != Entry::Kind::Group ? model_->index(0, 0, group) : group);
    }
    if (wanted_ == own && !model_->isListing(group)) {
        const bool isLoneArray = rows == 1 && model_->addressOf(model_->index(0, 0, group)) == own;
        selectQuietly(isLoneArray ? model_->index(0, 0, group) : group);
    }
    const QString wantedKey = wanted_ && wanted_->file == own.file ? rooted(wanted_->key) : QString();
    for (int row = 0; row < rows && (!wantedKey.isEmpty() || expanded_.size() > model_->rowCount()); ++row) {
        const QModelIndex child = model_->index(row, 0, group);
        const Address address = model_->addressOf(child);
        const bool leadsThere = wantedKey.startsWith(rooted(address.key) + "/");
        if (!address.key.isEmpty() && rooted(address.key) == wantedKey)
            selectQuietly(child);
        if (!address.key.isEmpty() && (leadsThere || expanded_.contains(address.text()))) {
            model_->list(child);
            tree_->expand(child);
            follow(child);
        }
    }
}

void FileTree::clearSelection() {
    wanted_.reset();
    tree_->clearSelection();
}

void FileTree::addSelected() {
    if (add_->isEnabled())
        emit stepRequested(model_->addressOf(selected()));
}

} // namespace tensorscope
