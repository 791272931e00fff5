#pragma once

#include "engine/workbook/interpreter.h"

#include <QTest>

namespace tensorscope {

/// Makes a Qt Test class runnable under the name of its file.
bool registerSuite(const char* file, QObject* (*make)()) noexcept;

template <class Suite>
QObject* makeSuite() {
    return new Suite;
}

#define TEST_SUITE(Class) const bool registered##Class = registerSuite(__FILE__, makeSuite<Class>);

/// What a workbook did when run as the command line runs it.
struct Outcome {
    std::vector<NamedValue> names;
    QString printed;
    /// "line:column: message" for the first failure.
    QString error;

    const Value& operator[](std::string_view name) const;
};

Outcome runCode(const QString& code, const QString& folder = {}, const DevicePtr& device = nullptr);

/// A dense tensor's elements in row-major order.
std::vector<double> numbersOf(const View& view);

} // namespace tensorscope
