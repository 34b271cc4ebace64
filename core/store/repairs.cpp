#include "core/store/repairs.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

Message contentOf(std::string_view table) {
    const std::map<std::string_view, Message> contents{
        {"source", Message::tr("the sources")},
        {"word", Message::tr("the vocabulary")},
        {"sentence", Message::tr("the sentences")},
        {"metadata", Message::tr("the sentences' metadata")},
        {"written_sentence", Message::tr("the sentences' spelling and spacing")},
        {"sentence_tree", Message::tr("the sentences' trees")},
        {"set_aside", Message::tr("the text that was set aside")},
        {"triple", Message::tr("the triples")},
        {"growth", Message::tr("the tree's settings")},
        {"fit", Message::tr("the fits' settings")},
        {"schema_note", Message::tr("your notes on schemas")},
        {"hit_mark", Message::tr("your marks on hits")},
        {"class_name", Message::tr("your names for classes")},
        {"excluded_triple", Message::tr("the triples that you excluded")},
        {"merged_word", Message::tr("the words that you merged")}};
    if (const auto found = contents.find(table); found != contents.end()) {
        return found->second;
    }
    if (table.starts_with("decision")) {
        return Message::tr("your decisions");
    }
    if (table.starts_with("network")) {
        return Message::tr("your construction network");
    }
    if (table.starts_with("taught") || table == "treebank") {
        return Message::tr("the taught treebanks");
    }
    return Message::tr("the table “%1”").arg(table);
}

} // namespace

std::vector<Message> Repairs::report() const {
    std::vector<Message> lines;
    for (const auto& [table, tally] : tallies_) {
        if (tally.isPartlyUnreadable) {
            lines.push_back(Message::tr("Part of the file is unreadable, so some of %1 may be missing.")
                                .arg(contentOf(table)));
        }
        if (tally.lost > 0) {
            lines.push_back(
                Message::tr("Damaged entries left out of %1: %2.").arg(contentOf(table)).arg(tally.lost));
        }
        if (tally.mended > 0) {
            lines.push_back(Message::tr("Unreadable characters were replaced in %1.").arg(contentOf(table)));
        }
    }
    lines.insert(lines.end(), notes_.begin(), notes_.end());
    return lines;
}

bool isCacheTable(std::string_view table) {
    return contains(nameList("symbol", "schema", "leaf", "round", "step", "model", "revision"), table);
}

} // namespace sukima
