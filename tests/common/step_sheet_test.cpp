#include "common/words/step_sheet.hpp"

#include "support/boards.hpp"

namespace fifteen::test {
namespace {

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace

TEST_CASE("a step sheet has a picture after each step, needs no other file, and keeps a name as text") {
    const coach::Plan plan = coach::plan_towards(Board(), sample_deal(), sample_solution());
    const std::string html = sheet_html(Words(), {"<script>\"мой\" & {0}", sample_deal(), Board(), plan});
    CHECK(html.find("22 moves in " + std::to_string(plan.size()) + " steps") != std::string::npos);
    CHECK(occurrences(html, "<svg") == std::ssize(plan) + 1);
    CHECK(html.rfind("<title>" + to_string(Board())) > html.rfind("<h2>"));
    CHECK(occurrences(html, "&#60;script&#62;&#34;мой&#34; &#38; {0}") == 2);
    for (const char* reach : {"<script", "src=", "href=", "url("}) CHECK(occurrences(html, reach) == 0);
}

TEST_CASE("a board's picture has each tile once") {
    const std::string svg = board_svg(board("1 2 3/4 0 5"), board("1 2 3/4 5 0"));
    CHECK(occurrences(svg, "<rect") == 5);
    for (const char* tile : {">1<", ">2<", ">3<", ">4<", ">5<"}) CHECK(occurrences(svg, tile) == 1);
}

}  // namespace fifteen::test
