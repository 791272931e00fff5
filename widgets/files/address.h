#pragma once

#include <filesystem>

#include <QString>

namespace tensorscope {

/// An object in a file, or with no key the file itself.
struct Address {
    /// The type under which one is dragged.
    static constexpr const char* mimeType = "application/x-tensorscope-address";

    QString file;
    QString key;

    /// Takes FILE or FILE::KEY.
    static Address parse(const QString& text);
    QString text() const { return key.isEmpty() ? file : file + "::" + key; }
    /// A name for a variable that holds it; perhaps not yet a valid one.
    QString name() const;
    /// What `load` takes for it, in a workbook that lies in `folder`.
    std::string loadArguments(const std::filesystem::path& folder) const;
    std::string loadCall(const std::filesystem::path& folder) const {
        return "load(" + loadArguments(folder) + ")";
    }

    bool operator==(const Address&) const = default;
};

} // namespace tensorscope
