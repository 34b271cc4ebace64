#pragma once

#include "ui/widgets/controls.h"

namespace sukima {

/// Languages by name, each with its code as its data, after an item with the text `none` and no code.
QComboBox* languageChoice(const char* name, const QString& description, const QString& none,
                          const std::string& current);

} // namespace sukima
