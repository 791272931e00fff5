#pragma once

#include "engine/explain/history.h"

namespace tensorscope {

/// Why a reshape gave a copy instead of a view; nothing for a view, or for any other call.
std::optional<Message> whyCopied(const History& history, const Producer& producer);

} // namespace tensorscope
