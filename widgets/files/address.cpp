#include "widgets/files/address.h"

#include "engine/workbook/file_references.h"

#include <QFileInfo>

namespace tensorscope {

Address Address::parse(const QString& text) {
    const qsizetype mark = QFileInfo::exists(text) ? -1 : text.indexOf("::");
    return {QFileInfo(mark < 0 ? text : text.left(mark)).absoluteFilePath(),
            mark < 0 ? QString() : text.mid(mark + 2)};
}

QString Address::name() const {
    // Keras ends each name with ":0".
    return key.isEmpty() ? QFileInfo(file).completeBaseName() : key.section('/', -1).section(':', 0, 0);
}

std::string Address::loadArguments(const std::filesystem::path& folder) const {
    return pathLiteral(file.toStdString(), folder) +
           (key.isEmpty() ? "" : ", " + pythonLiteral(key.toStdString()));
}

} // namespace tensorscope
