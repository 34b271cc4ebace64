#include "core/formats/reading.h"
#include "core/formats/sheet.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"

#include <expat.h>
#include <zip.h>

#include <map>

namespace sukima {
namespace {

/// Names come without their namespace prefixes.
struct XmlHandler {
    using Attribute = std::function<std::string_view(std::string_view)>;
    std::function<void(std::string_view, const Attribute&)> onStart;
    std::function<void(std::string_view)> onEnd = [](std::string_view) {};
    std::function<void(std::string_view)> onText = [](std::string_view) {};
};

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

class Workbook {
public:
    Workbook(std::string_view bytes, std::string name, Progress& progress)
        : name_(std::move(name)), progress_(progress) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_source_free(source);
            failDamaged();
        }
    }

    [[noreturn]] void failDamaged() const {
        throw Error(Message::tr("%1: this is not an Excel workbook, or it is damaged. If it is a Word "
                                "document, save it as plain text first.")
                        .arg(name_));
    }

    /// Streams one part through the handler; false if the archive lacks it.
    bool parse(const std::string& part, const XmlHandler& handler) {
        zip_stat_t stated{};
        if (zip_stat(archive_.get(), part.c_str(), 0, &stated) != 0) {
            return false;
        }
        checkUnpacked(unpacked_ + std::min<std::uint64_t>(stated.size, UINT32_MAX));
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(archive_.get(), part.c_str(), 0), &zip_fclose);
        const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                                  &XML_ParserFree);
        Session session{handler, parser.get()};
        listen(session);
        std::string piece(1U << 16U, '\0');
        for (zip_int64_t size = 1; size > 0;) {
            progress_.check();
            size = file ? zip_fread(file.get(), piece.data(), piece.size()) : -1;
            const bool isSound = size >= 0 && XML_Parse(parser.get(), piece.data(), static_cast<int>(size),
                                                        size == 0 ? 1 : 0) == XML_STATUS_OK;
            if (session.failure) {
                std::rethrow_exception(session.failure);
            }
            if (!isSound) {
                failDamaged();
            }
            checkUnpacked(unpacked_ += static_cast<std::uint64_t>(size));
        }
        return true;
    }

private:
    /// Exceptions must not pass through the C library, so they wait here.
    struct Session {
        const XmlHandler& handler;
        XML_Parser parser;
        std::exception_ptr failure;
        std::uint32_t depth = 0;

        template <typename Call>
        static void guard(void* self, const Call& call) {
            Session& session = *static_cast<Session*>(self);
            try {
                if (!session.failure) {
                    call(session);
                }
            } catch (...) {
                session.failure = std::current_exception();
            }
            if (session.failure || session.depth > limits::bracketDepth) {
                XML_StopParser(session.parser, 0);
            }
        }
    };

    static void listen(Session& listener) {
        XML_SetUserData(listener.parser, &listener);
        XML_SetStartElementHandler(
            listener.parser, [](void* self, const char* name, const char** attributes) {
                Session::guard(self, [&](Session& session) {
                    ++session.depth;
                    session.handler.onStart(localName(name), [attributes](std::string_view wanted) {
                        const char** pair = attributes;
                        while (*pair != nullptr && localName(*pair) != wanted) {
                            pair += 2;
                        }
                        return *pair == nullptr ? std::string_view() : std::string_view(pair[1]);
                    });
                });
            });
        XML_SetEndElementHandler(listener.parser, [](void* self, const char* name) {
            Session::guard(self, [&](Session& session) {
                --session.depth;
                session.handler.onEnd(localName(name));
            });
        });
        XML_SetCharacterDataHandler(listener.parser, [](void* self, const char* text, int size) {
            Session::guard(self, [&](Session& session) {
                session.handler.onText({text, static_cast<std::size_t>(size)});
            });
        });
        // No workbook has a DTD, and its entities could expand without end.
        XML_SetStartDoctypeDeclHandler(listener.parser,
                                       [](void* self, const char*, const char*, const char*, int) {
                                           XML_StopParser(static_cast<Session*>(self)->parser, 0);
                                       });
    }

    void checkUnpacked(std::uint64_t size) const {
        if (size > limits::unpackedSpreadsheetBytes) {
            throw Error(
                Message::tr("%1: the workbook unpacks to more than the limit of %2 MB. Save it as CSV.")
                    .arg(name_)
                    .arg(limits::unpackedSpreadsheetBytes >> 20U));
        }
    }

    std::string name_;
    Progress& progress_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, &zip_discard};
    std::uint64_t unpacked_ = 0;
};

