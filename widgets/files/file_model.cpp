#include "widgets/files/file_model.h"

#include "engine/io/file_version.h"
#include "engine/io/formats.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <algorithm>
#include <numeric>

#include <QCollator>
#include <QFileInfo>
#include <QMimeData>

namespace tensorscope {

struct FileModel::Node {
    Node* parent = nullptr;
    int row = 0;
    Member member = {};
    std::unique_ptr<Entry> entry = {};
    bool isWanted = false;
    /// As they arrived, and as they are shown.
    std::vector<std::unique_ptr<Node>> owned = {};
    std::vector<Node*> children = {};
    /// Made when it is first listed. It ends with the node, so that nothing arrives for a closed file.
    std::unique_ptr<Job> listing = {};

    struct File {
        QString path;
        FileVersion version;
        /// Null until it is open.
        std::shared_ptr<const DataFile> data = {};
    };
    /// Shared by all nodes of a file.
    std::shared_ptr<File> file = {};
};

struct FileModel::Batch {
    std::shared_ptr<const DataFile> data;
    std::vector<Member> members;
    /// For some of the members, by their places.
    std::vector<std::pair<std::size_t, Entry>> entries = {};
    /// All members so far, by the order of their arrival.
    std::vector<std::size_t> order = {};
};

namespace {

/// Sorts as people count: layer2 before layer10.
class NaturalOrder {
public:
    NaturalOrder() {
        collator_.setNumericMode(true);
        collator_.setCaseSensitivity(Qt::CaseInsensitive);
    }

