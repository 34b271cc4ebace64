#include "core/formats/html_tree.h"

#include "core/formats/xml.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"

#define BOOST_CHRONO_HEADER_ONLY
#include <boost/chrono/thread_clock.hpp>

#include <csetjmp>

namespace sukima {
namespace {

bool isVoidElement(GumboTag tag) {
    return contains(std::array{GUMBO_TAG_AREA, GUMBO_TAG_BASE, GUMBO_TAG_BASEFONT, GUMBO_TAG_BR,
                               GUMBO_TAG_COL, GUMBO_TAG_EMBED, GUMBO_TAG_FRAME, GUMBO_TAG_HR, GUMBO_TAG_IMG,
                               GUMBO_TAG_INPUT, GUMBO_TAG_LINK, GUMBO_TAG_META, GUMBO_TAG_PARAM,
                               GUMBO_TAG_SOURCE, GUMBO_TAG_TRACK, GUMBO_TAG_WBR},
                    tag);
}

/// Those that pages nest, and that need their end tags.
bool isContainer(GumboTag tag) {
    return contains(std::array{GUMBO_TAG_DIV, GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE, GUMBO_TAG_BLOCKQUOTE,
                               GUMBO_TAG_TABLE, GUMBO_TAG_UL, GUMBO_TAG_OL, GUMBO_TAG_DL},
                    tag);
}

struct HtmlTag {
    std::string_view text; ///< From < to >.
    std::string_view name;
    std::size_t attributes = 0;
};

/// `html` starts with the tag.
HtmlTag scanTag(std::string_view html) {
    constexpr std::string_view gaps = " \t\n\f\r/";
    const std::size_t nameStart = html.starts_with("</") ? 2 : 1;
    std::size_t at = std::min(html.find_first_of(" \t\n\f\r/>", nameStart), html.size());
    HtmlTag tag{{}, html.substr(nameStart, at - nameStart)};
    bool followsGap = true;
    bool followsEquals = false;
    for (; at < html.size() && html[at] != '>'; ++at) {
        const char byte = html[at];
        if (contains(gaps, byte)) {
            followsGap = true;
            continue;
        }
        const bool opensValue = followsEquals && (byte == '"' || byte == '\'');
        tag.attributes += followsGap && !followsEquals && byte != '=' ? 1 : 0;
        if (opensValue) {
            at = std::min(html.find(byte, at + 1), html.size() - 1);
        }
        followsGap = opensValue;
        followsEquals = byte == '=';
    }
    tag.text = html.substr(0, at + 1);
    return tag;
}

/// The length of what `html` starts with, if tags count for nothing in it; otherwise 0.
std::size_t rawLength(std::string_view html) {
    static constexpr auto stretches = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"<!--", "-->"}, {"<script", "</script"}, {"<SCRIPT", "</SCRIPT"}, {"<style", "</style"}});
    for (const auto& [opening, closing] : stretches) {
        if (html.starts_with(opening) && (opening == "<!--" || !scanTag(html).text.ends_with("/>"))) {
            return std::min(html.find(closing, 1), html.size());
        }
    }
    return 0;
}

/// Gumbo 0.10 aborts the program on some mixtures of tables with SVG, MathML or templates. So their tags,
/// wherever they stand, get the names of ordinary elements that are shown or hidden in the same way.
std::string withOrdinaryElements(std::string_view html) {
    static constexpr auto names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"svg", "object"},
                                                                      {"math", "span"},
                                                                      {"annotation", "object"},
                                                                      {"template", "object"},
                                                                      {"form", "div"},
                                                                      {"isindex", "input"}});
    constexpr std::size_t longestName = 10;
    std::string renamed;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<')) {
        const std::size_t nameStart = at + (html.substr(at).starts_with("</") ? 2 : 1);
        renamed += html.substr(0, nameStart);
        html.remove_prefix(nameStart);
        std::string name(html.substr(0, longestName + 1));
        name.resize(std::min(name.find_first_of(" \t\n\f\r/>"), name.size()));
        std::ranges::transform(name, name.begin(), [](char byte) {
            return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        });
        const auto found =
            std::ranges::find_if(names, [&](const auto& entry) { return entry.first == name; });
        if (found != names.end()) {
            renamed += found->second;
            html.remove_prefix(name.size());
        }
    }
    return renamed.append(html);
}

