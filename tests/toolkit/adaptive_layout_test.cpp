#include "toolkit/adaptive_layout.hpp"

#include "support/boards.hpp"

namespace fifteen::test {

TEST_CASE("the panel stands beside the board in a wide window, and under it in a narrow one") {
    const BoardAreas wide = board_areas({0, 0, 1032, 692}, {.strip = 128});
    CHECK_FALSE(wide.stacked);
    CHECK(wide.board.w == 548);
    CHECK(wide.panel.x > wide.board.right());
    CHECK(wide.panel.bottom() == 692);

    const BoardAreas phone = board_areas({0, 0, 358, 780}, {.strip = 128});
    CHECK(phone.stacked);
    CHECK(phone.board.w == 358);
    CHECK(phone.panel.w == 358);
    CHECK(phone.panel.y > phone.strip.bottom());
}

TEST_CASE("in a window of any shape the areas keep apart and within its width, and the board stays large") {
    for (int width = 330; width <= 1300; width += 97)
        for (int height = 500; height <= 2500; height += 200)
            for (const auto shape : {BoardPage::Shape::Square, BoardPage::Shape::Any}) {
                INFO(width, "x", height);
                const Rect page{10, 20, static_cast<float>(width), static_cast<float>(height)};
                const auto [board, strip, panel, stacked] = board_areas(page, {.strip = 128, .shape = shape});
                CHECK(std::min(board.w, board.h) >= 320);
                CHECK(board.overlap(strip).empty());
                CHECK(board.overlap(panel).empty());
                CHECK(strip.overlap(panel).empty());
                for (const Rect area : {board, strip, panel})
                    CHECK(area.overlap({page.x, 0, page.w, 1e4F}).w == doctest::Approx(area.w));
                CHECK((stacked || panel.bottom() <= page.bottom()));
            }
}

}  // namespace fifteen::test
