#include "engine/io/hdf5/attributes.h"

#include "engine/io/hdf5/element_text.h"
#include "engine/io/hdf5/types.h"
#include "engine/tensor/number_text.h"

#include <algorithm>
#include <ranges>

namespace tensorscope::h5 {
namespace {

struct Attribute {
    Attribute(hid_t object, const char* name)
        : id(make(H5Aopen, object, name, H5P_DEFAULT)), type(make(H5Aget_type, *id)),
          shape(shapeOf(*make(H5Aget_space, *id))), text(*type, object) {}

    void read(const std::function<void(const std::byte* elements)>& use) const {
        if (count() > 0)
            text.withElements(
                count(), [&](std::byte* into) { call(H5Aread, *id, text.memoryType(), into); }, use);
    }
    void forEach(const std::function<void(const std::byte* element)>& visit) const {
        read([&](const std::byte* elements) {
            for (Index i = 0; i < count(); ++i)
                visit(elements + i * text.size());
        });
    }
    Index count() const { return shape ? elementCount(*shape) : 0; }

    const Id id, type;
    const std::optional<Shape> shape;
    const ElementText text;
};

Key digestOf(const Leaves& leaves) {
    std::string bytes;
    for (const auto& leaf : leaves) {
        const Scalar* number = std::get_if<Scalar>(&leaf);
        bytes += (number != nullptr ? toText(*number) : std::get<std::string>(leaf)) + '\0';
    }
    return Key::digest(bytes);
}

Details::Attribute describedAttribute(hid_t object, const std::string& name) try {
    const Attribute attribute(object, name.c_str());
    Details::Attribute described{name, attribute.shape ? "[]" : ""};
    attribute.read([&](const std::byte* elements) {
        const ElementText& reader = attribute.text;
        const Shape shape = attribute.shape.value_or(Shape());
        described.text =
            shape.empty() && !reader.isRecord()
                ? reader.cells(elements).front()
                : listText(shape, [&](Index i) { return reader.literal(elements + i * reader.size()); });
        Leaves leaves;
        for (Index i = 0; i < attribute.count(); ++i)
            reader.addLeaves(elements + i * reader.size(), leaves);
        described.digest = digestOf(leaves);
    });
    return described;
} catch (const Error& error) {
    return {name, Message("cannot be read: {}", error.message()).text()};
}

std::string lastPart(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

void writeAttribute(hid_t object, const char* name, hid_t type, const Shape& shape, const void* data) {
    call(H5Awrite, *make(H5Acreate2, object, name, type, *spaceOf(shape), H5P_DEFAULT, H5P_DEFAULT), type,
         data);
}

} // namespace

bool hasAttribute(hid_t object, const char* name) {
    return attempt(H5Aexists, object, name) > 0;
}

std::vector<std::string> textsAttribute(hid_t object, const char* name) {
    std::vector<std::string> texts;
    if (!hasAttribute(object, name))
        return texts;
    if (const Attribute attribute(object, name); H5Tget_class(*attribute.type) == H5T_STRING)
        attribute.forEach(
            [&](const std::byte* element) { texts.push_back(attribute.text.cells(element).front()); });
    return texts;
}

std::optional<std::string> textAttribute(hid_t object, const char* name) {
    const std::vector<std::string> texts = textsAttribute(object, name);
    return texts.size() == 1 ? std::optional(texts.front()) : std::nullopt;
}

std::vector<Scalar> numbersAttribute(hid_t object, const char* name) {
    std::vector<Scalar> numbers;
    if (!hasAttribute(object, name))
        return numbers;
    const Attribute attribute(object, name);
    if (const std::optional<DType> dtype = dtypeOfType(*attribute.type))
        attribute.forEach([&](const std::byte* element) { numbers.emplace_back(*dtype, element); });
    return numbers;
}

std::optional<Shape> integersAttribute(hid_t object, const char* name) {
    Shape integers;
    for (const Scalar& number : numbersAttribute(object, name))
        if (isInteger(number.dtype()))
            integers.push_back(static_cast<Index>(number.integer()));
    return integers.empty() ? std::nullopt : std::optional(integers);
}

std::vector<Details::Attribute> allAttributes(hid_t object) {
    std::vector<std::string> names;
    const auto collect = [](hid_t, const char* name, const H5A_info_t*, void* list) -> herr_t {
        static_cast<std::vector<std::string>*>(list)->emplace_back(name);
        return 0;
    };
    if (attempt(H5Aiterate2, object, H5_INDEX_NAME, H5_ITER_INC, nullptr, +collect, &names) < 0)
        return {{"?", Message("cannot be read: {}", whyUnreadable(lastFailure())).text()}};
    return names | std::views::transform(std::bind_front(describedAttribute, object)) |
           std::ranges::to<std::vector>();
}

std::vector<std::string> axisNames(hid_t dataset, Index rank) {
    std::vector<std::string> names = textsAttribute(dataset, "DIMENSION_LABELS");
    names.resize(rank);
    if (rank == 1 && names[0].empty() && textAttribute(dataset, "CLASS") == "DIMENSION_SCALE")
        names[0] = lastPart(nameFrom(H5Iget_name, dataset));
    if (hasAttribute(dataset, "DIMENSION_LIST")) {
        const Attribute scales(dataset, "DIMENSION_LIST");
        const bool isSound = scales.count() == rank && call(H5Tequal, scales.text.memoryType(),
                                                            *make(H5Tvlen_create, H5T_STD_REF_OBJ)) > 0;
        auto name = names.begin();
        if (isSound) {
            scales.forEach([&](const std::byte* element) {
                if (const auto* list = reinterpret_cast<const hvl_t*>(element);
                    name->empty() && list->len > 0)
                    *name = lastPart(referencedPath(dataset, H5R_OBJECT, list->p));
                ++name;
            });
        }
    }
    return std::ranges::all_of(names, &std::string::empty) ? std::vector<std::string>() : names;
}

void setAttribute(hid_t object, const char* name, const std::string& text) {
    const char* characters = text.c_str();
    writeAttribute(object, name, *stringType(), {}, static_cast<const void*>(&characters));
}

void setAttribute(hid_t object, const char* name, DType dtype, const Shape& shape, const void* elements) {
    writeAttribute(object, name, *typeFor(dtype), shape, elements);
}

} // namespace tensorscope::h5
