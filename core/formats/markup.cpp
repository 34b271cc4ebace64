#include "core/formats/markup.h"

#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <gumbo.h>

namespace sukima {
namespace {

constexpr std::string_view markupSpaces = " \t\n\r\f";

bool isAsciiLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

const GumboNode* lastChild(const GumboNode* element) {
    const GumboVector& children = element->v.element.children;
    return static_cast<const GumboNode*>(children.data[children.length - 1]);
}

/// Takes one attribute off the start of `rest`.
XmlAttribute takeAttribute(std::string_view& rest) {
    XmlAttribute attribute{rest.substr(0, rest.find_first_of("= ", 1))};
    rest = trim(rest.substr(attribute.name.size()));
    if (!rest.starts_with('=')) {
        return attribute;
    }
    rest = trim(rest.substr(1));
    const bool isQuoted = rest.starts_with('"') || rest.starts_with('\'');
    const std::size_t begin = isQuoted ? 1 : 0;
    const std::size_t end = std::min(rest.find(isQuoted ? rest.front() : ' ', begin), rest.size());
    attribute.value = rest.substr(begin, end - begin);
    rest = trim(rest.substr(std::min(end + 1, rest.size())));
    return attribute;
}

} // namespace

std::string entityText(std::string_view name) {
    constexpr std::size_t longestName = 32;
    const auto isNameByte = [](char byte) { return isAsciiLetter(byte) || (byte >= '0' && byte <= '9'); };
    if (name.empty() || name.size() > longestName ||
        !std::ranges::all_of(name.substr(name.starts_with('#') ? 1 : 0), isNameByte)) {
        return {};
    }
    // Gumbo has the list of entities, but no other way to ask it. The letter makes sure of a text node.
    const std::string page = "x&" + std::string(name) + ';';
    GumboOutput* parsed = gumbo_parse_with_options(&kGumboDefaultOptions, page.data(), page.size());
    const std::string text = validUtf8(lastChild(lastChild(parsed->root))->v.text.text);
    gumbo_destroy_output(&kGumboDefaultOptions, parsed);
    return text.ends_with(';') && text != "x;" ? std::string() : text.substr(1);
}

std::string withoutEntities(std::string_view text) {
    std::string plain;
    for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
        const std::size_t end = text.find_first_of("&;", at + 1);
        const bool isClosed = end != std::string_view::npos && text[end] == ';';
        const std::string characters = isClosed ? entityText(text.substr(at + 1, end - at - 1)) : "";
        plain.append(text.substr(0, at)).append(characters.empty() ? "&" : characters);
        text.remove_prefix((characters.empty() ? at : end) + 1);
    }
    return plain.append(text);
}

std::string_view shortened(std::string_view value) {
    constexpr std::size_t longest = 200;
    std::size_t end = std::min(value.size(), longest);
    while (end > 0 && !isCharacterStart(value, end)) {
        --end;
    }
    return value.substr(0, end);
}

std::optional<LooseTag> parseLooseTag(std::string_view text) {
    if (text.size() < 3 || text.front() != '<' || text.back() != '>') {
        return std::nullopt;
    }
    std::string_view rest = text.substr(1, text.size() - 2);
    LooseTag tag;
    if (rest.starts_with('!') || rest.starts_with('?')) {
        tag.kind = LooseTag::Kind::Comment;
        return tag;
    }
    if (rest.starts_with('/')) {
        tag.kind = LooseTag::Kind::End;
        rest.remove_prefix(1);
    } else if (rest.ends_with('/')) {
        tag.kind = LooseTag::Kind::Empty;
        rest.remove_suffix(1);
    }
    tag.name = rest.substr(0, rest.find(' '));
    if (tag.name.empty() || !isAsciiLetter(tag.name.front()) ||
        tag.name.find_first_of("<>\t") != std::string_view::npos) {
        return std::nullopt;
    }
    // One past the limit is enough to be refused.
    for (rest = trim(rest.substr(tag.name.size()));
         !rest.empty() && tag.attributes.size() <= limits::attributes;) {
        tag.attributes.push_back(takeAttribute(rest));
    }
    return tag;
}

