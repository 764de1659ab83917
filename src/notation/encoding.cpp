#include <uchardet.h>

#include <memory>

#include "notation/source.hpp"
#include "platform/system.hpp"

namespace fifteen::notation {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

std::optional<std::u32string> characters_of(std::string_view bytes) {
    // UTF-8 needs no detection, and uchardet takes some for another encoding: a lone `·` or `é`, or any emoji.
    if (auto text = decode_text(bytes, "UTF-8")) return text;
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string found = uchardet_get_charset(detector.get());
    if (found.starts_with("UTF")) return decode_text(bytes, found);
    // A word or two tells it only whether the letters are Latin: it takes short Russian for Greek.
    const bool latin =
        found == "WINDOWS-1252" || found == "ISO-8859-1" || found == "ISO-8859-2" || found == "ISO-8859-15";
    return decode_text(bytes, latin ? "WINDOWS-1252" : "WINDOWS-1251");
}

constexpr bool is_control(char32_t c) { return c < ' ' || (c >= 0x7F && c < 0xA0); }

/// The usual form of a character; nothing for one that does not show.
std::optional<char32_t> plain_form(char32_t c) {
    if (c < 0x80) return c == '\r' || c == '\f' || c == '\v' ? '\n' : c;
    if (c == 0x85 || c == 0x2028 || c == 0x2029) return '\n';
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) return ' ';
    if (c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x2069) ||
        c == 0x20E3 || c == 0xFE0E || c == 0xFE0F || c == 0xFEFF)
        return std::nullopt;
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return '-';
    if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFF01 + '!';
    if (is_one_of(c, U"‘’")) return '\'';
    if (is_one_of(c, U"“”„«»")) return '"';
    if (is_one_of(c, U"│┃║┆┇┊┋¦")) return '|';
    if (c == U'、') return ',';
    if (const auto digit = Chars(U"⁰¹²³⁴⁵⁶⁷⁸⁹").find(c); digit != Chars::npos) return '0' + digit;
    return c;
}

}  // namespace

Read<std::u32string> decode_chars(std::string_view bytes) {
    if (bytes.size() > max_input_bytes) return ReadError{.fault = Fault::InputTooLarge};
    auto text = characters_of(bytes);
    if (!text) return ReadError{.fault = Fault::NotText};
    // Without their zeros, UTF-16 and UTF-32 that have no byte order mark read as ASCII.
    std::erase(*text, 0);
    // DOS ends a file with Ctrl-Z.
    while (text->ends_with(0x1A)) text->pop_back();
    std::u32string plain;
    for (Chars rest = *text; !rest.empty(); rest.remove_prefix(1)) {
        if (rest[0] == '\r' && (rest.starts_with(U"\r\n") || rest.starts_with(U"\r\r\n"))) continue;
        if (rest[0] == 0x1B && rest.starts_with(U"\x1B["))  // a terminal's colour code
            rest.remove_prefix(std::min(rest.find_first_not_of(U"0123456789;", 2), rest.size() - 1));
        else if (const auto c = plain_form(rest[0]))
            plain += *c;
    }
    const auto binary = [](char32_t c) { return is_control(c) && c != '\n' && c != '\t'; };
    if (std::ranges::any_of(plain, binary)) return ReadError{.fault = Fault::NotText};
    return plain;
}

std::string to_utf8(Chars text) { return encode_utf8(text); }

Read<std::string> decode(std::string_view bytes) {
    const auto text = decode_chars(bytes);
    return text ? Read<std::string>(to_utf8(*text)) : text.error();
}

std::string printable(std::string_view bytes) {
    std::u32string text = characters_of(bytes).value_or(std::u32string{replacement_character});
    std::ranges::replace_if(text, is_control, replacement_character);
    return to_utf8(text);
}

}  // namespace fifteen::notation
