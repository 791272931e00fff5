#include "engine/io/hdf5/external_data.h"

#include <array>

namespace tensorscope::h5 {

std::vector<FileVersion> externalDataOf(hid_t dataset, const std::filesystem::path& holder,
                                        const OpenFile& file) {
    const std::filesystem::path folder = holder.parent_path();
    const Id creation = make(H5Dget_create_plist, dataset);
    const int count = call(H5Pget_external_count, *creation);
    hsize_t needed = count > 0 ? H5Dget_storage_size(dataset) : 0;
    std::vector<FileVersion> versions;
    for (int number = 0; number < count && needed > 0; ++number) {
        std::array<char, 4096> name{};
        off_t start = 0;
        hsize_t bytes = 0;
        call(H5Pget_external, *creation, number, name.size() - 1, name.data(), &start, &bytes);
        std::error_code failure;
        const std::filesystem::path inside = std::filesystem::relative(folder / name.data(), folder, failure);
        if (failure || inside.empty() || *inside.begin() == "..")
            throw Error("its data is stored in '{}', outside the file's own folder, which is refused",
                        name.data());
        file.noteSource(versions.emplace_back(folder / inside));
        if (!std::filesystem::is_regular_file(folder / inside, failure))
            throw Error("its data is stored in '{}', which is missing", name.data());
        bytes = std::min(bytes, needed);
        needed -= bytes;
        if (std::cmp_less(versions.back().size(), start + bytes))
            throw Error("its data is stored in '{}', which is truncated", name.data());
    }
    return versions;
}

} // namespace tensorscope::h5
