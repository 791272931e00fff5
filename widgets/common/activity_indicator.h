#pragma once

#include <QWidget>

namespace tensorscope {

/// Progress and a Cancel button, shown once some job has run for 300 ms.
class ActivityIndicator : public QWidget {
    Q_OBJECT

public:
    ActivityIndicator();
};

} // namespace tensorscope
