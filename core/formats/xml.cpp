#include "core/formats/xml.h"

#include "core/support/limits.h"

// Expat declares its guard against entities that multiply only under this name.
#define XML_DTD
#include <expat.h>

namespace sukima {
namespace {

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

class XmlParser {
public:
    XmlParser(XmlEncoding encoding, std::string_view fileName, const XmlHandler& handler, Progress& progress)
        : parser_(XML_ParserCreate(encoding == XmlEncoding::Utf8 ? "UTF-8" : nullptr), &XML_ParserFree),
          fileName_(fileName), handler_(handler), progress_(progress) {
        constexpr unsigned harmlessBytes = 1U << 20U;
        XML_Parser parser = parser_.get();
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, limits::entityGrowth);
        XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, harmlessBytes);
        // As if there were a DTD elsewhere, which makes an undefined entity no error.
        XML_UseForeignDTD(parser, XML_TRUE);
        XML_SetUserData(parser, this);
        XML_SetStartElementHandler(parser, &guarded<&XmlParser::start>);
        XML_SetEndElementHandler(parser, &guarded<&XmlParser::end>);
        XML_SetCharacterDataHandler(parser, &guarded<&XmlParser::text>);
        XML_SetSkippedEntityHandler(parser, &guarded<&XmlParser::skipEntity>);
        XML_SetAttlistDeclHandler(parser, &guarded<&XmlParser::declareAttribute>);
        XML_SetEntityDeclHandler(parser, &guarded<&XmlParser::declareEntity>);
    }

    void parse(std::string_view xml) {
        // All at once: in pieces, Expat 2.5 scans a long token again for each piece.
        const XML_Status status =
            XML_Parse(parser_.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (status == XML_STATUS_OK) {
            return;
        }
        const XML_Error error = XML_GetErrorCode(parser_.get());
        if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
            fail(Message::tr("%2, line %3: its entities make the XML more than the limit of %1 times longer.")
                     .arg(limits::entityGrowth));
        }
        fail(Message::tr("%2, line %3: the XML is malformed (%1).").arg(XML_ErrorString(error)));
    }

private:
    /// Exceptions must not pass through the C library, so they wait until it has stopped.
    template <auto Member, typename... Arguments>
    static void guarded(void* self, Arguments... arguments) {
        XmlParser& parser = *static_cast<XmlParser*>(self);
        if (parser.failure_) {
            return;
        }
        try {
            (parser.*Member)(arguments...);
        } catch (...) {
            parser.failure_ = std::current_exception();
            XML_StopParser(parser.parser_.get(), XML_FALSE);
        }
    }

    [[nodiscard]] std::uint32_t line() const {
        return static_cast<std::uint32_t>(XML_GetCurrentLineNumber(parser_.get()));
    }

    [[noreturn]] void fail(Message message) const {
        throw Error(std::move(message).arg(fileName_).arg(line()));
    }

    void start(const char* name, const char** pairs) {
        progress_.check();
        ++depth_;
        // Those that a DTD supplies by default follow the ones that were written.
        const auto written = static_cast<std::size_t>(XML_GetSpecifiedAttributeCount(parser_.get())) / 2;
        checkMarkup(depth_, written, fileName_, line());
        attributes_.clear();
        for (std::size_t index = 0; index < written; ++index) {
            const std::string_view attribute = pairs[2 * index];
            if (!attribute.starts_with("xmlns")) {
                attributes_.push_back({localName(attribute), pairs[2 * index + 1]});
            }
        }
        handler_.onStart({localName(name), attributes_, line()});
    }

    void end(const char* name) {
        --depth_;
        handler_.onEnd(localName(name));
    }

    void text(const char* characters, int size) {
        handler_.onText({characters, static_cast<std::size_t>(size)}, line());
    }

    void skipEntity(const char* name, int isParameter) {
        if (isParameter == 0) {
            handler_.onUnknownEntity(name, line());
        }
    }

    void declareAttribute(const char*, const char*, const char*, const char*, int) { countDeclaration(); }

    void declareEntity(const char*, int, const char*, int, const char*, const char*, const char*,
                       const char*) {
        countDeclaration();
    }

    /// Expat checks each element against every declared attribute, and recurses into nested entities.
    void countDeclaration() {
        ++declarations_;
        if (declarations_ > limits::xmlDeclarations) {
            fail(Message::tr(
                     "%2, line %3: the XML declares more than the limit of %1 entities and attributes.")
                     .arg(limits::xmlDeclarations));
        }
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
    std::string_view fileName_;
    const XmlHandler& handler_;
    Progress& progress_;
    std::vector<XmlAttribute> attributes_;
    std::exception_ptr failure_;
    std::size_t depth_ = 0;
    std::size_t declarations_ = 0;
};

} // namespace

std::string_view XmlElement::operator[](std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &XmlAttribute::name);
    return found == attributes.end() ? std::string_view() : found->value;
}

void checkMarkup(std::size_t depth, std::size_t attributes, std::string_view fileName, std::uint32_t line) {
    if (depth > limits::bracketDepth) {
        throw Error(Message::tr("%2, line %3: elements are nested deeper than the limit of %1.")
                        .arg(limits::bracketDepth)
                        .arg(fileName)
                        .arg(line));
    }
    if (attributes > limits::attributes) {
        throw Error(Message::tr("%2, line %3: an element has more than the limit of %1 attributes.")
                        .arg(limits::attributes)
                        .arg(fileName)
                        .arg(line));
    }
}

void parseXml(std::string_view xml, XmlEncoding encoding, std::string_view fileName,
              const XmlHandler& handler, Progress& progress) {
    XmlParser(encoding, fileName, handler, progress).parse(xml);
}

} // namespace sukima
