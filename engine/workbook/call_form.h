#pragma once

// Between a form's fields and the statement that it stands for.

#include "engine/workbook/interpreter.h"

namespace tensorscope {

struct CallForm {
    const Op* op = nullptr;
    Family family = homeFamily;
    /// The name that the result gets; empty for none.
    std::string target = {};
    /// Python for each of the op's parameters; empty leaves the default. A tuple needs no brackets.
    std::vector<std::string> arguments = {};
    /// Whether the first argument is a sparse tensor.
    bool onSparse = false;
    /// Kept for as long as it can express the arguments.
    const Spelling* spelling = nullptr;
    /// What comes before the statement on its line, such as "set_seed(1); ", and after it.
    std::string before = {}, after = {};
    /// Arguments whose names the user chooses, as in "h=2, w=3".
    std::string keywords = {};
};

bool takesKeywords(const Op& op);

/// Those of the form's family that can express its arguments, preferred first.
std::vector<const Spelling*> spellingsFor(const CallForm& form);
std::string callText(const Spelling& spelling, const CallForm& form);

/// Throws if a required argument is empty.
std::string codeOf(const CallForm& form);

/// The form of a step whose last statement is a call of an op.
std::optional<CallForm> formOf(const Step& step, const StepResult& result);

/// The call that gives a step its value, if the step ends in one.
const CallRecord* outermostCall(const Step& step, const StepResult& result);

} // namespace tensorscope
