#include "ui/widgets/language_choice.h"

#include "core/support/ordering.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima {

QComboBox* languageChoice(const char* name, const QString& description, const QString& none,
                          const std::string& current) {
    const auto titleOf = [reader = QLocale().name().toStdString()](const std::string& code) {
        return languageTitle(code, reader);
    };
    std::vector<std::string> codes = commonLanguages();
    if (!current.empty() && !contains(codes, current)) {
        codes.push_back(current);
    }
    std::ranges::sort(codes, {}, [&](const std::string& code) { return sortKey(titleOf(code)); });
    QComboBox* languages = choice(name, description, {none});
    for (const std::string& code : codes) {
        languages->addItem(qt(titleOf(code)), qt(code));
    }
    languages->setCurrentIndex(std::max(0, languages->findData(qt(current))));
    return languages;
}

} // namespace sukima
