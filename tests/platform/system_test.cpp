#include "platform/system.hpp"

#include <algorithm>

#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

std::ptrdiff_t files_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace

TEST_CASE("a file's name may be in any script") {
    const TempFolder folder;
    for (const std::string name : {"доска.txt", "é 盤 🧩.txt"}) {
        CHECK_FALSE(write_atomically(folder.path() / name, "1"));
        const std::filesystem::path listed = *std::filesystem::directory_iterator(folder.path());
        CHECK(listed.filename().string() == name);
        CHECK(*read_file(listed.string(), 1) == "1");
        std::filesystem::remove(listed);
    }
}

TEST_CASE("text is decoded, and bytes that are not in the encoding are refused") {
    using namespace std::string_view_literals;
    CHECK(encode_utf8(U"1 я 🧩") == "1 я 🧩");
    CHECK((decode_text("1 я 🧩", "UTF-8") == U"1 я 🧩"));
    CHECK((decode_text("\xFF", "WINDOWS-1251") == U"я"));
    CHECK((decode_text("\xE9\x80", "WINDOWS-1252") == U"é€"));
    CHECK((decode_text("\x04\x4F\xD8\x3E\xDD\xE9", "UTF-16BE") == U"я🧩"));
    CHECK(decode_text("\xFF\xFE\x4F\x04", "UTF-16").value().ends_with(U'я'));
    CHECK(decode_text("\0\0\xFE\xFF\0\0\x04\x4F"sv, "UTF-32").value().ends_with(U'я'));
    CHECK_FALSE(decode_text("\xFF", "UTF-8"));
    CHECK_FALSE(decode_text("\xD8\x3E\x04\x4F", "UTF-16BE"));
    CHECK_FALSE(decode_text("\x04", "UTF-16BE"));
}

TEST_CASE("reading a file names what is wrong with it") {
    const TempFolder folder;
    write(folder.path() / "five", "12345");
    CHECK(*read_file(folder.path() / "five", 5) == "12345");
    CHECK(read_file(folder.path() / "five", 4).error().fault == FileFault::TooLarge);
    CHECK(read_file(folder.path() / "none", 5).error().fault == FileFault::Missing);
    CHECK(read_file(folder.path(), 5).error().fault == FileFault::IsFolder);
    CHECK(InputFile::open(folder.path()).error().fault == FileFault::IsFolder);
}

TEST_CASE("an atomic write shows all or nothing") {
    const TempFolder folder;
    const auto file = folder.path() / "new/file";
    CHECK_FALSE(write_atomically(file, "old"));
    const auto opened_before = InputFile::open(file);
    {
        AtomicFile abandoned(file);
        abandoned.append(std::as_bytes(std::span("half")));
        CHECK(contents(file) == "old");
    }
    CHECK(files_in(file.parent_path()) == 1);
    CHECK_FALSE(write_atomically(file, "newer"));
    CHECK(contents(file) == "newer");

    std::string tail(2, ' ');
    CHECK(opened_before->read(1, std::as_writable_bytes(std::span(tail))));
    CHECK(tail == "ld");
    CHECK_FALSE(opened_before->read(2, std::as_writable_bytes(std::span(tail))));

    CHECK(write_atomically(file.parent_path(), "over a folder").value().fault == FileFault::IsFolder);
    CHECK(files_in(folder.path()) == 1);
}

TEST_CASE("a lock has one holder at a time") {
    const TempFolder folder;
    const auto file = folder.path() / "new/lock";
    {
        const auto first = FileLock::attempt(file);
        CHECK(first->held());
        CHECK_FALSE(FileLock::attempt(file)->held());
    }
    CHECK(FileLock::attempt(file)->held());
    CHECK_FALSE(FileLock::attempt(file / "under a file"));
}

TEST_CASE("huge memory is zeroed, and counts towards the peak once written") {
    constexpr std::size_t size = 30'000'001;
    const HugeMemory memory(size);
    REQUIRE(memory.bytes().size() == size);
    CHECK(memory.bytes().front() == std::byte{0});
    CHECK(memory.bytes().back() == std::byte{0});
    std::ranges::fill(memory.bytes(), std::byte{1});
    CHECK(peak_memory() > size);
    CHECK(available_memory().value() > 0);
}

}  // namespace fifteen::test
