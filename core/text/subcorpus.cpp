#include "core/text/subcorpus.h"

#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Calls visit(sentences, fields) for each run of sentences that have the same source and fields.
template <typename Visit>
void forEachRun(const Corpus& corpus, const Visit& visit) {
    const auto keyOf = [&](std::uint32_t index) {
        return std::pair(corpus.origins[index].source, corpus.origins[index].metadata);
    };
    for (Span run; run.end < corpus.origins.size();) {
        run.begin = run.end;
        while (run.end < corpus.origins.size() && keyOf(run.end) == keyOf(run.begin)) {
            ++run.end;
        }
        std::vector<Field> fields = corpus.fieldsOf(run.begin);
        fields.push_back({"", corpus.source(corpus.origins[run.begin].source).name});
        visit(run, fields);
    }
}

} // namespace

bool fitsWildcards(std::string_view name, std::string_view pattern) {
    const std::vector<std::string_view> parts = splitAt(pattern, '*');
    if (parts.size() == 1 || !name.starts_with(parts.front())) {
        return name == pattern;
    }
    name.remove_prefix(parts.front().size());
    for (const std::string_view part : std::span(parts).subspan(1, parts.size() - 2)) {
        const std::size_t at = name.find(part);
        if (at == std::string_view::npos) {
            return false;
        }
        name.remove_prefix(at + part.size());
    }
    return name.ends_with(parts.back());
}

std::vector<std::uint32_t> sentencesIn(const Corpus& corpus, const Subcorpus& subcorpus) {
    const std::string name = foldCase(trim(subcorpus.field));
    const std::string value = foldCase(trim(subcorpus.value));
    std::vector<std::uint32_t> found;
    forEachRun(corpus, [&](Span run, std::span<const Field> fields) {
        const bool isIn = std::ranges::any_of(fields, [&](const Field& field) {
            return foldCase(field.name) == name && fitsWildcards(foldCase(field.value), value);
        });
        for (std::uint32_t index = run.begin; isIn && index < run.end; ++index) {
            found.push_back(index);
        }
    });
    if (found.empty()) {
        throw Error(name.empty()
                        ? Message::tr("No sentence comes from a source named “%1”.").arg(subcorpus.value)
                        : Message::tr("No sentence has “%1” in a field named “%2”.")
                              .arg(subcorpus.value)
                              .arg(subcorpus.field));
    }
    return found;
}

std::vector<Subcorpus> subcorporaOf(const Corpus& corpus) {
    constexpr std::size_t mostValues = 200;
    std::map<std::string_view, std::map<std::string_view, std::uint32_t>> sizes;
    forEachRun(corpus, [&](Span run, std::span<const Field> fields) {
        for (const Field& field : fields) {
            sizes[field.name][field.value] += run.size();
        }
    });
    std::vector<Subcorpus> all;
    for (const auto& [name, values] : sizes) {
        for (const auto& [value, size] : values) {
            if (size < corpus.sentences.size() && (name.empty() || values.size() <= mostValues)) {
                all.push_back({std::string(name), std::string(value)});
            }
        }
    }
    std::ranges::stable_sort(all, {}, [](const Subcorpus& subcorpus) {
        // Whole numbers go by their size.
        const bool isNumber = subcorpus.value.find_first_not_of("0123456789") == std::string::npos;
        return std::tuple(subcorpus.field.empty(), std::string_view(subcorpus.field),
                          isNumber ? subcorpus.value.size() : SIZE_MAX);
    });
    return all;
}

} // namespace sukima
