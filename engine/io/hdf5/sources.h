#pragma once

#include "engine/io/hdf5/filters.h"
#include "engine/io/hdf5/open_file.h"

#include <set>

namespace tensorscope::h5 {

/// Where a dataset's values come from: its own file, external raw data and virtual sources.
class Sources {
public:
    /// Throws where the library would silently give fill values for missing data, or read outside the
    /// file's folder.
    Sources(OpenFilePtr file, hid_t dataset);

    const std::vector<FileVersion>& versions() const { return versions_; }
    /// Why reading failed, given what the library said.
    Error failure(const std::string& path, const Error& cause) const;

private:
    void add(hid_t dataset, int depth);
    void addRawFiles(hid_t dataset, hid_t creation, const std::filesystem::path& folder);
    void addVirtualSources(const std::string& filePattern, const std::string& datasetPattern,
                           const std::filesystem::path& holder, int depth);
    std::filesystem::path note(const std::filesystem::path& path);

    OpenFilePtr file_;
    std::vector<FileVersion> versions_;
    std::vector<Filter> filters_;
    /// Virtual sources that have been followed, as FILE::PATH.
    std::set<std::string> seen_;
};

} // namespace tensorscope::h5
