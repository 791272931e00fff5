#pragma once

#include "engine/values/table.h"

#include <filesystem>

namespace tensorscope {

class FileVersion;
class SourceFile;
struct Details;

/// A tensor as files hold it.
using Stored = std::variant<View, Sparse>;

/// What is known of an object from its group's list alone.
struct Member {
    std::string name;
    /// What `load` takes as its key.
    std::string path;
};

/// One object in a file, described without reading its data.
struct Entry {
    enum class Kind : std::uint8_t { Group, Dense, Sparse, Other };

    std::string name = {};
    std::string path = {};
    Kind kind = Kind::Other;
    std::optional<Shape> shape = {};
    std::string dtype = {};
    /// A sparse matrix's format, an unusual way of storing, or why an object cannot be read.
    std::string note = {};
    /// Equal for links to the same group, so that a walk can avoid cycles.
    Key identity = {};
    /// Whether `load` gives a Table. The kind is then Other.
    bool isTable = false;
    /// A sparse matrix's group may hold more than the matrix, as 10x's holds the barcodes.
    bool hasExtras = false;
    /// Of kind Other, but nothing is missed by not reading it: a named datatype, say.
    bool holdsNoElements = false;
    /// Its fields are entries of the file too, as a CSV file's columns are.
    bool listsItsFields = false;

    bool isLoadable() const { return kind == Kind::Dense || kind == Kind::Sparse || isTable; }
    bool hasMembers() const { return kind == Kind::Group || hasExtras; }
};

/// "group", "dense", "sparse" or "other".
std::string toText(Entry::Kind kind);

/// An open file of some format. Safe from any thread.
class DataFile {
public:
    using Batch = std::function<void(std::vector<Member>)>;

    virtual ~DataFile() = default;

    /// Delivers what is directly in a group, a few at first and then ever more, in the order that is
    /// fastest to read. "" is the top. The file is free for other calls between batches.
    virtual void list(const std::string& group, Context& context, const Batch& deliver) const = 0;
    /// An object that cannot be read is of kind Other, and its note says why.
    virtual Entry entryOf(const Member& member, Context& context) const = 0;
    /// Lists and describes a whole group.
    virtual std::vector<Entry> children(const std::string& group, Context& context) const;
    /// For the path "", those of the file or of its lone array.
    virtual Details details(const std::string& path, Context& context) const = 0;

    /// Lazy: values are read when they are looked at. The key is "" if the user gave none.
    virtual Loaded load(const std::string& key, Context& context) const = 0;
    /// The names of an enum's values, MATLAB's characters as strings, or the cells of a CSV file.
    virtual TablePtr loadAsText(const std::string& key, Context& context) const = 0;

    /// The file itself, then the linked and virtual sources, found or missing, of all that has been
    /// described or loaded. It should be opened again once one of them is no longer current.
    virtual std::vector<FileVersion> files() const = 0;

    /// What the user should know about how it was read, such as which lines were left out; or nothing.
    virtual std::string remark(Context&) const { return {}; }

protected:
    /// Throws for numbers.
    static TablePtr textOnly(const Loaded& loaded);
    /// Names for a message.
    static std::string firstFew(std::vector<std::string> names);
};

/// Visits every object inside a group, each group before its contents, and goes into no group twice.
void walk(const DataFile& file, Context& context, const std::function<void(const Entry&)>& visit,
          const std::string& top = {});
/// The array of a format that holds just one, which has no key.
std::optional<Entry> loneArrayOf(const DataFile& file, Context& context);

struct NamedTensor {
    std::string name;
    Stored tensor;
};

struct SaveOptions {
    enum class Existing : std::uint8_t { Refuse, Overwrite, Append };

    Existing existing = Existing::Refuse;
    bool compress = false;
    /// For each dense tensor; empty to leave the choice to the writer.
    Shape chunks = {};
    /// For each tensor.
    std::vector<std::pair<std::string, std::variant<std::string, View>>> attributes = {};
    /// The text of the steps that made the data, if an HDF5 file is to keep it.
    std::string workbook = {};
};

/// A file format. See formats.cpp for the list.
struct Format {
    enum Feature : std::uint8_t { Compression = 1, Appending = 2, ChunksAndAttributes = 4 };

    std::string name;
    /// In lower case, with the dot. They choose the format when saving; reading goes by content.
    std::vector<std::string> extensions;
    bool (*recognizes)(const SourceFile& file);
    std::shared_ptr<const DataFile> (*open)(const std::shared_ptr<const SourceFile>& file);
    /// Throws if the format cannot hold these tensors. Null, as `write` is, if it is only read.
    void (*checkWritable)(const std::vector<NamedTensor>& tensors, const SaveOptions& options) = nullptr;
    /// The file exists, and is empty unless it is being appended to. `extension` is that of its final name.
    void (*write)(const std::filesystem::path& path, std::string_view extension,
                  const std::vector<NamedTensor>& tensors, const SaveOptions& options,
                  Context& context) = nullptr;
    unsigned features = 0;
};

} // namespace tensorscope
