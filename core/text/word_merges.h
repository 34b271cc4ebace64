#pragma once

#include <functional>
#include <map>
#include <string>

namespace sukima {

/// Dictionary forms that the user counts as another, which is not merged in its turn. A word that counts as
/// itself is kept apart from the other spellings that the dictionary knows of it.
using WordMerges = std::map<std::string, std::string, std::less<>>;

} // namespace sukima
