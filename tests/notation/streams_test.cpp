#include "fuzz/readers.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

std::string numbered_lines(const std::string& bytes) {
    std::istringstream stream(bytes);
    notation::LineReader reader(stream);
    std::string all;
    while (const auto line = reader.next())
        all += std::to_string(line->number) + '=' +
               (line->text ? *line->text : std::string(notation::fault_names[line->text.error().fault])) + ';';
    return all;
}

}  // namespace

TEST_CASE("a stream's lines keep their numbers past empty lines and comments") {
    CHECK(numbered_lines("a\n\n# note\r\nb\rc") == "1=a;4=b;5=c;");
    CHECK(numbered_lines(std::string("\xFF\xFE"
                                     "a\0\r\0\n\0\x0A\x04\n\0",
                                     12)) == "1=a;2=Њ;");
    CHECK(numbered_lines(std::string("\0a\0\n\0b", 6)) == "1=a;2=b;");
    CHECK(numbered_lines(std::string("a\0\r\0\n\0b\0\r\0\n\0", 12)) == "1=a;2=b;");
    CHECK(numbered_lines(std::string("\xFE\xFF\0a\0\n\0\n\0b", 10)) == "1=a;3=b;");
    CHECK(numbered_lines("").empty());
}

TEST_CASE("a line over the limit is refused, and the next one is read") {
    CHECK(numbered_lines(std::string(notation::max_input_bytes + 9, '1') + "\r\nb\n") == "1=input-too-large;2=b;");
}

TEST_CASE("the fuzzer's seeds and finds, and every beginning of each, break no promise") {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_folder() / "tests/fuzz/seeds")) {
        const std::string bytes = contents(file);
        INFO(file.path().string());
        for (std::size_t length = 0; length <= bytes.size(); ++length)
            CHECK(broken_promise(bytes.substr(0, length)) == "");
        ++files;
    }
    CHECK(files > 10);
}

}  // namespace fifteen::test
