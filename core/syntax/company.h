#pragma once

#include "core/support/progress.h"
#include "core/syntax/dependency_parser.h"

#include <map>

namespace sukima {

/// For a word's clue, further clues such as "it tends to follow *to*". A treebank is small, and these let
/// what is learnt of one word pass to others that keep the same company.
using Company = std::map<Clue, std::vector<Clue>>;

/// From the sentences of raw text, with a clue for each word.
Company companyIn(const Jagged<Clue>& text, Progress& progress);

void saveCompany(const Company& company, BlobWriter& blob);
Company loadCompany(BlobReader& blob);

} // namespace sukima
