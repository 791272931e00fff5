#pragma once

#include "engine/io/data_file.h"
#include "engine/values/value.h"

namespace tensorscope {

// Each gives one line of JSON.

/// For a dense or sparse tensor. Small dense ones are computed.
std::string jsonOf(const std::string& name, const Value& tensor, Context& context);
std::string jsonOf(const Entry& entry, const Details* details = nullptr);

} // namespace tensorscope
