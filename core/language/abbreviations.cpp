#include "core/language/abbreviations.h"

#include "core/support/names.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <map>
#include <unordered_set>

namespace sukima {
namespace {

class WordSet {
public:
    explicit WordSet(std::string_view spaced) {
        for (const std::string_view word : splitAtSpaces(spaced)) {
            words_.insert(word);
        }
    }
    [[nodiscard]] bool has(std::string_view word) const { return words_.contains(word); }

private:
    std::unordered_set<std::string_view> words_;
};

struct StopWords {
    WordSet leading;
    WordSet counting;
    WordSet other;
    WordSet starters;
};

const StopWords& sharedWords() {
    static const StopWords words{
        WordSet("Dr Prof Mr Mrs Ms Mme Mlle Mt vs cf Cf e.g E.g i.e I.e viz"),
        WordSet("No Nos Nr nr Fig Figs fig Vol Vols vol vols Art art Ch ch Chap chap Sec sec Tab p pp ex Ex"),
        WordSet("St Jr Sr Inc Ltd Co Corp etc ca ibid Ph.D"), WordSet("")};
    return words;
}

const StopWords& wordsOfLanguage(std::string_view language) {
    static const std::map<std::string_view, StopWords> languages{
        {"en",
         {WordSet("Messrs Rev Revd Hon Gen Gov Sen Rep Pres Capt Lt Lieut Col Maj Sgt Cpl Pvt Adm Cmdr Supt "
                  "Fr Ft v "
                  "MR MRS MS DR"),
          WordSet("no Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Eq eq para ext Ext tel Tel Stat"),
          WordSet("Esq Bros Ave Blvd Rd Dept dept Univ Assn al approx est ed eds Ed Eds esp incl lit govt lb "
                  "lbs oz ft "
                  "Jan Feb Aug Sept Oct Nov Dec Calif Fla"),
          WordSet("The A An I He She It We You They This That These Those There Here His Her Its My Our Your "
                  "Their But "
                  "And Or So Yet Then Now Thus In On At As By For From To With After Before If When While "
                  "Since Although "
                  "Because What Who Why How Where However Some Many Most All Each Every No Not Yes Do Did Is "
                  "Are Was "
                  "Were Let Please")}},
        {"de",
         {WordSet("Hr Hrn Fr Frl Dipl Ing med phil z.B bzw vgl Vgl sog ggf evtl inkl exkl bspw geb gest insb "
                  "zzgl "
                  "lat engl franz griech ehem hl Hl gem bzgl"),
          WordSet("Abb Abs Anm Bd Kap Tel Jan Feb Aug Sept Okt Nov Dez"),
          WordSet("usw Str Jh Jhd Mio Mrd Hrsg Aufl Chr Std Min min max ff dt"),
          WordSet("Der Die Das Den Dem Des Ein Eine Einen Einem Einer Er Sie Es Ich Wir Du Ihr Man Dies "
                  "Diese Dieser "
                  "Dieses Sein Seine Ihre Aber Und Doch Dann Danach Dabei Damit Daher Da Dort Hier So Auch "
                  "Im In Am An "
                  "Auf Aus Bei Mit Nach Seit Von Vor Zu Zum Zur Für Als Wenn Was Wer Wie Heute")}},
        {"fr",
         {WordSet("M MM Mmes Mgr Me Pr Ste"), WordSet("janv févr avr juil sept oct nov déc tél"),
          WordSet("av apr bd éd env J.-C"),
          WordSet("Le La Les L Un Une Des Il Ils Elle Elles Je J Nous Vous On Ce C Cet Cette Ces Mais Et "
                  "Puis Dans En "
                  "Pour Si Quand")}},
        {"es",
         {WordSet("Sr Sra Srta Sres Dra Dña Lic Ing Gral Av Avda ej"), WordSet("pág págs núm cap tel"),
          WordSet("Ud Uds Vd Vds EE UU EE.UU aprox Cía"),
          WordSet("El La Los Las Un Una Él Ella Yo Este Esta Esto Pero Y En Por Para Si Cuando No Se")}},
        {"it",
         {WordSet("Sig sig Sigg Dott dott prof Avv avv Ing ing On on es cfr"), WordSet("pag pagg cap tel"),
          WordSet("ecc"),
          WordSet("Il Lo La L I Gli Le Un Una Lui Lei Io Questo Questa Ma E In Per Se Quando Non Si")}},
        {"pt",
         {WordSet("Sr Sra Srta Dra Profa Eng Exmo Exma Av"), WordSet("pág págs cap tel séc"),
          WordSet("Ltda Cia aprox"),
          WordSet("O A Os As Um Uma Ele Ela Eu Este Esta Isso Mas E Em Por Para Se Quando Não")}},
        {"nl",
         {WordSet("dhr Dhr mevr Mevr mw dr drs prof mr ir ing bijv bv zgn resp"), WordSet("blz afb tel"),
          WordSet("enz"), WordSet("De Het Een Hij Zij Ze Ik Wij We Dit Dat Deze Er Maar En In Op Als Toen")}},
        {"ru",
         {WordSet("ул им проф акад тов напр см ср"), WordSet("стр рис табл гл"),
          WordSet("гг вв др пр руб коп тыс млн млрд"),
          WordSet("Он Она Оно Они Я Мы Вы Это Этот Эта Но И А В На По При Если Когда Не")}},
        {"pl",
         {WordSet("dr prof mgr inż ul al np tzw tj tzn m.in św ks zob"), WordSet("str godz ok tel"),
          WordSet("itd itp tys"), WordSet("On Ona Oni Ja My To Ten Ta Ale I A W Na Po Jeśli Gdy Nie")}},
        {"tr",
         {WordSet("Doç Yrd Av Sn örn bkz"), WordSet(""), WordSet("vb Cad Sok Mah yy"),
          WordSet("Bu Şu O Ben Biz Onlar Ama Ve Bir Sonra")}}};
    static const StopWords none{WordSet(""), WordSet(""), WordSet(""), WordSet("")};
    const auto found = languages.find(language.empty() ? "en" : language);
    return found == languages.end() ? none : found->second;
}

bool isCasedLetter(std::string_view text) {
    return characterCount(text) == 1 &&
           (isUpperCase(firstCharacter(text)) || isLowerCase(firstCharacter(text)));
}

} // namespace

Abbreviation abbreviationKind(std::string_view word, std::string_view language) {
    const StopWords& own = wordsOfLanguage(language);
    const StopWords& shared = sharedWords();
    if (own.leading.has(word) || shared.leading.has(word)) {
        return Abbreviation::Leading;
    }
    const bool isStreet = language == "de" && word.ends_with("str");
    if (own.other.has(word) || shared.other.has(word) || isStreet) {
        return Abbreviation::Other;
    }
    if (own.counting.has(word) || shared.counting.has(word)) {
        return Abbreviation::Counting;
    }
    if (isCasedLetter(word)) {
        return Abbreviation::Letter;
    }
    // Four digits are a year.
    constexpr std::size_t longestOrdinal = 3;
    if (!word.empty() && word.size() <= longestOrdinal && hasOrdinalStops(language) &&
        (word.find_first_not_of("0123456789") == std::string_view::npos ||
         word.find_first_not_of("IVX") == std::string_view::npos)) {
        return Abbreviation::Ordinal;
    }
    const bool isDotted =
        word.find('.') != std::string_view::npos && std::ranges::all_of(splitAt(word, '.'), isCasedLetter);
    return isDotted ? Abbreviation::Other : Abbreviation::None;
}

bool hasOrdinalStops(std::string_view language) {
    return contains(nameList("de", "da", "no", "nb", "nn", "is", "fi", "et", "lv", "cs", "sk", "pl", "hu",
                             "sl", "hr", "sr", "bs", "tr"),
                    language);
}

bool startsWithCommonWord(std::string_view text, std::string_view language) {
    const std::size_t end = skipWhile(text, 0, isLetterOrDigit);
    const bool isInitial = text.substr(end).starts_with('.') && isCasedLetter(text.substr(0, end));
    return !isInitial && wordsOfLanguage(language).starters.has(text.substr(0, end));
}

} // namespace sukima
