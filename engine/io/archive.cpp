#include "engine/io/archive.h"

#include "engine/io/once.h"

#include <unordered_map>

namespace tensorscope {
namespace {

class Archive final : public DataFile, public std::enable_shared_from_this<Archive> {
public:
    using Reader = Contents (*)(const SourcePtr&, Context&);

    Archive(SourcePtr file, Reader read) : file_(std::move(file)), read_(read) {}

    void list(const std::string&, Context& context, const Batch& deliver) const override {
        std::vector<Member> members;
        for (const Item& item : catalogue(context).contents.items)
            members.push_back({item.entry.name, item.entry.path});
        deliver(std::move(members));
    }

    Entry entryOf(const Member& member, Context& context) const override {
        return find(member.path, context).entry;
    }

    Details details(const std::string& path, Context& context) const override {
        const Catalogue& all = catalogue(context);
        const bool isFile = path.empty() && !all.places.contains(path);
        return isFile ? Details{all.contents.attributes} : find(path, context).details;
    }

    Loaded load(const std::string& key, Context& context) const override {
        const Item& item = find(key, context);
        if (!item.load) {
            if (key.empty())
                throw Error("cannot read '{}': {}", file_->name(), item.entry.note);
            throw Error("cannot read '{}' in '{}': {}", key, file_->name(), item.entry.note);
        }
        // Loaded values keep the archive open, so that describing a workbook again parses nothing.
        Loaded loaded = item.load(context);
        if (View* view = std::get_if<View>(&loaded))
            view->node = keepingOpen(view->node);
        else if (Sparse* sparse = std::get_if<Sparse>(&loaded))
            sparse->values.node = keepingOpen(sparse->values.node);
        else
            loaded = keepingOpen(std::get<TablePtr>(loaded));
        return loaded;
    }

    TablePtr loadAsText(const std::string& key, Context& context) const override {
        if (const Item& item = find(key, context); item.loadAsText)
            return keepingOpen(item.loadAsText(context));
        return textOnly(load(key, context));
    }

    std::vector<FileVersion> files() const override { return {file_->version()}; }
    std::string remark(Context& context) const override { return catalogue(context).contents.remark; }

private:
    struct Catalogue {
        Contents contents;
        std::unordered_map<std::string, std::size_t> places = {};
    };

    Contents contents(Context& context) const try {
        Contents contents = read_(file_, context);
        if (!contents.isSnapshot)
            file_->version().requireUnchanged();
        return contents;
    } catch (const Error&) {
        file_->version().requireUnchanged(); // the likelier cause
        throw;
    }

    const Catalogue& catalogue(Context& context) const {
        return catalogue_.get(context, [&] {
            Catalogue all{contents(context)};
            for (std::size_t place = 0; Item& item : all.contents.items) {
                if (item.entry.path.empty())
                    item.entry.name = file_->version().path().stem().string();
                all.places[item.entry.path] = place++;
            }
            return all;
        });
    }

    const Item& find(const std::string& key, Context& context) const {
        const auto& [contents, places] = catalogue(context);
        const std::vector<Item>& items = contents.items;
        auto found = places.find(key);
        if (found == places.end() && key.starts_with('/')) // as HDF5's keys may
            found = places.find(key.substr(1));
        if (found != places.end())
            return items[found->second];
        std::vector<std::string> keys;
        for (const Item& item : items)
            keys.push_back(item.entry.path);
        if (const auto place = placeIgnoringCase(key, keys); place && contents.ignoresCase)
            return items[*place];
        if (keys == std::vector<std::string>{""})
            throw Error("'{}' holds a single array, so it takes no key", file_->name());
        if (key.empty())
            throw Error("'{}' holds arrays by name; give the key of one. It holds: {}", file_->name(),
                        firstFew(keys));
        throw Error("there is no '{}' in '{}'", key, file_->name()).suggesting(key, keys);
    }

    template <class T>
    std::shared_ptr<const T> keepingOpen(const std::shared_ptr<const T>& value) const {
        using Both = std::array<std::shared_ptr<const void>, 2>;
        return {std::make_shared<Both>(Both{value, shared_from_this()}), value.get()};
    }

    SourcePtr file_;
    Reader read_;
    Once<Catalogue> catalogue_;
};

} // namespace

std::shared_ptr<const DataFile> openArchive(const SourcePtr& file, Archive::Reader read) {
    return std::make_shared<Archive>(file, read);
}

Entry denseEntry(const std::string& key, const Shape& shape, DType dtype) {
    return {key, key, Entry::Kind::Dense, shape, toText(dtype)};
}

Entry sparseEntry(SparseFormat format, const Shape& shape, DType dtype) {
    return {"", "", Entry::Kind::Sparse, shape, toText(dtype), std::string(shortName(format))};
}

Entry tableEntry(const std::string& key, const Shape& shape, const std::string& dtype) {
    return {.name = key, .path = key, .shape = shape, .dtype = dtype, .isTable = true};
}

} // namespace tensorscope
