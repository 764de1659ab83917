#include <cstdlib>

#include "features/analyse/analyst.hpp"
#include "support/files.hpp"

namespace fifteen::test {

TEST_CASE("following along goes a phrase at a time, at the person's own pace") {
    Analyst user;
    user.request(OpenAnalyse{game_of(sample_deal())});
    user.click("analyse.follow");
    const coach::Plan plan = user.session().plan();
    REQUIRE(plan.size() > 2);
    user.check_every_layout();
    user.wait(std::chrono::seconds(30));
    for (int step = 1; const coach::Phrase& phrase : plan) {
        CHECK(user.shows("Step " + std::to_string(step++) + " of"));
        CHECK(user.session().board() == phrase.before);
        user.press(Key::Space);
    }
    CHECK(user.shows("That was the last step."));
    user.press(Key::Left);
    CHECK(user.session().board() == plan.back().before);
    user.press(Key::Escape);
    CHECK(user.has("analyse.follow"));
}

TEST_CASE("the step sheet and the picture are saved as new files, from Analyse and from Review") {
    const TempFolder home;
    setenv("HOME", home.path().c_str(), 1);
    Driver user({.data_folder = home.path() / "data"});
    user.request(OpenAnalyse{game_of(sample_deal())});
    user.click("analyse.sheet");
    CHECK(user.shows("Saved fifteen-steps.html"));
    CHECK(contents(home.path() / "fifteen-steps.html").find("22 moves in") != std::string::npos);
    user.click("analyse.picture");
    CHECK(contents(home.path() / "fifteen-board.svg").find(to_string(sample_deal())) != std::string::npos);

    user.request(OpenReview{game_of(sample_deal(), tiles({10}))});
    user.click("review.tab.1");
    user.click("review.sheet");
    CHECK(contents(home.path() / "fifteen-steps-2.html").find("22 moves in") != std::string::npos);
}

}  // namespace fifteen::test
