#pragma once

#include "core/project/suggestions.h"
#include "core/publish/table.h"

namespace sukima {

/// With its equation's number in Hotta and others, which differs for the classes of one verb.
Message suggestionModelTitle(SuggestionModel model, bool isOfOneVerb);
Cell attestedCell(bool isAttested);

using Suggestions = Shared<std::vector<Suggestion>>;
Table suggestionTable(const Suggestions& suggestions, TripleColumn blank);
/// Each list under its title, as far as the shortest goes.
Table sideBySideTable(const std::vector<std::pair<Message, Suggestions>>& lists, TripleColumn blank);
Table ratingTable(const Shared<std::vector<TripleText>>& rows,
                  const Shared<std::vector<std::optional<double>>>& scores, Message scoreTitle);

} // namespace sukima
