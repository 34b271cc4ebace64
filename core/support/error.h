#pragma once

#include <concepts>
#include <exception>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sukima {

/// An English template with %1…%9 and its arguments, kept apart so that the window can translate it.
class Message {
public:
    Message() = default;

    /// Named so that Qt's `lupdate` collects the template. `text` must be a literal.
    static Message tr(const char* text);
    /// Text that is the same in every language.
    static Message verbatim(std::string_view text);
    /// What text() gave earlier. It is translated if it is a template without arguments.
    static Message recalled(std::string_view english);

    /// Text that `word` makes, given the code of the language that the message is shown in.
    static Message worded(std::function<std::string(const std::string&)> word);

    Message&& arg(std::string_view value) &&;
    /// A message within this one, which is translated with it.
    Message&& arg(Message inner) &&;
    Message&& arg(std::integral auto value) && { return std::move(*this).arg(std::to_string(value)); }

    [[nodiscard]] bool empty() const { return *source_ == '\0' && verbatim_.empty() && !word_; }
    [[nodiscard]] std::string text() const;
    /// `translate` gives a template in another language. Arguments are never scanned for markers.
    [[nodiscard]] std::string text(const std::function<std::string(const char*)>& translate) const;

private:
    const char* source_ = "";
    std::string verbatim_; ///< Stands in place of a template.
    bool isRecalled_ = false;
    std::function<std::string(const std::string&)> word_; ///< So does this.
    std::vector<Message> arguments_;
};

/// Every failure that a user can cause or should hear about.
class Error : public std::exception {
public:
    explicit Error(Message message) : message_(std::move(message)), text_(message_.text()) {}

    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] const char* what() const noexcept override { return text_.c_str(); }

private:
    Message message_;
    std::string text_;
};

std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

} // namespace sukima
