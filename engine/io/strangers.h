// Files that people are likely to try but that are not read, and what to do with them instead.
#pragma once

#include "engine/io/source_file.h"

namespace tensorscope {

/// For a file that no format has recognised, before it is taken for a table of text.
void refuseKnownStrangers(const SourceFile& file);

/// For a checkpoint of PyTorch, zipped or not.
Error pickleRefusal(const SourceFile& file);

/// Python that copies an HDF5 file into the format that every version of the library reads.
std::string hdf5Conversion(const std::string& file);

} // namespace tensorscope
