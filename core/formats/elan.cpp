#include "core/formats/markup.h"
#include "core/formats/readers.h"
#include "core/formats/times.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <set>

namespace sukima {
namespace {

struct Annotation {
    std::string value;
    std::uint32_t tier = 0;
    std::uint32_t line = 0;
    TimeSpan times;
    /// The annotation on the time line that it describes, however indirectly; itself if it is on the line.
    std::uint32_t anchor = noIndex;
    std::string reference;
};

struct Tier {
    std::string id;
    std::string parent;
    std::string participant;
    std::string type;
    Span annotations;

    /// Without the speaker, whom "tx@Ann" names.
    [[nodiscard]] std::string_view name() const { return shortened(id).substr(0, id.find('@', 1)); }
};

struct ElanFile {
    std::vector<Tier> tiers;
    std::vector<Annotation> annotations;
    std::set<std::string> typesWithVocabulary;
};

class ElanListener {
public:
    explicit ElanListener(const Reading& reading) : reading_(reading) {}

    void start(const XmlElement& element) {
        isValue_ = element.name == "ANNOTATION_VALUE" && !file_.annotations.empty();
        if (element.name == "TIME_SLOT") {
            slots_[std::string(element["TIME_SLOT_ID"])] = wholeNumber(element["TIME_VALUE"]);
        } else if (element.name == "TIER") {
            startTier(element);
        } else if (element.name == "LINGUISTIC_TYPE" && !element["CONTROLLED_VOCABULARY_REF"].empty()) {
            file_.typesWithVocabulary.emplace(element["LINGUISTIC_TYPE_ID"]);
        } else if (!file_.tiers.empty() &&
                   (element.name == "ALIGNABLE_ANNOTATION" || element.name == "REF_ANNOTATION")) {
            ids_.emplace(element["ANNOTATION_ID"], size32(file_.annotations));
            file_.annotations.push_back({.tier = size32(file_.tiers) - 1,
                                         .line = element.line,
                                         .times = {slots_[std::string(element["TIME_SLOT_REF1"])],
                                                   slots_[std::string(element["TIME_SLOT_REF2"])]},
                                         .reference = std::string(element["ANNOTATION_REF"])});
            file_.tiers.back().annotations.end = size32(file_.annotations);
        }
    }

    void end(std::string_view) { isValue_ = false; }

    void text(std::string_view text, std::uint32_t) {
        if (isValue_) {
            file_.annotations.back().value += text;
        }
    }

    ElanFile take() {
        for (std::uint32_t index = 0; index < file_.annotations.size(); ++index) {
            findAnchor(index);
        }
        return std::move(file_);
    }

private:
    void startTier(const XmlElement& element) {
        if (file_.tiers.size() == limits::tableColumns) {
            reading_.fail(Message::tr("%2, line %3: the file has more than the limit of %1 tiers.")
                              .arg(limits::tableColumns),
                          element.line);
        }
        const std::uint32_t first = size32(file_.annotations);
        file_.tiers.push_back({std::string(element["TIER_ID"]),
                               std::string(element["PARENT_REF"]),
                               std::string(shortened(element["PARTICIPANT"])),
                               std::string(element["LINGUISTIC_TYPE_REF"]),
                               {first, first}});
    }

    /// Each annotation on the way is marked at once, so that a circle of references ends too.
    void findAnchor(std::uint32_t index) {
        std::vector<std::uint32_t> path;
        while (file_.annotations[index].anchor == noIndex) {
            Annotation& annotation = file_.annotations[index];
            annotation.anchor = index;
            path.push_back(index);
            if (const auto parent = ids_.find(annotation.reference);
                !annotation.reference.empty() && parent != ids_.end()) {
                index = parent->second;
            }
        }
        const std::uint32_t anchor = file_.annotations[index].anchor;
        for (const std::uint32_t step : path) {
            file_.annotations[step].anchor = anchor;
        }
    }

