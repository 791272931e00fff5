#include "engine/io/hdf5/matlab.h"

#include "engine/eval/elementwise.h"
#include "engine/eval/evaluate.h"
#include "engine/io/hdf5/attributes.h"

#include <tao/pegtl/contrib/unescape.hpp>

#include <algorithm>
#include <cmath>
#include <format>

namespace tensorscope::h5 {
namespace {

/// An empty array holds its own size in place of elements.
Shape matlabSize(hid_t dataset, const Shape& shape) {
    if (!hasAttribute(dataset, "MATLAB_empty") || shape.size() != 1 || shape[0] > maxRank)
        return {shape.rbegin(), shape.rend()};
    Shape size(shape[0]);
    transferBox(H5Dread, dataset, H5T_NATIVE_INT64, {0}, shape, size.data());
    return size;
}

FollowUp matlabStep(hid_t dataset, const Details& details) {
    const bool isLogical = details.matlabClass == "logical";
    if (hasAttribute(dataset, "MATLAB_empty")) {
        const DType dtype =
            isLogical ? DType::Bool : dtypeNamed(details.matlabClass).value_or(DType::Float64);
        return FollowUp{Message("Make MATLAB's empty array"),
                        "np.zeros(" + toText(details.matlabSize) + ", np." + attributeName(dtype) + ")"};
    }
    if (details.matlabClass == "char")
        return FollowUp{Message("Show the text"), "load({source}, text=True)"};
    return FollowUp{Message("Use MATLAB's orientation"), isLogical ? "{x}.T.astype(np.bool_)" : "{x}.T"};
}

class MatlabStrings final : public CellSource {
public:
    /// The last axis runs along each string.
    explicit MatlabStrings(const View& codes)
        : CellSource({codes.shape().begin(), codes.shape().end() - 1}, "string", {{"", true}},
                     Key::digest("MATLAB char", codes.key())),
          codes_(reshaped(castTo(codes, DType::UInt16), {elementCount(shape), codes.shape().back()})) {}

    std::vector<std::string> cellsAt(std::span<const Index> positions, Context& context) const override {
        std::vector<std::string> strings;
        for (const Index position : positions) {
            const Elements row = compute(codes_.with(codes_.layout.selected(0, position)), context);
            const std::span<const std::uint16_t> units = row.as<std::uint16_t>();
            std::string& text = strings.emplace_back();
            for (std::size_t i = 0; i < units.size(); ++i) {
                unsigned letter = units[i];
                if (letter / 0x400 == 0x36 && i + 1 < units.size() && units[i + 1] / 0x400 == 0x37) // a pair
                    letter = 0x10000 + letter % 0x400 * 0x400 + units[++i] % 0x400;
                if (!tao::pegtl::unescape::utf8_append_utf32(text, letter))
                    text += "\ufffd";
            }
        }
        return strings;
    }

private:
    View codes_;
};

} // namespace

void addMatlabDetails(hid_t dataset, const Shape& shape, std::optional<DType> dtype, Details& details) {
    if (details.matlabClass.empty())
        return;
    details.matlabSize = matlabSize(dataset, shape);
    if (dtype)
        details.followUps.push_back(matlabStep(dataset, details));
}

std::string matlabNote(hid_t dataset, const Shape& shape) {
    const std::optional<std::string> matlabClass = textAttribute(dataset, "MATLAB_class");
    return matlabClass
               ? std::format("MATLAB {} {}", *matlabClass, joinedNumbers(matlabSize(dataset, shape), "×"))
               : "";
}

TablePtr matlabStrings(const View& codes) {
    Axes order = identityAxes(codes.rank());
    std::ranges::reverse(order);
    if (codes.rank() < 2) // an empty one
        return tableOf(std::make_shared<MatlabStrings>(codes.with({0, {0, 0}, {0, 0}})));
    std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    return tableOf(std::make_shared<MatlabStrings>(codes.with(codes.layout.permuted(order))));
}

} // namespace tensorscope::h5
