#pragma once

#include "engine/workbook/call_form.h"
#include "widgets/forms/fields.h"

namespace tensorscope {

/// The fields of any op, generated from its parameters.
class OpForm : public Fields {
    Q_OBJECT

public:
    /// `tensors` are offered as inputs.
    void load(const CallForm& form, const std::vector<NamedValue>& tensors);
    /// Puts the fields into the form's arguments, and gives whether any of them changed. The
    /// family follows the first input, if that is one of the tensors.
    bool read(CallForm& form) const;

private:
    void addField(const Parameter& parameter);

    CallForm loaded_;
    std::vector<NamedValue> tensors_;
};

} // namespace tensorscope
