#include "core/publish/tables/usage.h"

#include "core/publish/examples.h"
#include "core/publish/tables/corpus.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

/// Lays a concordance's stretches out as columns.
class StretchColumns {
public:
    StretchColumns(Table& table, Shared<Corpus> corpus, Shared<Concordance> concordance, Rows hits)
        : table_(table), corpus_(std::move(corpus)), concordance_(std::move(concordance)),
          hits_(std::move(hits)) {}

    void addAll() {
        const Query& query = concordance_->query;
        add("before", Message::tr("Before"), Phrase::Style::Muted)
            .only(query.isInsideSentences() ? std::vector{Medium::Window, Medium::File}
                                            : std::vector{Medium::File})
            .stretched(contextRoom)
            .aligned(Column::Alignment::Trailing);
        for (std::uint32_t slot = 0; slot < concordance_->slotCount; ++slot) {
            addAnchors(slot);
            const bool leadsToAnchor =
                slot + 1 < concordance_->slotCount || !query.pattern.elements.back().isSlot();
            add(fmt::format("X{}", slot + 1), Message::verbatim(slotLabel(slot)), Phrase::Style::Filler, slot)
                .stretched(roomFor(slot))
                .aligned(leadsToAnchor ? Column::Alignment::Trailing : Column::Alignment::Leading);
        }
        addAnchors(concordance_->slotCount);
        // After a whole sentence there is only its stop, which needs no heading.
        add("after", query.isInsideSentences() ? Message::tr("After") : Message::verbatim("…"),
            Phrase::Style::Muted)
            .stretched(query.isInsideSentences() ? contextRoom : 0);
    }

private:
    static constexpr int contextRoom = 3;

    Column& add(std::string key, Message title, Phrase::Style style, std::uint32_t slot = 0) {
        const auto cell = [corpus = corpus_, concordance = concordance_, index = next_++, style,
                           slot](std::uint32_t hit) {
            const std::uint32_t sentence = concordance->hits[hit].sentence;
            const Span stretch = stretchesOf(*concordance, hit, size32(corpus->sentences[sentence]))[index];
            return Phrase::ofWritten(corpus->written(sentence), stretch, style, slot);
        };
        return table_.add(hits_, std::move(key), std::move(title), holds::text, cell)
            .only({Medium::Window, Medium::File});
    }

    /// Those before a slot, or after the last.
    void addAnchors(std::uint32_t slot) {
        const WrittenWords pattern = concordance_->query.pattern.written();
        Span anchors;
        for (std::uint32_t slotsPassed = 0; slotsPassed <= slot; ++slotsPassed) {
            anchors.begin = slotsPassed == 0 ? 0 : anchors.end + 1;
            anchors.end = anchors.begin;
            while (anchors.end < pattern.size() && !pattern.isOpenSlot(anchors.end)) {
                ++anchors.end;
            }
        }
        add(fmt::format("anchors {}", slot + 1), Message::verbatim(pattern.text(anchors)),
            Phrase::Style::Strong)
            .only(anchors.size() == 0 ? std::vector{Medium::File} : std::vector{Medium::Window, Medium::File})
            .aligned(Column::Alignment::Centred);
    }

    /// A slot is as wide as its fillers tend to be.
    [[nodiscard]] int roomFor(std::uint32_t slot) const {
        constexpr std::size_t mostSampled = 40;
        constexpr int leastRoom = 2;
        constexpr int mostRoom = 6;
        const std::size_t sampled = std::min(hits_->size(), mostSampled);
        std::size_t words = 0;
        for (const std::uint32_t hit : std::span(*hits_).first(sampled)) {
            words += concordance_->fillers(hit)[slot].size();
        }
        return std::clamp(static_cast<int>(std::lround(ratio(words, sampled))) + 1, leastRoom, mostRoom);
    }

    Table& table_;
    Shared<Corpus> corpus_;
    Shared<Concordance> concordance_;
    Rows hits_;
    std::size_t next_ = 0;
};

Cell labelCell(const std::string& label, bool isAmbiguous) {
    Cell cell(label, Phrase(isAmbiguous ? "≈" : "", Phrase::Style::Muted).append(Phrase(label)));
    if (isAmbiguous) {
        cell.tip = Message::tr("≈: the pattern fits this sentence in more than one way. R realigns it.");
    }
    return cell;
}

} // namespace