/// Gathers a string's text, without the furigana that Japanese Excel stores beside it.
class TextCollector {
public:
    void start(std::string_view element) {
        isFurigana_ = isFurigana_ || element == "rPh";
        isText_ = element == "t" || element == "v";
    }
    void end(std::string_view element) {
        isFurigana_ = isFurigana_ && element != "rPh";
        isText_ = false;
    }
    void add(std::string_view text) { text_ += isText_ && !isFurigana_ ? text : ""; }

    std::string take() {
        // Excel's way to write a carriage return.
        constexpr std::string_view carriageReturn = "_x000D_";
        for (std::size_t at = text_.find(carriageReturn); at != std::string::npos;
             at = text_.find(carriageReturn, at)) {
            text_.replace(at, carriageReturn.size(), carriageReturn.size(), ' ');
        }
        return cleanText(std::exchange(text_, {}));
    }

private:
    std::string text_;
    bool isText_ = false;
    bool isFurigana_ = false;
};

Jagged<char> sharedStrings(Workbook& workbook) {
    Jagged<char> strings;
    TextCollector collector;
    workbook.parse("xl/sharedStrings.xml",
                   {[&](std::string_view element, const auto&) { collector.start(element); },
                    [&](std::string_view element) {
                        collector.end(element);
                        if (element == "si") {
                            strings.addRow(collector.take());
                        }
                    },
                    [&](std::string_view text) { collector.add(text); }});
    return strings;
}

/// "C7" is column 2.
std::uint32_t columnOf(std::string_view reference) {
    std::uint32_t column = 0;
    for (const char letter :
         reference.substr(0, std::min<std::size_t>(3, reference.find_first_of("0123456789")))) {
        column = column * 26 + static_cast<std::uint32_t>(letter & 0x1F);
    }
    return std::max(column, 1U) - 1;
}

Sheet readWorksheet(Workbook& workbook, const std::string& part, const Jagged<char>& strings,
                    const std::string& name) {
    Sheet sheet(name);
    TextCollector collector;
    std::uint32_t row = 0;
    std::uint32_t filled = 0;
    std::uint32_t column = 0;
    bool isShared = false;
    const auto onStart = [&](std::string_view element, const XmlHandler::Attribute& attribute) {
        collector.start(element);
        if (element == "row") {
            row = wholeNumber(attribute("r")).value_or(row + 1);
            filled = column = 0;
        } else if (element == "c") {
            column = std::max(column, columnOf(attribute("r")));
            isShared = attribute("t") == "s";
        }
    };
    const auto onEnd = [&](std::string_view element) {
        collector.end(element);
        if (element == "row") {
            sheet.endRow(row);
        }
        if (element != "c") {
            return;
        }
        const std::string value = collector.take();
        const std::uint32_t index = wholeNumber(value).value_or(noIndex);
        if (isShared && !value.empty() && index >= strings.size()) {
            workbook.failDamaged();
        }
        if (!value.empty()) {
            for (; filled < std::min(column, limits::tableColumns); ++filled) {
                sheet.addCell("");
            }
            sheet.addCell(isShared ? std::string_view(strings[index].data(), strings[index].size()) : value);
            ++filled;
        }
        ++column;
    };
    workbook.parse(part, {onStart, onEnd, [&](std::string_view text) { collector.add(text); }});
    return sheet;
}

} // namespace

bool isZipArchive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

Sheet readXlsx(std::string_view bytes, const std::string& name, Progress& progress) {
    Workbook workbook(bytes, name, progress);
    std::vector<std::pair<std::string, std::string>> sheets;
    std::map<std::string, std::string> parts;
    const bool isWorkbook =
        workbook.parse("xl/workbook.xml",
                       {[&](std::string_view element, const XmlHandler::Attribute& attribute) {
                           if (element == "sheet") {
                               sheets.emplace_back(attribute("name"), attribute("id"));
                           }
                       }}) &&
        workbook.parse("xl/_rels/workbook.xml.rels",
                       {[&](std::string_view, const XmlHandler::Attribute& attribute) {
                           const std::string target(attribute("Target"));
                           parts[std::string(attribute("Id"))] =
                               target.starts_with('/') ? target.substr(1) : "xl/" + target;
                       }});
    if (!isWorkbook) {
        workbook.failDamaged();
    }
    const Jagged<char> strings = sharedStrings(workbook);
    Sheet first(name);
    for (const auto& [title, id] : sheets) {
        if (first.rowCount() == 0) {
            first = readWorksheet(workbook, parts[id], strings, name);
        } else {
            first.otherSheets.push_back(title);
        }
    }
    return first;
}

} // namespace sukima
