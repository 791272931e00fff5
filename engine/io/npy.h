#pragma once

#include "engine/io/data_file.h"

namespace tensorscope {

Format npyFormat();

} // namespace tensorscope
