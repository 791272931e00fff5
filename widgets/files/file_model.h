#pragma once

#include "engine/io/data_file.h"
#include "widgets/common/job.h"
#include "widgets/files/address.h"

#include <QAbstractItemModel>

namespace tensorscope {

/// Open data files as trees. A group is listed in the background when it is expanded, and an object
/// is described when its row is first shown.
class FileModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Extents, Type, Size };

    explicit FileModel(QObject* parent);
    ~FileModel() override;

    /// In the place of that file, if it is open already.
    QModelIndex open(const QString& file);
    void close(int row);
    /// From now on, a file is listed flat, as those of its objects whose paths hold every word.
    void setSearch(const QString& words) { search_ = words.simplified(); }
    /// Does nothing if it has been listed.
    void list(const QModelIndex& group);

    Address addressOf(const QModelIndex& index) const;
    /// Null until it has been described.
    const Entry* entryOf(const QModelIndex& index) const;
    bool isListing(const QModelIndex& group) const;
    /// With its linked sources.
    std::vector<FileVersion> versionsOf(int row) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex&) const override { return Size + 1; }
    bool hasChildren(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {Address::mimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

Q_SIGNALS:
    /// More of its members have arrived, or the last.
    void listed(const QModelIndex& group);
    void failed(const QModelIndex& group, const QString& message);

private:
    struct Node;
    struct Batch;

    Node& nodeOf(const QModelIndex& index) const;
    QModelIndex indexOf(const Node& node) const;
    void receive(Node& group, const Batch& batch);
    void fetchWantedEntries();

    std::unique_ptr<Node> top_;
    QString search_;
    mutable QList<QPersistentModelIndex> wanted_;
    QList<QPersistentModelIndex> describing_;
    Job entriesJob_;
};

} // namespace tensorscope
