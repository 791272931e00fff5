#pragma once

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// Shapes that do not fit together, lined up as the op needs them.
struct ShapeFault {
    struct Row {
        std::string name;
        /// None for a shape that was asked for.
        Value tensor;
        Shape shape;
        /// The column in which its first axis stands.
        Index column = 0;
        Axes faults = {};
    };

    struct Fix {
        Message label;
        /// The whole step.
        std::string code;
    };

    AxisRule rule;
    std::vector<Row> rows = {};
    /// Likeliest first. They are only guesses until they have been described.
    std::vector<Fix> fixes = {};
};

/// Nothing unless the step failed for its shapes.
std::optional<ShapeFault> diagnose(const Step& step, const StepResult& result, Context& context);

} // namespace tensorscope
