#include "core/project/constructions.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

void gather(Construction& construction, const FiledNote& filed) {
    SchemaNote& note = construction.note;
    const bool isFirstStar = filed.note.isStarred && !note.isStarred;
    const bool isFirstText = filed.note.hasText() && !note.hasText() && !note.isStarred;
    if (isFirstStar || isFirstText) {
        construction.query = filed.query;
    }
    appendDistinct(note.name, filed.note.name, " / ");
    appendDistinct(note.meaning, filed.note.meaning, " / ");
    appendDistinct(note.notes, filed.note.notes, "\n");
    note.isStarred = note.isStarred || filed.note.isStarred;
    note.isBanned = note.isBanned || filed.note.isBanned;
    note.isAdded = note.isAdded || filed.note.isAdded;
    construction.spellings.push_back(filed.first.pattern.text());
    construction.spellings.push_back(filed.query.pattern.text());
}

} // namespace

Constructions::Constructions(std::span<const FiledNote> notes, std::shared_ptr<const Grammar> grown)
    : grown_(std::move(grown)) {
    for (const FiledNote& filed : notes) {
        if (filed.note.isAdded) {
            added_.insert(filed.query.pattern.text());
        }
    }
    const Scope scope = grown_ && grown_->tree().isOfPhrases() ? Scope::Phrase : Scope::Whole;
    for (const FiledNote& filed : notes) {
        const Pattern subject = subjectOf(filed.query.pattern);
        gather(all_.try_emplace(subject.text(), Construction{subject, {subject, scope}}).first->second,
               filed);
    }
}

std::vector<Pattern> Constructions::schemasOf(const Pattern& pattern) const {
    std::vector<Pattern> schemas;
    for (const Pattern& candidate : withAndWithoutStops(pattern)) {
        if (const std::optional<SchemaId> id = grown_ ? grown_->tree().find(candidate) : std::nullopt) {
            schemas.push_back(grown_->tree().pattern(*id));
        } else if (added_.contains(candidate.text())) {
            schemas.push_back(candidate);
        }
    }
    return schemas;
}

Pattern Constructions::subjectOf(const Pattern& pattern) const {
    if (const std::vector<Pattern> schemas = schemasOf(pattern); !schemas.empty()) {
        return schemas.front();
    }
    // A question stays apart from a statement, and a pattern from a schema that it is not.
    Pattern bare = withoutStop(pattern);
    const bool endsInFullStop =
        bare != pattern && contains(nameList("。", ".", "．"), pattern.elements.back().word);
    return endsInFullStop && schemasOf(bare).empty() ? bare : pattern;
}

const SchemaNote& Constructions::note(const Pattern& subject) const {
    static const SchemaNote blank;
    const auto found = all_.empty() ? all_.end() : all_.find(subject.text());
    return found == all_.end() ? blank : found->second.note;
}

Steering Constructions::steering() const {
    Steering steering;
    for (const auto& [text, construction] : all_) {
        if (construction.note.isAdded) {
            steering.added.push_back(construction.subject);
        }
        if (construction.note.isBanned) {
            steering.banned.push_back(construction.subject);
        }
    }
    return steering;
}

} // namespace sukima
