#include "core/project/notebook.h"

#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

constexpr auto finalStops = nameList("。", ".", "．", "?", "？", "!", "！");

/// An anchor stays as it is where its key would be no word, or would depend on the language.
void foldAnchor(PatternElement& element) {
    std::string key = foldedKey(element.word);
    const bool hasDottedCapital = element.word.find("İ") != std::string::npos;
    if (!key.empty() && !anyCharacter(key, isWhiteSpace) && !hasDottedCapital) {
        element.word = std::move(key);
    }
}

template <typename Map>
void eraseBlank(Map& map) {
    std::erase_if(map, [](const auto& entry) { return entry.second == typename Map::mapped_type(); });
}

} // namespace

MarksKey MarksKey::of(const Query& query) {
    if (query.scope == Scope::Whole) {
        return {withoutStop(query.pattern).text()};
    }
    if (query.scope == Scope::Phrase) {
        return {query.pattern.text(), Scope::Phrase};
    }
    Pattern folded = query.pattern;
    std::ranges::for_each(folded.elements, foldAnchor);
    return {folded.text(), Scope::Anywhere};
}

Pattern withoutStop(Pattern pattern) {
    const bool hasOtherAnchors = pattern.elements.size() > pattern.slotCount() + 1;
    if (hasOtherAnchors && contains(finalStops, pattern.elements.back().word)) {
        pattern.elements.pop_back();
    }
    return pattern;
}

std::vector<Pattern> withAndWithoutStops(const Pattern& pattern) {
    std::vector<Pattern> all{pattern};
    for (const std::string_view stop : finalStops) {
        all.emplace_back(pattern).elements.push_back({std::string(stop)});
    }
    return all;
}

const HitMarks& Notebook::marks(const Query& query) const {
    static const HitMarks none;
    const auto found = hitMarks.find(MarksKey::of(query));
    return found == hitMarks.end() ? none : found->second;
}

void Notebook::addMark(const Query& query, HitKey hit, const HitMark& mark) {
    HitMark& joined = hitMarks[MarksKey::of(query)][hit];
    joined.isExcluded = joined.isExcluded || mark.isExcluded;
    appendDistinct(joined.label, mark.label, " / ");
    if (joined.fillers.empty()) {
        joined.fillers = mark.fillers;
    }
}

std::string Notebook::className(ClassKey key) const {
    const auto found = classNames.find(key);
    return found == classNames.end() ? std::string() : found->second.text;
}

std::vector<std::string> Notebook::spareNames(FitId fit) const {
    std::vector<std::string> names;
    for (const auto& [key, name] : classNames) {
        if (key.fit == fit && key.isSpare()) {
            names.push_back(name.text);
        }
    }
    return names;
}

void Notebook::tidy() {
    for (auto& [query, marks] : hitMarks) {
        eraseBlank(marks);
    }
    eraseBlank(hitMarks);
    std::erase_if(notes, [](const FiledNote& filed) { return filed.note == SchemaNote(); });
    std::erase_if(classNames, [](const auto& entry) { return entry.second.text.empty(); });
}

void appendDistinct(std::string& text, std::string_view more, std::string_view separator) {
    if (!more.empty() && more != text) {
        text.append(text.empty() ? "" : separator).append(more);
    }
}

} // namespace sukima
