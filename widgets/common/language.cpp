#include "widgets/common/language.h"

#include "engine/support/error.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tensorscope {
namespace {

QTranslator* loaded(const QString& name, const QString& folder) {
    auto* translator = new QTranslator; // worker threads may outlive main
    std::ignore = translator->load(name, folder);
    return translator;
}

QTranslator& ownChinese() {
    static QTranslator* const translator = loaded("tensorscope_zh_CN", ":/translations");
    return *translator;
}

/// For Qt's own buttons and file dialogs.
QTranslator& qtChinese() {
    static QTranslator* const translator =
        loaded("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    return *translator;
}

std::string inChinese(const char* english) {
    const QString text = ownChinese().translate("engine", english);
    return text.isEmpty() ? english : text.toStdString();
}

} // namespace

void applyLanguage(Language language) {
    const bool isChinese =
        language == Language::Chinese ||
        (language == Language::System && QLocale::system().uiLanguages().value(0).startsWith("zh"));
    static bool isInstalled = false;
    setTranslator(isChinese ? inChinese : nullptr);
    if (QCoreApplication::instance() != nullptr && std::exchange(isInstalled, isChinese) != isChinese)
        for (QTranslator* translator : {&qtChinese(), &ownChinese()})
            (isChinese ? QCoreApplication::installTranslator
                       : QCoreApplication::removeTranslator)(translator);
}

QString translatedLesson(const QString& english) {
    return QCoreApplication::translate("lessons", english.toUtf8());
}

} // namespace tensorscope
