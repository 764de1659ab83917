// Windows speaks UTF-16, and the program UTF-8: arguments, the console, file names and text files.
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <iostream>
#include <utility>

#include "platform/system.hpp"

namespace fifteen {
namespace {

constexpr char32_t first_astral = 0x10000;
constexpr char32_t last_character = 0x10FFFF;

std::optional<std::wstring> to_wide(std::string_view bytes, UINT code_page, DWORD flags = MB_ERR_INVALID_CHARS) {
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), 0);
    wide.resize(::MultiByteToWideChar(code_page, flags, bytes.data(), size, wide.data(), size));
    return wide.empty() && !bytes.empty() ? std::nullopt : std::optional(std::move(wide));
}

std::string from_wide(std::wstring_view wide) {
    std::string bytes(3 * wide.size(), 0);
    bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), bytes.data(),
                                       static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

std::optional<std::u32string> join_surrogates(std::u32string text) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        char32_t code = text[i];
        if (IS_SURROGATE_PAIR(code, text[i + 1])) code = first_astral + ((code & 0x3FFU) << 10U | (text[++i] & 0x3FFU));
        if (is_surrogate(code)) return std::nullopt;
        text[kept++] = code;
    }
    text.resize(kept);
    return text;
}

/// The units of UTF-16 or UTF-32, in the byte order that the name or else a byte order mark gives.
std::optional<std::u32string> units_of(std::string_view bytes, std::string_view encoding) {
    const std::size_t width = encoding.starts_with("UTF-16") ? 2 : 4;
    if (bytes.size() % width != 0) return std::nullopt;
    const bool big = encoding.ends_with("BE") || bytes.substr(0, width).ends_with("\xFE\xFF");
    std::u32string units(bytes.size() / width, 0);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        units[i / width] |= char32_t{static_cast<unsigned char>(bytes[i])}
                            << 8 * (big ? width - 1 - i % width : i % width);
    return units;
}

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(stream, &mode) != 0;
}

/// UTF-16 to a console, whatever its code page, and the bytes as they are to a file or a pipe.
class StandardOutput : public std::streambuf {
public:
    explicit StandardOutput(DWORD which) : stream_(::GetStdHandle(which)), console_(is_console(stream_)) {}

private:
    int_type overflow(int_type byte) override {
        if (byte != traits_type::eof()) pending_ += traits_type::to_char_type(byte);
        return traits_type::not_eof(byte);
    }

    int sync() override {
        const std::string bytes = std::exchange(pending_, {});
        if (console_ ? write<wchar_t>(to_wide(bytes, CP_UTF8, 0).value_or(L""), ::WriteConsoleW)
                     : write<char>(bytes, ::WriteFile))
            return 0;
        const DWORD cause = ::GetLastError();
        errno = cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED ? EPIPE : EIO;
        return -1;
    }

    template <class Unit, class Call>
    bool write(std::basic_string_view<Unit> rest, Call call) const {
        for (DWORD count = 0; !rest.empty(); rest.remove_prefix(count))
            if (!call(stream_, rest.data(), std::min<std::size_t>(rest.size(), 8192), &count, nullptr)) return false;
        return true;
    }

    HANDLE stream_;
    bool console_;
    std::string pending_;
};

class ConsoleInput : public std::streambuf {
public:
    explicit ConsoleInput(HANDLE console) : console_(console) {}

private:
    int_type underflow() override {
        constexpr wchar_t control_z = 0x1A;
        std::array<wchar_t, 4096> typed{};
        DWORD count = 0;
        if (!::ReadConsoleW(console_, typed.data(), typed.size(), &count, nullptr) || count == 0 ||
            typed[0] == control_z)
            return traits_type::eof();
        line_ = from_wide({typed.data(), count});
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    HANDLE console_;
    std::string line_;
};

/// A program that opens no console of its own must ask for that of the terminal which started it.
void join_terminal() {
    constexpr std::array streams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    std::array<HANDLE, streams.size()> given{};
    std::ranges::transform(streams, given.begin(), ::GetStdHandle);
    ::AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::size_t i = 0; i < streams.size(); ++i)
        if (const DWORD type = ::GetFileType(given[i]); type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE)
            ::SetStdHandle(streams[i], given[i]);
}

}  // namespace

