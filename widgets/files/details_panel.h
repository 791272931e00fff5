#pragma once

#include "engine/io/data_file.h"
#include "engine/io/details.h"

#include <QFrame>

namespace tensorscope {

class FactList;

/// How an object in a file is stored, its attributes, and the steps that people often want next.
class DetailsPanel : public QFrame {
    Q_OBJECT

public:
    DetailsPanel();

    void setDetails(const Entry& entry, const Details& details);

Q_SIGNALS:
    /// As in FollowUp.
    void followUpChosen(const std::string& expression);

private:
    FactList* facts_;
};

} // namespace tensorscope
