#pragma once

#include "engine/io/data_file.h"
#include "engine/io/read_options.h"

namespace tensorscope {

const std::vector<Format>& formats();

/// Recognises the format by content. The error says whether the file is missing, truncated or foreign.
std::shared_ptr<const DataFile> openDataFile(const std::filesystem::path& path,
                                             const ReadOptions& options = {});

/// Throws as openDataFile does.
const Format& formatOf(const std::filesystem::path& path, const ReadOptions& options = {});

/// Whether a job holds that file open as HDF5, and so may be adding to it.
bool isBeingWritten(const std::filesystem::path& path);

/// For a file dialog's filter.
std::vector<std::string> readableExtensions();

/// In lower case. Of "a.mtx.gz" it is ".mtx.gz".
std::string extensionOf(const std::filesystem::path& path);

/// The format that the extension names.
const Format& formatForSaving(const std::filesystem::path& path);
/// Throws if that format cannot hold these tensors.
void checkSavable(const std::filesystem::path& path, const std::vector<NamedTensor>& tensors,
                  const SaveOptions& options);

/// Streams to a sibling file and renames it, so that a failure leaves the old file whole.
void saveTensors(const std::filesystem::path& path, const std::vector<NamedTensor>& tensors,
                 const SaveOptions& options, Context& context);
/// As safely as saveTensors.
void saveText(const std::filesystem::path& path, std::string_view text);

/// What is said of a file that crashes the HDF5 library.
std::string crashMessage(const std::string& file);
/// Keeps that file from being opened until it changes. To be called before any file is.
void refuseAsDamaged(const std::filesystem::path& path);

/// Of the library in use, which decides what can be read: "1.10.8".
std::string hdf5Version();

} // namespace tensorscope