    const std::vector<std::size_t>& with(const std::vector<Member>& more) {
        const auto earlier = std::ssize(order_);
        for (const Member& member : more) {
            order_.push_back(keys_.size());
            keys_.push_back(collator_.sortKey(qt(member.name)));
        }
        const auto comesFirst = [&](std::size_t a, std::size_t b) { return keys_[a] < keys_[b]; };
        std::stable_sort(order_.begin() + earlier, order_.end(), comesFirst);
        std::inplace_merge(order_.begin(), order_.begin() + earlier, order_.end(), comesFirst);
        return order_;
    }

private:
    QCollator collator_{QLocale(QLocale::English)}; // the C locale knows no numbers
    std::vector<QCollatorSortKey> keys_;
    std::vector<std::size_t> order_;
};

void findMatches(const DataFile& file, const QStringList& words, Context& context,
                 const DataFile::Batch& deliver) {
    using namespace std::chrono_literals;
    std::vector<Member> found;
    auto next = Context::Clock::now() + 100ms;
    walk(file, context, [&](const Entry& entry) {
        const QString path = qt(entry.path);
        if (std::ranges::all_of(
                words, [&](const QString& word) { return path.contains(word, Qt::CaseInsensitive); }))
            found.push_back({entry.path, entry.path});
        if (!found.empty() && Context::Clock::now() > next) {
            deliver(std::exchange(found, {}));
            next = Context::Clock::now() + 500ms;
        }
    });
    deliver(std::move(found));
}

QString textOf(const Entry& entry, int column) {
    constexpr qsizetype longest = 18;
    const std::optional<DType> dtype = dtypeNamed(entry.dtype);
    if (column == FileModel::Type)
        return (dtype ? qt(entry.dtype)
                            .replace("float", "f")
                            .replace("uint", "u")
                            .replace("int", "i")
                            .replace("complex", "c")
                      : qt(entry.dtype))
            .left(7);
    if (!entry.shape)
        return column == FileModel::Extents && entry.kind == Entry::Kind::Other ? "—" : "";
    QStringList extents;
    double count = 1;
    for (const Index extent : *entry.shape) {
        extents << QString::number(extent);
        count *= static_cast<double>(extent);
    }
    if (column == FileModel::Size)
        return entry.kind == Entry::Kind::Sparse ? FileModel::tr("sparse")
               : dtype ? qt(bytesText(count * static_cast<double>(itemSize(*dtype))))
                       : "";
    const QString shape = extents.isEmpty() ? "()" : extents.join("×");
    return shape.size() > longest ? shape.left(longest - 1) + "…" : shape;
}

} // namespace

FileModel::FileModel(QObject* parent) : QAbstractItemModel(parent), top_(std::make_unique<Node>()) {
    connect(&entriesJob_, &Job::failed, this, &FileModel::fetchWantedEntries);
}

FileModel::~FileModel() = default;

FileModel::Node& FileModel::nodeOf(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *top_;
}

QModelIndex FileModel::indexOf(const Node& node) const {
    return node.parent == nullptr ? QModelIndex() : createIndex(node.row, 0, &node);
}

QModelIndex FileModel::open(const QString& file) {
    const int row = static_cast<int>(
        std::ranges::find(top_->children, file, [](const Node* root) { return root->file->path; }) -
        top_->children.begin());
    if (row < rowCount())
        close(row);
    auto root = std::make_unique<Node>(Node{top_.get(), row, {QFileInfo(file).fileName().toStdString(), ""}});
    root->entry = std::make_unique<Entry>(Entry{root->member.name, "", Entry::Kind::Group});
    root->file = std::make_shared<Node::File>(Node::File{file, FileVersion(file.toStdString())});
    beginInsertRows({}, row, row);
    top_->children.insert(top_->children.begin() + row, root.get());
    top_->owned.push_back(std::move(root));
    for (int number = 0; Node* each : top_->children)
        each->row = number++;
    endInsertRows();
    return index(row, 0);
}

void FileModel::close(int row) {
    beginRemoveRows({}, row, row);
    const Node* root = top_->children[row];
    top_->children.erase(top_->children.begin() + row);
    for (int number = 0; Node* each : top_->children)
        each->row = number++;
    endRemoveRows();
    std::erase_if(top_->owned, [root](const std::unique_ptr<Node>& each) { return each.get() == root; });
}

void FileModel::list(const QModelIndex& index) {
    static constexpr std::size_t firstScreen = 48;
    Node& group = nodeOf(index);
    if (group.listing)
        return;
    group.listing = std::make_unique<Job>();
    connect(group.listing.get(), &Job::failed, this,
            [this, &group](const QString& message) { emit failed(indexOf(group), message); });
    const QStringList words =
        group.parent == top_.get() ? search_.split(' ', Qt::SkipEmptyParts) : QStringList();
    group.listing->startReporting(
        [this, &group, words, file = group.file->path.toStdString(),
         path = group.member.path](Context& context, const Job::Post& post) {
            const std::shared_ptr<const DataFile> data = openDataFile(file);
            NaturalOrder order;
            const DataFile::Batch deliver = [&](std::vector<Member> members) {
                const auto batch = std::make_shared<Batch>(Batch{data, std::move(members)});
                batch->order = order.with(batch->members);
                if (batch->order.size() == batch->members.size())
                    for (const std::size_t place :
                         std::span(batch->order).first(std::min(firstScreen, batch->order.size())))
                        batch->entries.emplace_back(place, data->entryOf(batch->members[place], context));
                post([this, &group, batch] { receive(group, *batch); });
            };
            words.isEmpty() ? data->list(path, context, deliver)
                            : findMatches(*data, words, context, deliver);
            return true;
        },
        [this, &group](bool) { emit listed(indexOf(group)); });
}

void FileModel::receive(Node& group, const Batch& batch) {
    group.file->data = batch.data;
    if (batch.members.empty())
        return;
    const auto earlier = static_cast<int>(group.owned.size());
    for (const Member& member : batch.members)
        group.owned.push_back(
            std::make_unique<Node>(Node{.parent = &group, .member = member, .file = group.file}));
    for (const auto& [place, entry] : batch.entries)
        group.owned[place]->entry = std::make_unique<Entry>(entry);
    const auto arrange = [&](const auto& isShown) {
        for (const std::size_t arrival : batch.order) {
            if (isShown(arrival)) {
                group.owned[arrival]->row = static_cast<int>(group.children.size());
                group.children.push_back(group.owned[arrival].get());
            }
        }
    };
    // The new rows go to the end, and then all to their places.
    beginInsertRows(indexOf(group), earlier, static_cast<int>(group.owned.size()) - 1);
    arrange([earlier](std::size_t arrival) { return std::cmp_greater_equal(arrival, earlier); });
    endInsertRows();
    if (earlier > 0) {
        emit layoutAboutToBeChanged({indexOf(group)});
        group.children.clear();
        arrange([](std::size_t) { return true; });
        for (const QModelIndex& old : persistentIndexList())
            changePersistentIndex(old, createIndex(nodeOf(old).row, old.column(), &nodeOf(old)));
        emit layoutChanged({indexOf(group)});
    }
    emit listed(indexOf(group));
}

void FileModel::fetchWantedEntries() {
    constexpr qsizetype mostAtOnce = 64;
    if (entriesJob_.isRunning())
        return;
    wanted_.removeIf([](const QPersistentModelIndex& index) { return !index.isValid(); });
    // The latest are the ones on screen.
    describing_ = wanted_.last(std::min(wanted_.size(), mostAtOnce));
    wanted_.resize(wanted_.size() - describing_.size());
    std::vector<std::pair<std::shared_ptr<const DataFile>, Member>> members;
    for (const QPersistentModelIndex& index : describing_)
        members.emplace_back(nodeOf(index).file->data, nodeOf(index).member);
    if (members.empty())
        return;
    entriesJob_.start(
        [members](Context& context) {
            std::vector<Entry> entries;
            for (const auto& [data, member] : members)
                entries.push_back(data->entryOf(member, context));
            return entries;
        },
        [this](const std::vector<Entry>& entries) {
            for (std::size_t i = 0; const QPersistentModelIndex& index : std::exchange(describing_, {})) {
                if (const Entry& entry = entries[i++]; index.isValid()) {
                    nodeOf(index).entry = std::make_unique<Entry>(entry);
                    emit dataChanged(index.sibling(index.row(), Name), index.sibling(index.row(), Size));
                }
            }
            fetchWantedEntries();
        });
}

Address FileModel::addressOf(const QModelIndex& index) const {
    return {nodeOf(index).file->path, qt(nodeOf(index).member.path)};
}

const Entry* FileModel::entryOf(const QModelIndex& index) const {
    return nodeOf(index).entry.get();
}

bool FileModel::isListing(const QModelIndex& group) const {
    return nodeOf(group).listing && nodeOf(group).listing->isRunning();
}

std::vector<FileVersion> FileModel::versionsOf(int row) const {
    const Node::File& file = *top_->children[row]->file;
    return file.data ? file.data->files() : std::vector{file.version};
}

QModelIndex FileModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeOf(parent).children[row])
                                         : QModelIndex();
}

