#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr const char* native_utf32 = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

/// Nothing if the bytes are not in that encoding. The result has at most as many units as there are bytes.
template <class Text>
std::optional<Text> convert(std::string_view bytes, const char* from, const char* to) {
    const iconv_t converter = iconv_open(to, from);
    if (std::bit_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter, iconv_close);
    constexpr std::size_t unit = sizeof(typename Text::value_type);
    Text text(bytes.size(), 0);
    char* in = const_cast<char*>(bytes.data());
    char* out = reinterpret_cast<char*>(text.data());
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size() * unit;
    iconv(converter, &in, &in_left, &out, &out_left);
    if (in_left > 0) return std::nullopt;
    text.resize(text.size() - out_left / unit);
    return text;
}

std::optional<std::u32string> characters_of(std::string_view bytes) {
    // UTF-8 needs no detection, and uchardet takes some for another encoding: a lone `·` or `é`, or any emoji.
    if (auto text = convert<std::u32string>(bytes, "UTF-8", native_utf32)) return text;
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string found = uchardet_get_charset(detector.get());
    if (found.starts_with("UTF")) return convert<std::u32string>(bytes, found.c_str(), native_utf32);
    // A word or two tells it only whether the letters are Latin: it takes short Russian for Greek.
    const bool latin =
        found == "WINDOWS-1252" || found == "ISO-8859-1" || found == "ISO-8859-2" || found == "ISO-8859-15";
    return convert<std::u32string>(bytes, latin ? "WINDOWS-1252" : "WINDOWS-1251", native_utf32);
}

constexpr bool is_control(char32_t c) { return c < ' ' || (c >= 0x7F && c < 0xA0); }

/// The usual form of a character; nothing for one that does not show.
std::optional<char32_t> plain_form(char32_t c) {
    if (c < 0x80) return c == '\f' || c == '\v' ? '\n' : c;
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
    auto characters = characters_of(bytes);
    if (!characters) return ReadError{.fault = Fault::NotText};
    std::u32string text = std::move(*characters);
    // Without their zeros, UTF-16 and UTF-32 that have no byte order mark read as ASCII.
    std::erase(text, 0);
    // DOS ends a file with Ctrl-Z.
    while (text.ends_with(0x1A)) text.pop_back();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == 0x1B && text[i + 1] == '[') {  // a terminal's colour code
            i = std::min(text.find_first_not_of(U"0123456789;", i + 2), text.size());
            continue;
        }
        if (text[i] == '\r') {
            if (text[i + 1] != '\n' && (text[i + 1] != '\r' || text[i + 2] != '\n')) text[kept++] = '\n';
            continue;
        }
        const auto c = plain_form(text[i]);
        if (!c) continue;
        if (is_control(*c) && *c != '\n' && *c != '\t') return ReadError{.fault = Fault::NotText};
        text[kept++] = *c;
    }
    text.resize(kept);
    return text;
}

std::string to_utf8(Chars text) {
    const std::string_view bytes(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char32_t));
    return convert<std::string>(bytes, native_utf32, "UTF-8").value_or("");
}

Read<std::string> decode(std::string_view bytes) {
    const auto text = decode_chars(bytes);
    if (!text) return text.error();
    return to_utf8(*text);
}

std::string printable(std::string_view bytes) {
    std::u32string text = characters_of(bytes).value_or(std::u32string{replacement_character});
    std::ranges::replace_if(text, is_control, replacement_character);
    return to_utf8(text);
}

}  // namespace fifteen::notation