Table concordanceTable(const Snapshot& project, const Shared<Concordance>& concordance, const Rows& hits,
                       bool hasTags) {
    const Shared<Corpus> corpus = project.corpus;
    const Shared<HitMarks> marks(project.notebook, &project.marks(concordance->query));
    Table table{size32(*hits)};
    table
        .add(hits, "source", Message::tr("Source"), holds::text,
             [=](std::uint32_t hit) {
                 return Cell::muted(citation(*corpus, concordance->hits[hit].sentence));
             })
        .aligned(Column::Alignment::Trailing)
        .aside();
    StretchColumns(table, corpus, concordance, hits).addAll();
    const auto sentenceOf = [=](std::uint32_t row) { return concordance->hits[(*hits)[row]].sentence; };
    addSentenceKeys(table, corpus, sentenceOf, hasTags);
    const auto addFillers = [&](const char* key, std::string (*spell)(const WrittenWords&, Span)) {
        table
            .add(hits, key, {}, holds::list,
                 [=](std::uint32_t hit) {
                     const WrittenWords words = corpus->written(concordance->hits[hit].sentence);
                     std::vector<std::string> fillers;
                     for (const Span filler : concordance->fillers(hit)) {
                         fillers.push_back(spell(words, filler));
                     }
                     return fillers;
                 })
            .only({Medium::Json});
    };
    addFillers("fillers", [](const WrittenWords& words, Span filler) { return join(words.words(filler)); });
    addFillers("written_fillers", [](const WrittenWords& words, Span filler) { return words.text(filler); });
    table.add(hits, "label", Message::tr("Label"), holds::text, [=](std::uint32_t hit) {
        const auto mark = marks->find(concordance->key(hit, *corpus));
        return labelCell(mark == marks->end() ? std::string() : mark->second.label,
                         concordance->hits[hit].isAmbiguous);
    });
    table
        .add(hits, "sentence", Message::tr("Sentence"), holds::text,
             [=](std::uint32_t hit) { return corpus->texts[concordance->hits[hit].sentence]; })
        .only({Medium::File});
    addFieldsColumn(table, corpus, sentenceOf).only({Medium::File});
    table
        .add(hits, "span", {}, holds::list,
             [=](std::uint32_t hit) {
                 return std::vector<std::uint64_t>{concordance->hits[hit].words.begin,
                                                   concordance->hits[hit].words.end};
             })
        .only({Medium::Json});
    table
        .add(hits, "ambiguous", {}, holds::flag,
             [=](std::uint32_t hit) { return concordance->hits[hit].isAmbiguous; })
        .only({Medium::Json});
    table.isExcluded = [=](std::uint32_t row) { return concordance->hits[(*hits)[row]].isExcluded; };
    return table;
}

Table slotTable(const Shared<std::vector<SlotFillers>>& slots) {
    Table table{size32(*slots)};
    table.add("slot", Message::tr("Slot"), holds::count, [](std::uint32_t slot) {
        return Cell(real(slot + 1), Phrase().add(slotLabel(slot), Phrase::Style::Slot, slot));
    });
    table.add(slots, "tokens", Message::tr("Tokens"), holds::count, &SlotFillers::tokens)
        .explained(Message::tr("The hits that are not excluded."))
        .stretched(1);
    table
        .add(slots, "types", Message::tr("Types"), holds::count,
             [](const SlotFillers& fillers) { return fillers.types.size(); })
        .explained(Message::tr("The different fillers."))
        .stretched(1);
    table.add(slots, "hapaxes", Message::tr("Hapaxes"), holds::count, &SlotFillers::hapaxes)
        .explained(Message::tr("The fillers that occur once."))
        .stretched(1);
    table.add(slots, "entropy", Message::tr("Entropy"), holds::decimal(2), &SlotFillers::entropyBits)
        .explained(Message::tr("−Σ p log₂ p over the fillers, in bits."))
        .stretched(1);
    table
        .add(slots, "productivity", Message::tr("Productivity"), holds::decimal(3),
             &SlotFillers::productivity)
        .explained(Message::tr("Hapaxes / tokens: the chance that the next filler is a new one."))
        .stretched(1);
    return table;
}

