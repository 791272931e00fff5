#include "engine/io/hdf5/dataset_cells.h"

#include "engine/io/hdf5/element_text.h"
#include "engine/io/hdf5/types.h"

#include <algorithm>

namespace tensorscope::h5 {
namespace {

Key keyOf(const Dataset& dataset) {
    Key key = Key::digest("hdf5 cells", dataset.path, dataset.fields);
    for (const FileVersion& version : dataset.sources.versions())
        key = Key::digest(key, version.key());
    return key;
}

class DatasetCells final : public CellSource {
public:
    DatasetCells(const DatasetPtr& dataset, ElementText text)
        : CellSource(dataset->shape,
                     H5Tget_class(dataset->part.type()) == H5T_ENUM ? "enum" : typeName(dataset->part.type()),
                     text.columns(), keyOf(*dataset)),
          dataset_(dataset), text_(std::move(text)) {}

    std::vector<std::string> cellsAt(std::span<const Index> positions, Context& context) const override {
        constexpr std::size_t atOnce = 4096;
        noteFileInUse(dataset_->file->version().path());
        return readUnchanged(dataset_->sources.versions(), [&] {
            std::vector<std::string> cells;
            for (std::size_t first = 0; first < positions.size(); first += atOnce)
                appendCells(positions.subspan(first, std::min(atOnce, positions.size() - first)), cells,
                            context);
            return cells;
        });
    }

    Loaded field(std::size_t column, Context&) const override {
        FieldPath fields = dataset_->fields;
        fields.push_back(columns[column].name);
        return loadDataset(dataset_->file, dataset_->path, fields);
    }

private:
    /// A stored element holds several positions if it is an array.
    void appendCells(std::span<const Index> positions, std::vector<std::string>& cells,
                     Context& context) const try {
        const Index perElement = elementCount(dataset_->part.shape());
        Shape elements;
        for (const Index position : positions)
            elements.push_back(position / perElement);
        std::ranges::sort(elements);
        elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
        std::vector<hsize_t> coordinates;
        for (const Index element : elements)
            coordinates.append_range(unravel(element, dataset_->space));
        const Id fileSpace = make(H5Dget_space, *dataset_->id);
        if (!coordinates.empty())
            call(H5Sselect_elements, *fileSpace, H5S_SELECT_SET, elements.size(), coordinates.data());
        const auto read = [&](std::byte* into) {
            call(H5Dread, *dataset_->id, *dataset_->part.enclosing(text_.memoryType()),
                 *spaceOf({std::ssize(elements)}), *fileSpace, H5P_DEFAULT, into);
        };
        text_.withElements(std::ssize(elements) * perElement, read, [&](const std::byte* items) {
            for (const Index position : positions) {
                context.checkpoint();
                const Index place =
                    std::ranges::lower_bound(elements, position / perElement) - elements.begin();
                cells.append_range(
                    text_.cells(items + (place * perElement + position % perElement) * text_.size()));
            }
        });
    } catch (const Error& error) {
        throw dataset_->sources.failure(dataset_->path, error);
    }

    DatasetPtr dataset_;
    ElementText text_;
};

} // namespace

TablePtr cellsOf(const DatasetPtr& dataset) {
    return tableOf(std::make_shared<DatasetCells>(dataset, ElementText(dataset->part.type(), *dataset->id)));
}

} // namespace tensorscope::h5
