#include "core/language/english/english.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

// Each entry is a lemma and its irregular forms, if it has any.
constexpr std::string_view irregularVerbs =
    "arise arose arisen,awake awoke awoken,bear bore borne,beat beaten,become became,befall befell "
    "befallen,begin began begun,"
    "behold beheld,bend bent,beseech besought,bid bade bidden,bind bound,bite bit bitten,bleed bled,blow "
    "blew blown,"
    "break broke broken,breed bred,bring brought,build built,burn burnt,buy bought,catch caught,choose chose "
    "chosen,"
    "cling clung,come came,creep crept,deal dealt,die dying,dig dug,draw drew drawn,dream dreamt,drink drank "
    "drunk,"
    "drive drove driven,dwell dwelt,eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,find "
    "found,flee fled,"
    "fling flung,fly flew flown,forbear forbore,forbid forbade forbidden,foresee foresaw foreseen,foretell "
    "foretold,"
    "forget forgot forgotten,forgive forgave forgiven,forsake forsook forsaken,freeze froze frozen,get got "
    "gotten,"
    "give gave given,go went gone,grind ground,grow grew grown,hang hung,hear heard,hide hid hidden,hold "
    "held,keep kept,"
    "kneel knelt,know knew known,lay laid,lead led,lean leant,leap leapt,learn learnt,leave left,lend "
    "lent,lie lain lying,"
    "light lit,lose lost,make made,mean meant,meet met,mislead misled,mistake mistook mistaken,misunderstand "
    "misunderstood,"
    "overcome overcame,overhear overheard,overtake overtook overtaken,overthrow overthrew overthrown,partake "
    "partook,pay paid,"
    "rebuild rebuilt,repay repaid,ride rode ridden,ring rang rung,rise rose risen,run ran,say said,see saw "
    "seen,seek sought,"
    "sell sold,send sent,sew sewn,shake shook shaken,shine shone,shoot shot,show shown,shrink shrank "
    "shrunk,sing sang sung,"
    "sink sank sunk,sit sat,slay slew slain,sleep slept,slide slid,sling slung,smell smelt,smite smote "
    "smitten,sow sown,"
    "speak spoke spoken,speed sped,spell spelt,spend spent,spill spilt,spin spun,spit spat,spoil "
    "spoilt,spring sprang sprung,"
    "stand stood,steal stole stolen,stick stuck,sting stung,stride strode,strike struck stricken,string "
    "strung,"
    "strive strove striven,swear swore sworn,sweep swept,swell swollen,swim swam swum,swing swung,take took "
    "taken,"
    "teach taught,tear tore torn,tell told,think thought,throw threw thrown,tie tying,tread trod trodden,"
    "undergo underwent undergone,understand understood,undertake undertook undertaken,undo undid "
    "undone,uphold upheld,"
    "wake woke woken,wear wore worn,weave wove woven,weep wept,win won,wind wound,withdraw withdrew "
    "withdrawn,"
    "withhold withheld,withstand withstood,wring wrung,write wrote written";

constexpr std::string_view irregularNouns =
    "calf calves,child children,crisis crises,criterion criteria,foot feet,gentleman gentlemen,goose "
    "geese,half halves,"
    "knife knives,leaf leaves,life lives,loaf loaves,man men,mouse mice,ox oxen,phenomenon "
    "phenomena,policeman policemen,"
    "self selves,shelf shelves,thief thieves,tooth teeth,wife wives,wolf wolves,woman women,"
    "atlas,bias,canvas,chaos,lens,means,news,series,species";

constexpr std::string_view irregularAdjectives =
    "aged,ashamed,bitter,clever,crooked,dishonest,eager,earnest,elder,eldest,honest,improper,inner,manifest,"
    "modest,naked,outer,proper,"
    "ragged,rugged,sacred,sinister,slender,sober,tender,upper,utter,wicked,wretched";

constexpr std::string_view irregularAuxiliaries = "shall sha shalt,have hath hast,do doth dost";

} // namespace

std::vector<Word> irregularEnglishWords() {
    std::vector<Word> words;
    for (const auto& [entries, tag] : {std::pair(irregularVerbs, PartOfSpeech::Verb),
                                       {irregularNouns, PartOfSpeech::Noun},
                                       {irregularAdjectives, PartOfSpeech::Adjective},
                                       {irregularAuxiliaries, PartOfSpeech::Auxiliary}}) {
        for (const std::string_view entry : splitAt(entries, ',')) {
            const std::vector<std::string_view> forms = splitAtSpaces(entry);
            for (const std::string_view form : forms) {
                words.push_back({std::string(form), std::string(forms.front()), tag});
            }
        }
    }
    return words;
}

} // namespace sukima
