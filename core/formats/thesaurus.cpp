#include "core/formats/thesaurus.h"

namespace sukima {

Thesaurus readThesaurus(const Input& input, Progress& progress) {
    enum BunruiColumn : std::uint8_t { WordClass = 3, CategoryNumber = 7, Paragraph = 8, Headword = 12 };
    const Sheet sheet = readSheet(input, {}, progress);
    Thesaurus thesaurus;
    for (std::uint32_t row = 0; row < sheet.rowCount(); ++row) {
        if (sheet.width(row) == 2) {
            thesaurus.emplace_back(sheet.cell(row, 0), sheet.cell(row, 1));
        } else if (sheet.width(row) > Headword && sheet.cell(row, WordClass) == "用") {
            thesaurus.emplace_back(
                sheet.cell(row, Headword),
                std::string(sheet.cell(row, CategoryNumber)).append("-").append(sheet.cell(row, Paragraph)));
        }
    }
    if (thesaurus.empty()) {
        throw Error(
            Message::tr(
                "%1: this is neither the Bunrui Goihyo's CSV nor a table of two columns, word and group.")
                .arg(input.name));
    }
    return thesaurus;
}

} // namespace sukima
