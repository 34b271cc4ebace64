#include "core/syntax/analyser.h"

#include "core/text/unicode.h"

namespace sukima {
namespace {

/// The number changes with the layout, and with the meaning of any clue.
constexpr std::string_view analyserHeading = "Sukima analyser 2\n";
constexpr double notCompared = -1;

std::optional<double> readShare(BlobReader& blob) {
    const double share = blob.exactReal();
    requireIntact(share <= 1);
    return share < 0 ? std::nullopt : std::optional(share);
}

} // namespace

std::string Analyser::bytes() const {
    BlobWriter blob;
    blob.text(language);
    blob.text(credit);
    blob.number(heldOut.sentences);
    blob.number(heldOut.units);
    for (const double share : {heldOut.tags.value_or(notCompared), heldOut.lemmas.value_or(notCompared),
                               heldOut.heads, heldOut.labelled}) {
        blob.exactReal(share);
    }
    parser.save(blob);
    lemmatiser.save(blob);
    boundaries.save(blob);
    cases.save(blob);
    saveCompany(company, blob);
    const std::string content = blob.take();
    BlobWriter checksum;
    checksum.number(hashText(content));
    return std::string(analyserHeading) + checksum.take() + content;
}

Analyser Analyser::fromBytes(std::string_view bytes) {
    requireIntact(bytes.starts_with(analyserHeading));
    BlobReader blob(bytes.substr(analyserHeading.size()));
    const std::uint64_t checksum = blob.number();
    requireIntact(checksum == hashText(bytes.substr(bytes.size() - blob.bytesLeft())));
    Analyser analyser{std::string(blob.text()),
                      std::string(blob.text()),
                      {blob.below(UINT32_MAX), blob.below(UINT32_MAX), readShare(blob), readShare(blob),
                       readShare(blob).value_or(0), readShare(blob).value_or(0)},
                      DependencyParser::load(blob),
                      Lemmatiser(blob),
                      Classifier(blob),
                      Classifier(blob),
                      loadCompany(blob)};
    requireIntact(blob.bytesLeft() == 0 && isValidUtf8(analyser.language) && isValidUtf8(analyser.credit));
    return analyser;
}

} // namespace sukima
