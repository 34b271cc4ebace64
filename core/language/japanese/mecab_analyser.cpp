#include "core/language/japanese/mecab_analyser.h"

#include "core/support/error.h"
#include "core/text/unicode.h"

#include <mecab.h>

#include <map>
#include <mutex>

namespace sukima {

struct MecabAnalyser::Engine {
    std::unique_ptr<MeCab::Model> model;
    std::unique_ptr<MeCab::Tagger> tagger;
};

const MecabAnalyser& MecabAnalyser::forDictionary(const std::string& folder) {
    static std::mutex mutex;
    static std::map<std::string, MecabAnalyser> loaded;
    const std::scoped_lock lock(mutex);
    return loaded.try_emplace(folder, folder.empty() ? SUKIMA_MECAB_DICTIONARY : folder).first->second;
}

MecabAnalyser::MecabAnalyser(const std::string& folder) : engine_(std::make_unique<Engine>()) {
    // The dictionary's own settings stand in for the system's, which may name another dictionary.
    std::array<std::string, 5> arguments{"mecab", "-d", folder, "-r", folder + "/dicrc"};
    std::array<char*, 5> pointers{};
    std::ranges::transform(arguments, pointers.begin(),
                           [](std::string& argument) { return argument.data(); });
    engine_->model.reset(MeCab::Model::create(static_cast<int>(pointers.size()), pointers.data()));
    if (!engine_->model) {
        throw Error(Message::tr("There is no MeCab dictionary in “%1”. Japanese text needs one, such as "
                                "IPADIC or UniDic in UTF-8.")
                        .arg(folder));
    }
    const std::string charset = foldCase(engine_->model->dictionary_info()->charset);
    if (charset != "utf-8" && charset != "utf8") {
        throw Error(Message::tr("The MeCab dictionary in “%1” is in %2. Choose one in UTF-8.")
                        .arg(folder)
                        .arg(charset));
    }
    engine_->tagger.reset(engine_->model->createTagger());
}

MecabAnalyser::~MecabAnalyser() = default;

std::vector<Morpheme> MecabAnalyser::analyse(std::string_view sentence, std::span<const Span> wholes) const {
    thread_local const std::unique_ptr<MeCab::Lattice> lattice(MeCab::Lattice::create());
    lattice->set_sentence(sentence.data(), sentence.size());
    for (const Span whole : wholes) {
        // MeCab counts the spaces before a token as part of it, and ends the process at a boundary between
        // them.
        const std::size_t begin = sentence.substr(0, whole.begin).find_last_not_of(" \t\n\v") + 1;
        for (std::size_t at = begin; at <= whole.end; ++at) {
            const bool isEdge = at == begin || at == whole.end;
            lattice->set_boundary_constraint(at, isEdge ? MECAB_TOKEN_BOUNDARY : MECAB_INSIDE_TOKEN);
        }
    }
    if (!engine_->tagger->parse(lattice.get())) {
        throw Error(Message::tr("MeCab could not analyse a sentence: %1").arg(lattice->what()));
    }
    std::vector<Morpheme> morphemes;
    morphemes.reserve(sentence.size() / 4);
    for (const MeCab::Node* node = lattice->bos_node()->next; node->next != nullptr; node = node->next) {
        morphemes.push_back(morphemeFromFeatures({node->surface, node->length}, node->feature, morphemes));
        morphemes.back().features = node->feature;
        morphemes.back().afterSpace = node->rlength > node->length;
    }
    return morphemes;
}

} // namespace sukima
