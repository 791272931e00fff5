#include "engine/io/hdf5/dataset_cells.h"

#include "engine/io/hdf5/dataset_values.h"
#include "engine/io/hdf5/element_text.h"
#include "engine/io/hdf5/types.h"

#include <algorithm>
#include <ranges>

namespace tensorscope::h5 {
namespace {

class DatasetCells final : public CellSource {
public:
    explicit DatasetCells(const DatasetPtr& dataset)
        : CellSource(dataset->shape,
                     H5Tget_class(dataset->part.type()) == H5T_ENUM ? "enum" : typeName(dataset->part.type()),
                     ElementText(dataset->part.type(), dataset->id()).columns(),
                     Key::digest("cells", dataset->key())),
          dataset_(dataset) {}

    std::vector<std::string> cellsAt(std::span<const Index> positions, Context& context) const override {
        return collect<std::string>(positions, context,
                                    [](const ElementText& text, const std::byte* item, auto& cells) {
                                        cells.append_range(text.cells(item));
                                    });
    }

    std::vector<Leaves> leavesAt(std::span<const Index> positions, Context& context) const override {
        return collect<Leaves>(positions, context,
                               [](const ElementText& text, const std::byte* item, auto& leaves) {
                                   text.addLeaves(item, leaves.emplace_back());
                               });
    }

    Loaded field(std::size_t column, Context&) const override {
        FieldPath fields = dataset_->fields;
        fields.push_back(columns[column].name);
        return steadily([&] {
            dataset_->id(); // which throws if the file has been written anew
            return cutTo(loadDataset(dataset_->file, dataset_->path, fields), shape);
        });
    }

private:
    using Visit = std::function<void(const ElementText& text, const std::byte* item)>;

    /// A job may have added records since these were loaded.
    static Loaded cutTo(Loaded field, const Shape& records) {
        const auto cut = [&](View view) {
            std::ranges::copy(records, view.layout.shape.begin());
            return view;
        };
        if (const TablePtr* table = std::get_if<TablePtr>(&field))
            return (*table)->at(cut((*table)->positions()));
        return cut(std::get<View>(field));
    }

    template <class Item, class Add>
    std::vector<Item> collect(std::span<const Index> positions, Context& context, const Add& add) const try {
        constexpr std::size_t atOnce = 4096;
        std::vector<Item> all;
        for (const std::span<const Index> some : positions | std::views::chunk(atOnce)) {
            context.checkpoint();
            all.append_range(steadily([&] {
                                 std::vector<Item> items;
                                 visitItems(some, [&](const ElementText& text, const std::byte* item) {
                                     add(text, item, items);
                                 });
                                 return items;
                             }) |
                             std::views::as_rvalue);
        }
        return all;
    } catch (const Error& error) {
        throw dataset_->failure(error);
    }

    /// A stored element holds several positions if it is an array.
    void visitItems(std::span<const Index> positions, const Visit& visit) const {
        const ElementText text(dataset_->part.type(), dataset_->id());
        const Index perElement = elementCount(dataset_->part.shape());
        Shape elements;
        for (const Index position : positions)
            elements.push_back(position / perElement);
        std::ranges::sort(elements);
        elements.erase(std::unique(elements.begin(), elements.end()), elements.end());

        const auto read = [&](std::byte* into) {
            readElements(elements, *dataset_->part.enclosing(text.memoryType()), into);
        };
        text.withElements(std::ssize(elements) * perElement, read, [&](const std::byte* items) {
            for (const Index position : positions) {
                const Index place =
                    std::ranges::lower_bound(elements, position / perElement) - elements.begin();
                visit(text, items + (place * perElement + position % perElement) * text.size());
            }
        });
    }

    void readElements(const Shape& elements, hid_t memoryType, std::byte* into) const {
        const Shape& space = dataset_->space;
        if (dataset_->layout() != nullptr) { // whose mappings take only hyperslabs
            for (const auto [place, element] : std::views::enumerate(elements))
                dataset_->readBox(unravel(element, space), Shape(space.size(), 1), memoryType,
                                  into + place * H5Tget_size(memoryType));
            return;
        }
        std::vector<hsize_t> coordinates;
        for (const Index element : elements)
            coordinates.append_range(unravel(element, space));
        const Id selection = spaceOf(space);
        if (!coordinates.empty())
            call(H5Sselect_elements, *selection, H5S_SELECT_SET, elements.size(), coordinates.data());
        dataset_->readSelection(*selection, memoryType, *spaceOf({std::ssize(elements)}), into);
    }

    DatasetPtr dataset_;
};

} // namespace

TablePtr cellsOf(const DatasetPtr& dataset) {
    return tableOf(std::make_shared<DatasetCells>(dataset));
}

} // namespace tensorscope::h5