QModelIndex FileModel::parent(const QModelIndex& index) const {
    return index.isValid() ? indexOf(*nodeOf(index).parent) : QModelIndex();
}

int FileModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeOf(parent).children.size());
}

bool FileModel::hasChildren(const QModelIndex& parent) const {
    const Node& node = nodeOf(parent);
    return parent.column() <= 0 && (!node.children.empty() || (node.entry && node.entry->hasMembers() &&
                                                               (!node.listing || node.listing->isRunning())));
}

QVariant FileModel::data(const QModelIndex& index, int role) const {
    Node& node = nodeOf(index);
    if (role == Qt::DisplayRole && index.column() == Extents && !node.entry &&
        !std::exchange(node.isWanted, true)) {
        wanted_ << index;
        QMetaObject::invokeMethod(const_cast<FileModel*>(this), &FileModel::fetchWantedEntries,
                                  Qt::QueuedConnection);
    }
    if (role == Qt::DisplayRole)
        return index.column() == Name ? qt(node.member.name)
               : node.entry           ? textOf(*node.entry, index.column())
                                      : "";
    if (role == Qt::ToolTipRole && node.entry) {
        const Entry& entry = *node.entry;
        return toolTipOf(entry.path.empty()
                             ? node.file->path
                             : qt(entry.path + "\n" + (entry.shape ? toText(*entry.shape) + " " : "") +
                                  entry.dtype + " " + entry.note)
                                   .trimmed());
    }
    if (role == Qt::TextAlignmentRole && index.column() != Name)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::ForegroundRole && index.column() != Name ? theme().muted : QVariant();
}

QVariant FileModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? QStringList{tr("name"), "shape", "dtype", tr("size")}.value(section)
                                   : QVariant();
}

Qt::ItemFlags FileModel::flags(const QModelIndex& index) const {
    const Entry* entry = entryOf(index);
    return QAbstractItemModel::flags(index) |
           (entry != nullptr && entry->isLoadable() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData* FileModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setData(Address::mimeType, addressOf(indexes.front()).text().toUtf8());
    return data;
}

} // namespace tensorscope
