#include "platform/system.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

class Variable {
public:
    Variable(const char* name, const char* value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value, 1);
    }
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    const char* name_;
    std::optional<std::string> old_;
};

std::ptrdiff_t files_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace

TEST_CASE("user folders follow XDG, which ignores an empty or relative value") {
    const Variable home("HOME", "/home/ada");
    const Variable data("XDG_DATA_HOME", "");
    const Variable cache("XDG_CACHE_HOME", "/fast");
    const Variable state("XDG_STATE_HOME", "here");
    CHECK(user_folder(UserFolder::Data) == "/home/ada/.local/share/fifteen-coach");
    CHECK(user_folder(UserFolder::Cache) == "/fast/fifteen-coach");
    CHECK(user_folder(UserFolder::State) == "/home/ada/.local/state/fifteen-coach");
}

TEST_CASE("only a leading tilde on its own stands for home") {
    const Variable home("HOME", "/home/ada");
    CHECK(expand_home("~") == "/home/ada");
    CHECK(expand_home("~/games") == "/home/ada/games");
    CHECK(expand_home("~bob/~") == "~bob/~");
}

TEST_CASE("exports go to Downloads if there is one, else home") {
    const TempFolder folder;
    const Variable home("HOME", folder.path().c_str());
    CHECK(downloads_folder() == folder.path());
    std::filesystem::create_directory(folder.path() / "Downloads");
    CHECK(downloads_folder() == folder.path() / "Downloads");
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
