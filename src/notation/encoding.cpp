#include <algorithm>

#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement_character = 0xFFFD;

struct WideEncoding {
    std::string_view mark;
    std::size_t unit;
    bool big_endian;
};

// UTF-32 comes first, as its mark begins with UTF-16's.
constexpr std::array wide_encodings{WideEncoding{"\xFF\xFE\0\0"sv, 4, false}, WideEncoding{"\0\0\xFE\xFF"sv, 4, true},
                                    WideEncoding{"\xFF\xFE", 2, false}, WideEncoding{"\xFE\xFF", 2, true}};

constexpr bool is_scalar(char32_t c) { return c < 0xD800 || (c > 0xDFFF && c <= 0x10FFFF); }

std::u32string from_wide(std::string_view bytes, const WideEncoding& encoding) {
    std::u32string text;
    text.reserve(bytes.size() / encoding.unit);
    for (; bytes.size() >= encoding.unit; bytes.remove_prefix(encoding.unit)) {
        char32_t c = 0;
        for (std::size_t i = 0; i < encoding.unit; ++i)
            c = c << 8U | static_cast<unsigned char>(bytes[encoding.big_endian ? i : encoding.unit - 1 - i]);
        if (c >> 10U == 0xDC00 >> 10U && !text.empty() && text.back() >> 10U == 0xD800 >> 10U)
            text.back() = 0x10000 + ((text.back() & 0x3FFU) << 10U) + (c & 0x3FFU);
        else
            text += c;
    }
    std::ranges::replace_if(text, [](char32_t c) { return !is_scalar(c); }, replacement_character);
    // Half a character is a sign of damage, unless a tool added its own line end.
    if (bytes.find_first_not_of("\r\n") != std::string_view::npos) text += replacement_character;
    return text;
}

/// Digits and spaces put zero bytes into any wide text, always on the same side of a unit.
const WideEncoding* unmarked_wide(std::string_view bytes) {
    std::array<std::size_t, 4> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 4] += bytes[i] == 0 ? 1 : 0;
    const std::size_t quads = bytes.size() / 4;
    if (quads > 1 && zeros[3] == quads && zeros[2] * 2 > quads) return &wide_encodings[0];
    if (quads > 1 && zeros[0] == quads && zeros[1] * 2 > quads) return &wide_encodings[1];
    const std::size_t even = zeros[0] + zeros[2];
    const std::size_t odd = zeros[1] + zeros[3];
    if (std::max(even, odd) * 32 <= bytes.size()) return nullptr;
    return &wide_encodings[odd > even ? 2 : 3];
}

std::optional<std::u32string> from_utf8(std::string_view bytes) {
    std::u32string text;
    text.reserve(bytes.size());
    for (std::size_t i = 0; i < bytes.size();) {
        char32_t c = static_cast<unsigned char>(bytes[i++]);
        if (c >= 0x80) {
            if (c < 0xC2 || c > 0xF4) return std::nullopt;
            const unsigned following = c >= 0xF0 ? 3 : c >= 0xE0 ? 2 : 1;
            c &= 0x3FU >> following;
            for (unsigned n = 0; n < following; ++n, ++i) {
                if (i == bytes.size() || static_cast<unsigned char>(bytes[i]) >> 6U != 2) return std::nullopt;
                c = c << 6U | (static_cast<unsigned char>(bytes[i]) & 0x3FU);
            }
            if (!is_scalar(c) || c < 0x80) return std::nullopt;
        }
        text += c;
    }
    return text;
}

/// Windows-1251 or -1252. They agree on the punctuation that matters here; only Russian has whole words of high bytes.
std::u32string from_legacy(std::string_view bytes) {
    constexpr Chars punctuation =
        U"€?,?\"…??????????"
        U"?''\"\"•--????????";
    const auto high = [](char a, char /*unused*/) { return static_cast<unsigned char>(a) >= 0xC0; };
    const bool russian = std::search_n(bytes.begin(), bytes.end(), 3, '\0', high) != bytes.end();
    std::u32string text;
    text.reserve(bytes.size());
    for (const char byte : bytes) {
        const char32_t c = static_cast<unsigned char>(byte);
        if (c >= 0x80 && c < 0xA0)
            text += punctuation[c - 0x80] == '?' ? replacement_character : punctuation[c - 0x80];
        else if (russian && (c == 0xA8 || c == 0xB8))
            text += c == 0xA8 ? U'Ё' : U'ё';
        else
            text += russian && c >= 0xC0 ? c - 0xC0 + U'А' : c;
    }
    return text;
}

std::u32string characters_of(std::string_view bytes) {
    for (const WideEncoding& encoding : wide_encodings)
        if (bytes.starts_with(encoding.mark)) return from_wide(bytes, encoding);
    if (const auto* encoding = unmarked_wide(bytes)) return from_wide(bytes, *encoding);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    auto text = from_utf8(bytes);
    return text ? std::move(*text) : from_legacy(bytes);
}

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
    std::u32string text = characters_of(bytes);
    // DOS ends a file with Ctrl-Z, and C a string with a zero.
    while (!text.empty() && (text.back() == 0x1A || text.back() == 0)) text.pop_back();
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
        if ((*c < ' ' && *c != '\n' && *c != '\t') || (*c >= 0x7F && *c < 0xA0))
            return ReadError{.fault = Fault::NotText};
        text[kept++] = *c;
    }
    text.resize(kept);
    return text;
}

std::string to_utf8(Chars text) {
    std::string bytes;
    bytes.reserve(text.size());
    for (const char32_t c : text) {
        const unsigned following = c >= 0x10000 ? 3 : c >= 0x800 ? 2 : c >= 0x80 ? 1 : 0;
        bytes += static_cast<char>(following == 0 ? c : 0xFF80U >> following | c >> (6 * following));
        for (unsigned n = following; n-- > 0;) bytes += static_cast<char>(0x80U | (c >> (6 * n) & 0x3FU));
    }
    return bytes;
}

Read<std::string> decode(std::string_view bytes) {
    const auto text = decode_chars(bytes);
    if (!text) return text.error();
    return to_utf8(*text);
}

std::string printable(std::string_view bytes) {
    auto decoded = from_utf8(bytes);
    std::u32string text = decoded ? std::move(*decoded) : from_legacy(bytes);
    std::ranges::replace_if(text, [](char32_t c) { return c < ' ' || (c >= 0x7F && c < 0xA0); }, replacement_character);
    return to_utf8(text);
}

}  // namespace fifteen::notation
