#pragma once

#include "widgets/forms/source_pages.h"

namespace tensorscope {

/// A sparse tensor from its arrays. Toggling a cell, or changing the format, rewrites them.
class SparsePage : public SourcePage {
    Q_OBJECT

public:
    SparsePage();

    std::string write(const std::string& name, Family family) const override;
    QString hint() const override;
    QString suggestedName() const override { return "s"; }

    /// Removes the cell's entry, or adds one.
    void toggle(Index row, Index column);

private:
    struct Entry {
        Index row;
        Index column;
        std::string value;
    };

    /// Nothing while the arrays are not a valid matrix.
    std::optional<std::vector<Entry>> entries() const;
    void setEntries(std::vector<Entry> entries);
    void follow(const QString& changedField);

    /// The format that the arrays are written in.
    std::string format_ = "CSRTensor";
    Shape shape_{4, 5};
    /// Kept while the shape is being retyped.
    std::vector<Entry> lastValid_;
};

} // namespace tensorscope
