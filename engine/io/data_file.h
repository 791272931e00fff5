#pragma once

#include "engine/sparse/sparse.h"

#include <filesystem>
#include <variant>

namespace tensorscope {

/// A tensor as files hold it.
using Stored = std::variant<View, Sparse>;

/// One object in a file, described without reading its data.
struct Entry {
    enum class Kind : std::uint8_t { Group, Dense, Sparse, Other };

    std::string name;
    /// What `load` takes as its key.
    std::string path;
    Kind kind = Kind::Other;
    std::optional<Shape> shape = {};
    std::string dtype = {};
    /// A sparse matrix's format, or why an object cannot be read.
    std::string note = {};
    /// Equal for links to the same group, so that a walk can avoid cycles.
    Key identity = {};
};

/// "group", "dense", "sparse" or "other".
std::string toText(Entry::Kind kind);

/// An open file of some format. Safe from any thread.
class DataFile {
public:
    virtual ~DataFile() = default;

    /// The objects directly in a group, in the file's order; "" is the top.
    virtual std::vector<Entry> children(const std::string& group, Context& context) const = 0;
    /// Lazy: values are read when they are looked at. The key is "" if the user gave none.
    virtual Stored load(const std::string& key, Context& context) const = 0;
};

/// Visits every object, each group before its contents, and goes into no group twice.
void walk(const DataFile& file, Context& context, const std::function<void(const Entry&)>& visit);

struct NamedTensor {
    std::string name;
    Stored tensor;
};

struct SaveOptions {
    enum class Existing : std::uint8_t { Refuse, Overwrite, Append };

    Existing existing = Existing::Refuse;
    bool compress = false;
};

/// A file format. See formats.cpp for the list.
struct Format {
    std::string name;
    /// In lower case, with the dot. They choose the format when saving; reading goes by content.
    std::vector<std::string> extensions;
    bool (*recognizes)(const std::filesystem::path& path);
    std::shared_ptr<const DataFile> (*open)(const std::filesystem::path& path);
    /// Throws if the format cannot hold these tensors.
    void (*checkWritable)(const std::vector<NamedTensor>& tensors, const SaveOptions& options);
    /// The file exists, and is empty unless it is being appended to.
    void (*write)(const std::filesystem::path& path, const std::vector<NamedTensor>& tensors,
                  const SaveOptions& options, Context& context);
};

} // namespace tensorscope
