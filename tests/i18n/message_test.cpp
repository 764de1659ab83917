#include "i18n/words.hpp"

#include "support/boards.hpp"

namespace fifteen {

TEST_CASE("counts take the plural form of their language") {
    constexpr auto moves = MSG("{0} {0:move|moves}");
    const Words english;
    const Words russian(test::russian());
    CHECK(english(moves, 1) == "1 move");
    CHECK(english(moves, 21) == "21 moves");
    CHECK(english(moves, 100'000) == "100,000 moves");
    for (const int n : {1, 21, 101}) CHECK(russian(moves, n) == std::to_string(n) + " ход");
    for (const int n : {2, 4, 22, 104}) CHECK(russian(moves, n) == std::to_string(n) + " хода");
    for (const int n : {0, 5, 11, 12, 14, 20, 111}) CHECK(russian(moves, n) == std::to_string(n) + " ходов");
    CHECK(russian(moves, russian.decimal(12.62)) == "12,6 хода");
}

TEST_CASE("the language is the first of the user's list that we have") {
    for (const char* russian : {"ru", "ru_RU.UTF-8", "uk:ru", "uk_UA::ru_UA:en", "kk-KZ:ru-RU:", "ru@petr1708"})
        CHECK(language_for(russian) == test::russian());
    for (const char* english : {"", "uk", "en_GB:ru", "C:ru", "C.UTF-8", "rue"})
        CHECK(language_for(english) == Language());
}

TEST_CASE("a user's text is never read as a pattern") {
    constexpr auto quoted = MSG("got {0}");
    CHECK(Words()(quoted, "{0} {} %s") == "got {0} {} %s");
}

TEST_CASE("times and shares are worded") {
    CHECK(Words().stopwatch(7'259) == "7.25");
    CHECK(Words().stopwatch(67'050) == "1:07.05");
    CHECK(Words().percent(0.45) == "45%");
    CHECK(Words(test::russian()).percent(0.005) == "0,5%");
}

}  // namespace fifteen
