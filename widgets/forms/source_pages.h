#pragma once

#include "widgets/common/workspace.h"
#include "widgets/forms/fields.h"

namespace tensorscope {

/// One way of making a new tensor.
class SourcePage : public Fields {
    Q_OBJECT

public:
    /// The step's code. Throws, naming the field, if the fields do not allow one.
    virtual std::string write(const std::string& name, Family family) const = 0;
    virtual QString hint() const = 0;
    virtual QString suggestedName() const { return "x"; }

protected:
    std::string typed(const QString& name) const { return text(name).trimmed().toStdString(); }
    /// Runs `read` on the field's text, and blames its errors on the field.
    std::string readField(const QString& name,
                          const std::function<std::string(std::string_view)>& read) const;
    void addDType(const QString& chosen);
    /// Empty if the dtype is left automatic.
    std::string dtypeArgument(Family family) const;
};

SourcePage* makeDataPage();
SourcePage* makeFilePage(const Workspace& workspace);
SourcePage* makeInitializerPage(const Workspace& workspace);
SourcePage* makeLikePage(const Workspace& workspace);

} // namespace tensorscope