std::vector<std::string> start_command_line(int /*argc*/, char** /*argv*/) {
    join_terminal();
    std::ios::sync_with_stdio(false);
    // Never deleted: the streams are flushed after everything else is destroyed.
    std::cout.rdbuf(new StandardOutput(STD_OUTPUT_HANDLE));
    std::cerr.rdbuf(new StandardOutput(STD_ERROR_HANDLE));
    if (const HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE); is_console(input))
        std::cin.rdbuf(new ConsoleInput(input));
    else
        ::_setmode(::_fileno(stdin), _O_BINARY);

    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&::LocalFree)> words(::CommandLineToArgvW(::GetCommandLineW(), &count),
                                                                  ::LocalFree);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(from_wide(words.get()[i]));
    return arguments;
}

bool errors_go_to_terminal() { return is_console(::GetStdHandle(STD_ERROR_HANDLE)); }

void report_without_window(const std::string& text) {
    if (::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN)
        std::cerr << text << '\n';
    else
        ::MessageBoxW(nullptr, to_wide(text, CP_UTF8, 0).value_or(L"").c_str(), L"Fifteen Coach", MB_ICONERROR);
}

std::string preferred_locales() {
    if (const char* chosen = std::getenv("LANGUAGE"); chosen != nullptr && *chosen != '\0') return chosen;
    ULONG count = 0;
    ULONG size = 0;
    ::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring names(size, 0);
    ::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size);
    std::ranges::replace(names, L'\0', L':');
    return from_wide(names);
}

std::optional<std::u32string> decode_text(std::string_view bytes, const std::string& encoding) {
    if (encoding.starts_with("UTF-16") || encoding.starts_with("UTF-32")) {
        auto units = units_of(bytes, encoding);
        if (units && encoding.starts_with("UTF-16")) return join_surrogates(std::move(*units));
        const auto invalid = [](char32_t code) { return is_surrogate(code) || code > last_character; };
        return units && std::ranges::none_of(*units, invalid) ? units : std::nullopt;
    }
    const UINT code_page = encoding == "UTF-8" ? CP_UTF8 : encoding == "WINDOWS-1251" ? 1251 : 1252;
    const auto wide = to_wide(bytes, code_page);
    return wide ? join_surrogates({wide->begin(), wide->end()}) : std::nullopt;
}

std::string encode_utf8(std::u32string_view text) {
    std::wstring wide;
    for (const char32_t code : text) {
        if (code >= first_astral) wide += static_cast<wchar_t>(0xD800 + ((code - first_astral) >> 10U));
        wide += static_cast<wchar_t>(code >= first_astral ? 0xDC00 + (code & 0x3FFU) : code);
    }
    return from_wide(wide);
}

}  // namespace fifteen

/// GCC 12's `std::filesystem::path` gives its text out as UTF-8, yet reads it in through `mbrtowc`, which in Windows'
/// C library cannot do UTF-8. The linker sends those calls here, so that every path in the program goes both ways.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
    if (size == 0) return static_cast<std::size_t>(-2);
    // A character of two units takes three of its bytes with the first, and the last with the second.
    wchar_t found = state != nullptr ? static_cast<wchar_t>(std::exchange(*state, {})) : 0;
    std::size_t taken = 1;
    if (found == 0) {
        const auto length = std::clamp<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)), 1, size);
        const auto wide = fifteen::to_wide({bytes, length}, CP_UTF8);
        found = wide ? wide->front() : L'\uFFFD';
        if (wide) taken = length - (wide->size() - 1);
        if (wide && wide->size() > 1 && state != nullptr) *state = wide->back();
    }
    if (unit != nullptr) *unit = found;
    return found != 0 ? taken : 0;
}
