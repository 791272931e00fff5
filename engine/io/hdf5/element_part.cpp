#include "engine/io/hdf5/element_part.h"

#include "engine/io/hdf5/types.h"

namespace tensorscope::h5 {

ElementPart::ElementPart(hid_t stored, const FieldPath& fields) : type_(make(H5Tcopy, stored)) {
    for (auto field = fields.begin();;) {
        if (call(H5Tget_class, *type_) == H5T_ARRAY) {
            const Shape& array = levels_.emplace_back(Level{{}, arrayShape(*type_)}).array;
            shape_.append_range(array);
            type_ = make(H5Tget_super, *type_);
        } else if (field != fields.end()) {
            levels_.push_back({*field, {}});
            type_ = make(H5Tget_member_type, *type_, call(H5Tget_member_index, *type_, (field++)->c_str()));
        } else {
            return;
        }
    }
}

Id ElementPart::enclosing(hid_t memoryType) const {
    Id type = make(H5Tcopy, memoryType);
    for (auto level = levels_.rbegin(); level != levels_.rend(); ++level) {
        Id outer = level->array.empty() ? make(H5Tcreate, H5T_COMPOUND, H5Tget_size(*type))
                                        : arrayType(*type, level->array);
        if (level->array.empty())
            call(H5Tinsert, *outer, level->field.c_str(), 0, *type);
        type = std::move(outer);
    }
    return type;
}

} // namespace tensorscope::h5