    const Reading& reading_;
    ElanFile file_;
    std::map<std::string, std::optional<std::uint32_t>> slots_;
    std::map<std::string, std::uint32_t> ids_;
    bool isValue_ = false;
};

/// Whether a tier's name or vocabulary shows that it describes the speech.
bool isCommentary(const Tier& tier, const ElanFile& file) {
    const std::string name = foldCase(tier.name());
    const auto isInName = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    return file.typesWithVocabulary.contains(tier.type) || contains(nameList("ft", "nt", "ge", "ps"), name) ||
           std::ranges::any_of(
               nameList("comment", "note", "transl", "gloss", "gesture", "gaze", "コメント", "訳"), isInName);
}

/// Whether a tier only numbers the utterances, as in "story.001", or just marks their times.
bool holdsReferences(const Tier& tier, const ElanFile& file) {
    return std::ranges::all_of(slice(file.annotations, tier.annotations), [](const Annotation& annotation) {
        const std::string_view value = trim(annotation.value);
        return value.empty() || (!contains(value, ' ') && isDigit(lastCharacter(value)));
    });
}

/// The independent tiers, each replaced by its first dependent tier if it holds no speech itself.
std::vector<bool> likeliestSpeechTiers(const ElanFile& file) {
    std::vector<bool> couldBeSpeech;
    for (const Tier& tier : file.tiers) {
        couldBeSpeech.push_back(!isCommentary(tier, file) && !holdsReferences(tier, file));
    }
    std::vector<bool> isSpeech(file.tiers.size());
    for (std::size_t index = 0; index < file.tiers.size(); ++index) {
        const Tier& tier = file.tiers[index];
        if (!tier.parent.empty() || isCommentary(tier, file)) {
            continue;
        }
        isSpeech[index] = couldBeSpeech[index];
        for (std::size_t child = 0; !couldBeSpeech[index] && child < file.tiers.size(); ++child) {
            if (file.tiers[child].parent == tier.id && couldBeSpeech[child]) {
                isSpeech[child] = true;
                break;
            }
        }
    }
    return isSpeech;
}

std::vector<bool> chosenSpeechTiers(const ElanFile& file, const std::string& choice, const Reading& reading) {
    std::vector<bool> isSpeech;
    std::vector<std::string> ids;
    for (const Tier& tier : file.tiers) {
        isSpeech.push_back(tier.id == choice || tier.name() == choice);
        ids.push_back(tier.id);
    }
    if (!contains(isSpeech, true)) {
        throw Error(Message::tr("%1: there is no tier “%2”. The tiers are: %3.")
                        .arg(reading.source.name)
                        .arg(choice)
                        .arg(join(ids, ", ")));
    }
    return isSpeech;
}

/// The tiers stand for columns, so that the user can assign them in the same way.
std::vector<bool> speechTiers(const ElanFile& file, const ImportOptions& options, Reading& reading) {
    std::vector<bool> isSpeech = options.textColumn.empty()
                                     ? likeliestSpeechTiers(file)
                                     : chosenSpeechTiers(file, options.textColumn, reading);
    for (std::size_t index = 0; index < file.tiers.size(); ++index) {
        if (!options.columns.empty()) {
            isSpeech[index] = index < options.columns.size() && options.columns[index] == ColumnRole::Text;
        }
        reading.columnNames.push_back(file.tiers[index].id);
        reading.columnRoles.push_back(isSpeech[index] ? ColumnRole::Text : ColumnRole::Other);
    }
    return isSpeech;
}

/// All that is said about one stretch of time.
struct Moment {
    std::map<std::uint32_t, std::string> values; ///< By tier; those of a subdivided tier are joined.
    std::uint32_t speechTier = noIndex;
    std::uint32_t line = 0;
    TimeSpan times;
};

std::vector<Moment> momentsOf(const ElanFile& file, const std::vector<bool>& isSpeech) {
    std::map<std::uint32_t, Moment> byAnchor;
    for (const Annotation& annotation : file.annotations) {
        if (trim(annotation.value).empty()) {
            continue;
        }
        Moment& moment = byAnchor[annotation.anchor];
        std::string& value = moment.values[annotation.tier];
        value.append(value.empty() ? "" : " ").append(trim(annotation.value));
        moment.times = file.annotations[annotation.anchor].times;
        if (moment.speechTier == noIndex) {
            moment.speechTier = isSpeech[annotation.tier] ? annotation.tier : noIndex;
            moment.line = annotation.line;
        }
    }
    std::vector<Moment> moments;
    for (auto& [anchor, moment] : byAnchor) {
        moments.push_back(std::move(moment));
    }
    std::ranges::stable_sort(moments, {},
                             [](const Moment& moment) { return moment.times.start.value_or(noIndex); });
    return moments;
}

std::string_view speakerOf(const Tier& tier) {
    const std::size_t at = tier.id.find('@');
    if (!tier.participant.empty()) {
        return tier.participant;
    }
    return shortened(std::string_view(tier.id).substr(at == std::string::npos ? 0 : at + 1));
}

} // namespace

void readElan(std::string_view text, const ImportOptions& options, Reading& reading, Progress& progress) {
    ElanListener listener(reading);
    parseXml(text, XmlEncoding::Utf8, reading.source.name, handlerFor(listener), progress);
    const ElanFile file = listener.take();
    const std::vector<bool> isSpeech = speechTiers(file, options, reading);
    Passages passages;
    for (const Moment& moment : momentsOf(file, isSpeech)) {
        progress.check();
        Fields fields;
        if (moment.speechTier == noIndex) {
            for (const auto& [tier, value] : moment.values) {
                fields.set(file.tiers[tier].name(), value);
            }
            reading.putAside(moment.line, Message::tr("An annotation outside the tiers of speech"),
                             fields.lines());
            continue;
        }
        fields.set("speaker", speakerOf(file.tiers[moment.speechTier]));
        setTimes(fields, moment.times);
        for (const auto& [tier, value] : moment.values) {
            if (tier != moment.speechTier) {
                fields.set(file.tiers[tier].name(), value);
            }
        }
        // Kept whole, since its times and its translation are those of all of it.
        passages.add(moment.values.at(moment.speechTier), moment.line, fields)->isOneSentence = true;
    }
    readPassages(passages.all(), options, reading, progress);
}

} // namespace sukima
