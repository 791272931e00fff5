#pragma once

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// `timeit(expression)`, with the names as they are now.
Effect timingOf(const Expression& expression, const Scope& scope, const Environment& environment);

// What any timing of a workbook's code needs.

/// A value like this one in which each view has been replaced, and which shares nothing that can change.
Value withViews(const Value& value, const std::function<View(const View&)>& replace);
void bringIntoMemory(std::vector<NamedValue>& values, Context& context);
/// Adds the names that the expression uses, frozen, unless they are there already.
void addNamesIn(const Expression& expression, const Scope& scope, std::vector<NamedValue>& used);
/// Each run can write into what it is given.
Scope scopeOf(const std::vector<NamedValue>& values);
/// The milliseconds of several runs, none of which finds anything cached; the quickest first.
std::vector<double> timesOf(const std::function<void(Context&)>& run, std::size_t fewestRuns,
                            double enoughMilliseconds, Context& context);
/// With as many decimals as suit `scale`.
std::string millisecondsText(double time, double scale);

} // namespace tensorscope