void OpenElements::open(const XmlElement& element) {
    checkMarkup(elements_.size() + 1, element.attributes.size(), reading_.source.name, element.line);
    elements_.push_back({std::string(element.name), elements_.empty() ? Fields() : elements_.back().fields});
    for (const XmlAttribute& attribute : element.attributes) {
        if (attribute.name == "who") {
            set("speaker", attribute.value.substr(attribute.value.starts_with('#') ? 1 : 0), element.line);
        } else if (!contains(nameList("rend", "rendition", "style", "space", "schemaLocation"),
                             attribute.name)) {
            set(std::string(shortened(element.name)).append(".").append(attribute.name), attribute.value,
                element.line);
        }
    }
}

void OpenElements::close(std::string_view name) {
    const auto found = std::find_if(elements_.rbegin(), elements_.rend(),
                                    [&](const Element& element) { return element.name == name; });
    if (found != elements_.rend()) {
        elements_.erase(std::prev(found.base()), elements_.end());
    }
}

void OpenElements::take(const LooseTag& tag, std::uint32_t line) {
    if (tag.kind == LooseTag::Kind::Start || tag.kind == LooseTag::Kind::End) {
        close(tag.name);
    }
    if (tag.kind == LooseTag::Kind::Start) {
        std::deque<std::string> values;
        std::vector<XmlAttribute> attributes;
        for (const XmlAttribute& attribute : tag.attributes) {
            attributes.push_back({attribute.name, values.emplace_back(withoutEntities(attribute.value))});
        }
        open({tag.name, attributes, line});
    }
}

void OpenElements::set(std::string_view name, std::string_view value, std::uint32_t line) {
    if (elements_.empty()) {
        return;
    }
    Fields& fields = elements_.back().fields;
    fields.set(name, value);
    if (fields.lines().size() > limits::attributeBytes) {
        reading_.fail(
            Message::tr("%2, line %3: the attributes that apply here are longer than the limit of %1 bytes.")
                .arg(limits::attributeBytes),
            line);
    }
}

bool OpenElements::isOpen(std::string_view name) const {
    return std::ranges::find(elements_, name, &Element::name) != elements_.end();
}

Fields OpenElements::fields(std::uint32_t line) {
    Fields fields = elements_.empty() ? Fields() : elements_.back().fields;
    bytesGiven_ += fields.lines().size();
    if (bytesGiven_ > limits::allAttributeBytes) {
        reading_.fail(
            Message::tr("%2, line %3: the sentences' attributes come to more than the limit of %1 MB. "
                        "Divide the file and import the parts.")
                .arg(limits::allAttributeBytes >> 20U),
            line);
    }
    return fields;
}

void FlowingText::add(std::string_view piece, std::uint32_t line) {
    for (const char byte : piece) {
        if (markupSpaces.find(byte) == std::string_view::npos) {
            closeGap(line);
            text_ += byte;
        } else if (byte == '\n') {
            hasLineBreak_ = true;
            ++line;
        } else {
            hasSpace_ = true;
        }
    }
}

void FlowingText::closeGap(std::uint32_t line) {
    if (text_.empty()) {
        firstLine_ = line;
        lastLine_ = line;
    } else if (hasLineBreak_ && !joinsNext_) {
        const std::uint32_t breaks = line > lastLine_ ? line - lastLine_ : 1;
        text_.append(breaks, '\n');
        lastLine_ += breaks;
    } else if (hasSpace_ && !joinsNext_) {
        text_ += ' ';
    }
    hasSpace_ = false;
    hasLineBreak_ = false;
    joinsNext_ = false;
}

void addBrokenLines(std::span<const Line> lines, Passages& passages, const Fields& fields) {
    std::string text;
    std::uint32_t firstLine = 0;
    bool continuesParagraph = false;
    const auto endPassage = [&] {
        if (Passage* passage = passages.add(text, firstLine, fields)) {
            passage->continuesParagraph = continuesParagraph;
            continuesParagraph = true;
        }
        text.clear();
    };
    for (const Line& line : lines) {
        const std::string_view content = trim(line.text);
        const char32_t last = lastCharacter(text);
        const bool followsComma = std::u32string_view(U",、，").find(last) != std::u32string_view::npos;
        if (content.empty() ||
            (!followsComma && (endsSentence(text) || !isLowerCase(firstCharacter(content))))) {
            endPassage();
        }
        if (text.empty()) {
            firstLine = line.number;
        } else if (!isUnspaced(last)) {
            text += ' ';
        }
        text += content;
    }
    endPassage();
}

} // namespace sukima
