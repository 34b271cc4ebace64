#include "core/support/error.h"

namespace sukima {

Message Message::tr(const char* text) {
    Message message;
    message.source_ = text;
    return message;
}

Message Message::verbatim(std::string_view text) {
    Message message;
    message.verbatim_ = text;
    return message;
}

Message Message::recalled(std::string_view english) {
    Message message = verbatim(english);
    message.isRecalled_ = true;
    return message;
}

Message Message::worded(std::function<std::string(const std::string&)> word) {
    Message message;
    message.word_ = std::move(word);
    return message;
}

Message&& Message::arg(std::string_view value) && {
    return std::move(*this).arg(verbatim(value));
}

Message&& Message::arg(Message inner) && {
    arguments_.push_back(std::move(inner));
    return std::move(*this);
}

std::string Message::text() const {
    return text([](const char* english) { return english; });
}

std::string Message::text(const std::function<std::string(const char*)>& translate) const {
    if (word_) {
        //: The code of the language of this translation.
        return word_(Message::tr("en").text(translate));
    }
    if (*source_ == '\0') {
        return isRecalled_ ? translate(verbatim_.c_str()) : verbatim_;
    }
    const std::string translation = translate(source_);
    std::string result;
    for (std::size_t at = 0; at < translation.size(); ++at) {
        const char next = at + 1 < translation.size() ? translation[at + 1] : '\0';
        const auto index = static_cast<std::size_t>(next - '1');
        if (translation[at] == '%' && next >= '1' && next <= '9' && index < arguments_.size()) {
            result += arguments_[index].text(translate);
            ++at;
        } else {
            result += translation[at];
        }
    }
    return result;
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace sukima
