#pragma once

#include "engine/values/value.h"

namespace tensorscope {

/// A library that code can be written for.
enum class Target : std::uint8_t { MindSpore, NumPy, Torch };

inline constexpr std::array allTargets{Target::MindSpore, Target::NumPy, Target::Torch};

/// As on the command line: "mindspore", "numpy", "torch".
std::string_view idOf(Target target);
/// "MindSpore", "NumPy", "PyTorch".
std::string toText(Target target);

/// The family whose rules it follows. PyTorch promotes as MindSpore does.
inline Family familyOf(Target target) {
    return target == Target::NumPy ? Family::NumPy : Family::MindSpore;
}

std::string dtypeCode(DType dtype, Target target);
std::string castCode(const std::string& tensor, DType dtype, Target target);
std::string copyCode(const std::string& tensor, Target target);
/// A tensor made of numbers or lists.
std::string tensorCode(const std::string& data, DType dtype, Target target);
/// Python for a value that holds no tensor.
std::string literalCode(const Value& value, Target target);

} // namespace tensorscope
