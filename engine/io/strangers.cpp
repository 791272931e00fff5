// Each conversion writes beside the original, and the Python ones never replace a file.
#include "engine/io/strangers.h"

#include "engine/io/formats.h"

#include <format>
#include <nlohmann/json.hpp>

namespace tensorscope {
namespace {

/// The head may end anywhere, and JSON Lines has a value on each line.
bool isJson(std::string_view head) {
    head = trimmed(withoutMark(head));
    if (!head.starts_with('{') && !head.starts_with('['))
        return false;
    try {
        return nlohmann::json::accept(head.substr(0, head.find('\n'))) ||
               nlohmann::json::parse(head).is_structured();
    } catch (const nlohmann::json::parse_error& error) {
        return error.byte >= head.size();
    } catch (const nlohmann::json::exception&) {
        return true; // with a number beyond the doubles
    }
}

std::string matlabConversion(const std::string& file) {
    return std::format("import numpy, scipy.io; m = scipy.io.loadmat({}); "
                       "numpy.savez(open({}, 'xb'), **{{k: v for k, v in m.items() if k[0] != '_'}})",
                       pythonLiteral(file), pythonLiteral(file + ".npz"));
}

} // namespace

void refuseKnownStrangers(const SourceFile& file) {
    const std::string head = file.plainHead();
    const std::string& name = file.name();
    if (head.size() > 1 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5)
        throw pickleRefusal(file);
    if (head.starts_with("MATLAB 5.0"))
        throw Error("'{}' is in MATLAB's old format. Convert it in Python: {}", name, matlabConversion(name));
    if (head.starts_with("CDF\1") || head.starts_with("CDF\2") || head.starts_with("CDF\5"))
        throw Error("'{}' is a classic netCDF file. Convert it with: nccopy -k nc4 {} {}", name,
                    shellWord(name), shellWord(name + ".nc4"));
    if (head.starts_with("version https://git-lfs"))
        throw Error("'{}' is only a Git LFS pointer; fetch the data with git lfs pull", name);
    if (file.options().table != TableOptions{})
        return;
    if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff"))
        throw Error("'{}' is UTF-16 text; save it as UTF-8, or load it with encoding='utf-16'", name);
    if (isJson(head) && name.ends_with(".index.json"))
        throw Error("'{}' is the JSON index of a checkpoint in shards; open the shards that it names", name);
    if (isJson(head))
        throw Error("'{}' is JSON, which is not read; save the numbers as CSV or .npy", name);
    if (extensionOf(name).starts_with(".mtx"))
        throw Error("'{}' lacks the line that starts a Matrix Market file, such as '%%MatrixMarket matrix "
                    "coordinate real general'",
                    name);
}

Error pickleRefusal(const SourceFile& file) {
    const std::string conversion = std::format(
        "import torch, safetensors.torch; "
        "flat = lambda x, path: {{path[1:] or 'data': x.contiguous().clone()}} if torch.is_tensor(x) else "
        "{{k: t for name, part in (x.items() if isinstance(x, dict) else enumerate(x) if isinstance(x, "
        "(list, tuple)) else ()) "
        "for k, t in flat(part, f'{{path}}.{{name}}').items()}}; "
        "data = safetensors.torch.save(flat(torch.load({}, 'cpu', weights_only=True), '')); "
        "open({}, 'xb').write(data)",
        pythonLiteral(file.name()), pythonLiteral(file.name() + ".safetensors"));
    return Error("'{}' is a pickle, as PyTorch's checkpoints are, and reading one can run any code. Convert "
                 "it in Python: {}",
                 file.name(), conversion);
}

std::string hdf5Conversion(const std::string& file) {
    return std::format("import h5py; a = h5py.File({}); b = h5py.File({}, 'x'); b.attrs.update(a.attrs); "
                       "a.visititems(lambda k, v: (b.create_dataset(k, data=v[()], dtype=v.dtype) if "
                       "isinstance(v, h5py.Dataset) "
                       "else b.require_group(k)).attrs.update(v.attrs)); b.close()",
                       pythonLiteral(file), pythonLiteral(file + ".v110.h5"));
}

} // namespace tensorscope
