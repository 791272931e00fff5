#pragma once

#include "engine/inspect/statistics.h"
#include "engine/io/data_file.h"
#include "engine/io/details.h"
#include "engine/values/value.h"

namespace tensorscope {

// Each gives one line of JSON.

/// For a dense or sparse tensor. Small dense ones are computed.
std::string jsonOf(const std::string& name, const Value& tensor, Context& context);
std::string jsonOf(const Entry& entry, const std::optional<Details>& details,
                   const std::optional<Statistics>& statistics);

} // namespace tensorscope
