#pragma once

#include "ui/document/document.h"
#include "ui/widgets/controls.h"

namespace sukima {

/// Chooses what becomes of pronouns and of names, for the whole project.
class PoolingChoice : public QWidget {
    Q_OBJECT

public:
    explicit PoolingChoice(Document& document);

private:
    void follow();

    Document& document_;
    QComboBox* pronouns_ = nullptr;
    QComboBox* names_ = nullptr;
};

} // namespace sukima
