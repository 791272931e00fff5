#pragma once

// The formats that formats.cpp lists.

#include "engine/io/data_file.h"
#include "engine/support/error.h"

namespace tensorscope {

Format csvFormat();
Format hdf5Format();
Format jpegFormat();
Format matrixMarketFormat();
Format mindSporeCheckpointFormat();
Format npyFormat();
Format npzFormat();
Format pngFormat();
Format safetensorsFormat();

} // namespace tensorscope
