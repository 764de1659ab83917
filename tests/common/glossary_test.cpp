#include "common/words/glossary.hpp"

#include <algorithm>
#include <string>

#include "support/boards.hpp"

namespace fifteen {
namespace {

/// `trapped=Trap; lap=Lap; `
std::string terms_found(Language language, std::string_view text) {
    std::string found;
    for (const auto& [term, from, length] : mentions(language, text))
        found += std::string(text.substr(from, length)) + "=" + std::string(glossary()[term].name.english) + "; ";
    return found;
}

TEST_CASE("a term is found in any of its forms, as a whole word, the longest form first") {
    CHECK(terms_found({}, "Trapped? A big lap, a lap, then turn them in.") ==
          "Trapped=Trap; big lap=Escape; lap=Lap; turn them in=Turn in; ");
    CHECK(terms_found({}, "A partner overlaps part of the ideal set-up’s cell") == "set-up=Set-up; ");
    CHECK(terms_found(*Language::find("ru"), "Припаркуйте 3: она в «ловушке», вокруг паровозика.") ==
          "Припаркуйте=Park; ловушке=Trap; паровозика=Train; ");
    CHECK(terms_found({}, "par\xD0") == "par=Par; ");
}

TEST_CASE("every form of every term leads to that term, in every language") {
    for (const Language language : Language::all())
        for (int term = 0; term < std::ssize(glossary()); ++term) {
            if (!glossary()[term].forms) continue;
            const std::string forms = Words(language)(*glossary()[term].forms);
            const auto found = mentions(language, forms);
            CAPTURE(forms);
            CHECK(std::ssize(found) == std::ranges::count(forms, '|') + 1);
            CHECK(std::ranges::count(found, term, &Mention::term) == std::ssize(found));
        }
}

}  // namespace
}  // namespace fifteen
