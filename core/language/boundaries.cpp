#include "core/language/boundaries.h"

#include "core/support/error.h"

#include <unicode/brkiter.h>
#include <unicode/utext.h>

#include <memory>

namespace sukima {

std::vector<std::uint32_t> wordBoundaries(std::string_view text) {
    thread_local std::unique_ptr<icu::BreakIterator> iterator;
    UErrorCode status = U_ZERO_ERROR;
    if (!iterator) {
        iterator.reset(icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    }
    const icu::LocalUTextPointer view(
        utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
    if (U_FAILURE(status) != 0) {
        throw Error(Message::tr("ICU could not divide the text: %1").arg(u_errorName(status)));
    }
    iterator->setText(view.getAlias(), status);
    std::vector<std::uint32_t> ends;
    ends.reserve(text.size() / 2);
    for (std::int32_t end = iterator->next(); end != icu::BreakIterator::DONE; end = iterator->next()) {
        ends.push_back(static_cast<std::uint32_t>(end));
    }
    return ends;
}

} // namespace sukima
