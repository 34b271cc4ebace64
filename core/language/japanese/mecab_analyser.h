#pragma once

#include "core/language/japanese/morpheme.h"

#include <memory>

namespace sukima {

/// MeCab with one dictionary. Thread-safe.
class MecabAnalyser {
public:
    /// The analyser for a dictionary folder, or for the built-in default if `folder` is empty. Each
    /// dictionary is loaded once and stays for the life of the process, and so do the lemmas that point into
    /// it.
    static const MecabAnalyser& forDictionary(const std::string& folder);

    explicit MecabAnalyser(const std::string& folder);
    ~MecabAnalyser();
    MecabAnalyser(const MecabAnalyser&) = delete;
    MecabAnalyser& operator=(const MecabAnalyser&) = delete;

    /// The surfaces point into `sentence`. Each byte range in `wholes` becomes one morpheme.
    [[nodiscard]] std::vector<Morpheme> analyse(std::string_view sentence,
                                                std::span<const Span> wholes = {}) const;

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace sukima
