#include "ui/model/model_names.h"

#include <QCoreApplication>

namespace sukima {
namespace {

struct ModelNames {
    Q_DECLARE_TR_FUNCTIONS(sukima::ModelNames)
};

} // namespace

QString modelTitle(LanguageModel model) {
    const std::array<QString, languageModelCount> titles{ModelNames::tr("Schemas, normalised"),
                                                         ModelNames::tr("The same without schemas"),
                                                         ModelNames::tr("Schemas mixed with the 5-gram"),
                                                         ModelNames::tr("Kneser-Ney 5-gram"),
                                                         ModelNames::tr("Kneser-Ney 3-gram"),
                                                         ModelNames::tr("Kneser-Ney 2-gram"),
                                                         ModelNames::tr("Add-one bigram"),
                                                         ModelNames::tr("Schemas, published score"),
                                                         ModelNames::tr("The paper's bigram score")};
    return titles[static_cast<std::size_t>(model)];
}

} // namespace sukima
