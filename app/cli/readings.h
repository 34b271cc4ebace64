#pragma once

#include "app/cli/command.h"

namespace sukima::cli {

/// The argument SENTENCE, divided and tagged as the corpus is.
Sentence typedSentence(const Invocation& call, const Snapshot& project);

/// The first `top` readings that the decision's answers leave, with the questions that tell them apart.
Json readingsJson(const Snapshot& project, const Parser& parser, const Decision& decision,
                  const WrittenWords& written, std::uint32_t top);

Command decideCommand();

} // namespace sukima::cli
