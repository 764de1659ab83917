#pragma once

#include <vector>

#include "i18n/words.hpp"

namespace fifteen {

/// What a control or a line says: a message, or text that is already in the player's language. Like a string_view, it
/// does not own the text.
class Label {
public:
    Label() = default;
    Label(Message<> message) : message_(message) {}
    Label(std::string_view text) : text_(text) {}
    Label(const std::string& text) : text_(text) {}
    Label(const char* text) : text_(text) {}

    [[nodiscard]] std::string_view in(const Words& words) const {
        return message_ ? words.language().translate(message_->context, message_->english) : text_;
    }

private:
    std::optional<Message<>> message_;
    std::string_view text_;
};

using Labels = std::vector<Label>;

[[nodiscard]] inline Labels labels_of(std::span<const std::string> texts) { return {texts.begin(), texts.end()}; }

}  // namespace fifteen
