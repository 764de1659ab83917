#include "driver/driver.hpp"

namespace fifteen::test {

TEST_CASE("work that fails says so on every page, never waits for ever, and can be tried again") {
    struct Case {
        Request request;
        /// What shows once the work is done.
        std::string_view done;
    };
    const Game game = game_of(sample_deal(), sample_solution());
    const std::vector<Case> cases{{OpenChallenge{Level::Easy}, "Moves left"},
                                  {Show{Page::Challenge}, "% Your rung"},
                                  {StartDrill{{Drill::Pair34}}, "Bring 3 and 4 home"},
                                  {TrainNow{}, "Case 1 of"},
                                  {PlayGame{game_of(sample_deal())}, "Shortest 22"},
                                  {OpenReview{game}, "Flawless"},
                                  {OpenAnalyse{game_of(sample_deal())}, "Move 0 of 22"},
                                  {OpenLesson{"first-moves"}, "Par 1"},
                                  {Show{Page::Progress}, "Master"},
                                  {Show{Page::Study}, "1000 deals, seed"}};
    for (const auto& [request, done] : cases) {
        CAPTURE(done);
        Driver user;
        user.set(&Settings::play_view, PlayView::AllCosts);
        user.break_jobs();
        user.request(request);
        CHECK(user.shows("could not finish its work"));
        CHECK_FALSE(user.shows(done));
        for (const char* waiting : {"Thinking…", "Dealing…", "Working"}) CHECK_FALSE(user.shows(waiting));

        user.mend_jobs();
        user.click("failure.retry");
        CHECK_FALSE(user.shows("could not finish its work"));
        CHECK_MESSAGE(user.shows(done), user.text());
    }
}

}  // namespace fifteen::test