/// Refuses at once what is plainly past the limits. XHTML's <script/> and <div/> get end tags, without which
/// they would hold the rest of the page.
std::string preparedHtml(std::string_view html, std::string_view fileName) {
    std::string prepared;
    std::size_t depth = 0;
    std::uint32_t line = 1;
    while (!html.empty()) {
        const std::size_t raw = rawLength(html);
        const bool isEndTag = html.starts_with("</");
        const std::size_t nameStart = isEndTag ? 2 : 1;
        const bool isTag = raw == 0 && html.starts_with('<') && html.size() > nameStart &&
                           std::isalpha(static_cast<unsigned char>(html[nameStart])) != 0;
        std::string_view piece = html.substr(0, raw > 0 ? raw : html.find('<', 1));
        if (isTag) {
            const HtmlTag tag = scanTag(html);
            const GumboTag kind = gumbo_tagn_enum(tag.name.data(), static_cast<unsigned>(tag.name.size()));
            piece = tag.text;
            // An unquoted address may end in a slash.
            const bool isEmpty =
                !isEndTag && !isVoidElement(kind) && piece.ends_with("/>") &&
                (tag.attributes == 0 || contains(std::string_view("\"' "), piece[piece.size() - 3]));
            if (isEmpty) {
                prepared.append(piece.substr(0, piece.size() - 2)).append("></").append(tag.name).append(">");
            } else {
                prepared += piece;
            }
            if (isContainer(kind) && !isEmpty) {
                depth = isEndTag ? std::max<std::size_t>(depth, 1) - 1 : depth + 1;
            }
            checkMarkup(depth, tag.attributes, fileName, line);
        } else {
            prepared += piece;
        }
        line += static_cast<std::uint32_t>(std::ranges::count(piece, '\n'));
        html.remove_prefix(piece.size());
    }
    return prepared;
}

/// Gumbo's allocator, and so the one place where its work can be watched and stopped. Ordinary pages need a
/// small part of either allowance.
class WatchedParse {
public:
    WatchedParse(std::pmr::memory_resource& memory, const Progress& progress)
        : memory_(memory), progress_(progress) {}

    /// Null if it was stopped.
    const GumboNode* parse(const std::string& html) {
        constexpr std::size_t baseBytes = 1U << 20U;
        constexpr std::size_t bytesPerByte = 150;
        allowedBytes_ = baseBytes + bytesPerByte * html.size();
        GumboOptions settings = kGumboDefaultOptions;
        settings.allocator = &allocate;
        settings.deallocator = [](void*, void*) {};
        settings.userdata = this;
        settings.max_errors = 0;
        // The jump passes over C frames only, and all their memory goes with `memory_`.
        if (setjmp(exit_) != 0) {
            return nullptr;
        }
        return gumbo_parse_with_options(&settings, html.data(), html.size())->root;
    }

private:
    using Clock = boost::chrono::thread_clock;

    static void* allocate(void* self, std::size_t size) {
        WatchedParse& watched = *static_cast<WatchedParse*>(self);
        void* block = watched.tryToAllocate(size);
        if (block == nullptr) {
            std::longjmp(watched.exit_, 1);
        }
        return block;
    }

    void* tryToAllocate(std::size_t size) noexcept {
        constexpr std::size_t callsBetweenChecks = 256;
        bytes_ += size;
        ++calls_;
        if (bytes_ > allowedBytes_ || (calls_ % callsBetweenChecks == 0 && isOutOfTime())) {
            return nullptr;
        }
        try {
            return memory_.allocate(std::max<std::size_t>(size, 1), alignof(void*));
        } catch (const std::bad_alloc&) {
            return nullptr;
        }
    }

    /// The memory used so far shows how far it has come. The clock counts this thread's own work alone.
    [[nodiscard]] bool isOutOfTime() const {
        constexpr boost::chrono::milliseconds baseTime(500);
        constexpr boost::chrono::nanoseconds timePerByte(200);
        return progress_.isCancelled() ||
               Clock::now() - start_ > baseTime + timePerByte * static_cast<std::int64_t>(bytes_);
    }

    std::pmr::memory_resource& memory_;
    const Progress& progress_;
    Clock::time_point start_ = Clock::now();
    std::jmp_buf exit_{};
    std::size_t allowedBytes_ = 0;
    std::size_t bytes_ = 0;
    std::size_t calls_ = 0;
};

} // namespace

HtmlTree::HtmlTree(std::string_view html, const Reading& reading, Progress& progress) {
    if (html.size() > limits::htmlBytes) {
        throw Error(Message::tr("%1: the page is larger than the limit of %2 MB. Save it as plain text.")
                        .arg(reading.source.name)
                        .arg(limits::htmlBytes >> 20U));
    }
    html_ = preparedHtml(withOrdinaryElements(html), reading.source.name);
    root_ = WatchedParse(memory_, progress).parse(html_);
    progress.check();
    if (root_ == nullptr) {
        throw Error(
            Message::tr("%1: the page leaves too many elements open to be read. Save it as plain text.")
                .arg(reading.source.name));
    }
}

} // namespace sukima
