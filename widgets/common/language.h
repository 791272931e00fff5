#pragma once

#include <QString>

namespace tensorscope {

enum class Language : std::uint8_t { System, English, Chinese };

/// For the engine's messages, and for every widget made from now on. It needs no application.
void applyLanguage(Language language);
/// A note, question or title of a lesson that comes with the program.
QString translatedLesson(const QString& english);

} // namespace tensorscope