Table collexemeTable(const Shared<EncodedCorpus>& text, const Shared<std::vector<Collexeme>>& collexemes,
                     const CollexemeHeadings& headings) {
    Table table{size32(*collexemes)};
    // JSON has had a filler's words between spaces since the first release.
    const auto addWords = [&](const std::string& key, std::uint32_t slot,
                              std::vector<Symbol> Collexeme::* symbols, std::string Collexeme::* written) {
        table.add(collexemes, key, Message::verbatim(slotLabel(slot)), holds::text, written)
            .only({Medium::Window, Medium::Report, Medium::File})
            .stretched(1);
        table
            .add(collexemes, key, {}, holds::text,
                 [text, symbols](const Collexeme& row) { return join(text->table.spell(row.*symbols)); })
            .only({Medium::Json});
        table.add(collexemes, "written_" + key, {}, holds::text, written).only({Medium::Json});
    };
    addWords("word", headings.slot, &Collexeme::filler, &Collexeme::writtenFiller);
    if (headings.partnerSlot) {
        addWords("partner", *headings.partnerSlot, &Collexeme::partner, &Collexeme::writtenPartner);
    }
    table
        .add(collexemes, "count", Message::tr("Count"), holds::count,
             [](const Collexeme& row) { return row.table.a; })
        .explained(headings.counted);
    table
        .add(collexemes, "expected", Message::tr("Expected"), holds::decimal(2),
             [](const Collexeme& row) { return row.table.expected(); })
        .explained(Message::tr("Row total × column total / all, from the 2×2 table."));
    table
        .add(collexemes, "log_likelihood", Message::verbatim("G²"), holds::decimal(2),
             &Collexeme::logLikelihood)
        .explained(
            Message::tr("Log-likelihood, 2 Σ O ln(O / E). Negative if the count is below expectation."));
    table.add(collexemes, "fisher", Message::tr("Fisher"), holds::decimal(2), &Collexeme::fisher)
        .explained(Message::tr(
            "−log₁₀ p of Fisher's exact test, two-sided; 1.3 is p = 0.05. Negative if the count is below "
            "expectation."));
    table
        .add(collexemes, "table", Message::verbatim("2×2"), holds::list,
             [](const Collexeme& row) {
                 return std::vector{row.table.a, row.table.b, row.table.c, row.table.d};
             })
        .only({Medium::File, Medium::Json});
    return table;
}

Phrase slotInPattern(const Pattern& pattern, std::uint32_t wanted) {
    Phrase phrase;
    std::uint32_t slot = 0;
    for (const PatternElement& element : pattern.elements) {
        if (!element.isSlot()) {
            phrase.add(element.word);
            continue;
        }
        if (slot == wanted) {
            phrase.add(slotLabel(wanted), Phrase::Style::Slot, wanted);
        } else {
            phrase.add("X", Phrase::Style::Muted);
        }
        ++slot;
    }
    return phrase;
}

Table similarSlotTable(const Shared<EncodedCorpus>& text, const Shared<SlotAtlas>& atlas,
                       const Shared<std::vector<SlotAtlas::SimilarSlot>>& slots) {
    using Similar = SlotAtlas::SimilarSlot;
    Table table{size32(*slots)};
    table
        .add(slots, "pattern", Message::tr("Schema"), holds::text,
             [atlas](const Similar& similar) {
                 const SlotAtlas::Slot& other = atlas->slots()[similar.index];
                 return Cell(other.pattern.text(), slotInPattern(other.pattern, other.slot));
             })
        .stretched(1);
    table
        .add(slots, "slot", Message::tr("Slot"), holds::count,
             [atlas](const Similar& similar) { return atlas->slots()[similar.index].slot + 1; })
        .only({Medium::File, Medium::Json});
    table
        .add(slots, "similarity", Message::tr("Similarity"), holds::decimal(2),
             [](const Similar& similar) { return Cell::withBar(similar.similarity, similar.similarity); })
        .explained(Message::tr(
            "The cosine between the slots' heads, each weighted by √count × its positive pointwise mutual "
            "information with the slot. The tree's commonest schemas are compared."));
    table
        .add(slots, "shared", Message::tr("Shared fillers"), holds::list,
             [text](const Similar& similar) {
                 const std::vector<std::string> words = text->table.spell(similar.sharedFillers);
                 return Cell(words, Phrase(join(words, ", ")));
             })
        .stretched(1);
    return table;
}

Table similarSchemaTable(const Shared<std::vector<SlotAtlas::SimilarSchema>>& schemas) {
    using Similar = SlotAtlas::SimilarSchema;
    Table table{size32(*schemas)};
    table
        .add(schemas, "pattern", Message::tr("Schema"), holds::text,
             [](const Similar& similar) { return Cell::ofPattern(similar.pattern); })
        .stretched(2);
    table
        .add(schemas, "similarity", Message::tr("Similarity"), holds::decimal(2),
             [](const Similar& similar) { return Cell::withBar(similar.similarity, similar.similarity); })
        .explained(Message::tr("The mean similarity of each slot to its counterpart."));
    table
        .add(schemas, "counterparts", Message::tr("Counterparts"), holds::list,
             [](const Similar& similar) {
                 std::vector<std::string> pairs;
                 for (std::uint32_t slot = 0; slot < similar.counterparts.size(); ++slot) {
                     if (similar.counterparts[slot] != noIndex) {
                         pairs.push_back(slotLabel(slot) + "→" + slotLabel(similar.counterparts[slot]));
                     }
                 }
                 return pairs;
             })
        .explained(Message::tr("Slots that change places suggest an alternation."))
        .stretched(1);
    return table;
}

} // namespace sukima
