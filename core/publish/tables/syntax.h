#pragma once

#include "core/language/analysers.h"
#include "core/language/rules.h"
#include "core/publish/table.h"

namespace sukima {

/// A row for each word. `rivals` has an entry for each.
Table syntaxTable(const Shared<SentenceSyntax>& sentence);

Table analyserTable(const Shared<std::vector<FoundAnalyser>>& analysers);

/// Who gave a sentence its tree, as a sentence.
Message originTitle(TreeOrigin origin);

/// In words, for one who has just trained it.
Message accuracyMessage(const Analyser& analyser);

} // namespace sukima
