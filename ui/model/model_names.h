#pragma once

#include "core/scoring/evaluation.h"

#include <QString>

namespace sukima {

QString modelTitle(LanguageModel model);

} // namespace sukima
