#include "core/project/notebook.h"

namespace sukima {
namespace {

template <typename Map>
const typename Map::mapped_type& entryOrBlank(const Map& map, const typename Map::key_type& key) {
    static const typename Map::mapped_type blank;
    const auto found = map.find(key);
    return found == map.end() ? blank : found->second;
}

template <typename Map>
void eraseBlank(Map& map) {
    std::erase_if(map, [](const auto& entry) { return entry.second == typename Map::mapped_type(); });
}

} // namespace

const SchemaNote& Notebook::note(const std::string& pattern) const {
    return entryOrBlank(schemas, pattern);
}

const HitMarks& Notebook::marks(const Query& query) const {
    return entryOrBlank(hitMarks, keyOf(query));
}

std::string Notebook::className(ClassKey key) const {
    return entryOrBlank(classNames, key);
}

Steering Notebook::steering() const {
    Steering result;
    for (const auto& [pattern, note] : schemas) {
        if (note.isAdded) {
            result.added.push_back(Pattern::fromText(pattern));
        }
        if (note.isBanned) {
            result.banned.push_back(Pattern::fromText(pattern));
        }
    }
    return result;
}

void Notebook::tidy() {
    for (auto& [query, marks] : hitMarks) {
        eraseBlank(marks);
    }
    eraseBlank(hitMarks);
    eraseBlank(schemas);
    eraseBlank(classNames);
}

} // namespace sukima
