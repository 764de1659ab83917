#include "driver/driver.hpp"
#include "features/study/study_session.hpp"

namespace fifteen::test {

TEST_CASE("the study page plays its deals when it opens, and not before") {
    Driver user;
    const study::StudySession& session = user.app().session<study::StudySession>();
    CHECK(session.study().played() == 0);
    user.request(Show{Page::Study});
    CHECK(user.shows("1000 deals, seed 1"));
    CHECK(user.shows("the median is 22, with a limit of 44"));
    CHECK(session.study() == coach::run_study({.lineup = coach::Lineup::Ladder}, user.services().solver));
    CHECK(user.shows("“Three habits” saves"));
    CHECK_FALSE(user.rest());

    user.press(Key::Escape);
    CHECK(user.app().page() == Page::Progress);
}

TEST_CASE("choosing a level, a number of deals or other deals runs the study again") {
    Driver user;
    const study::StudySession& session = user.app().session<study::StudySession>();
    user.request(Show{Page::Study});
    user.click("study.deals.0");
    user.click("study.lineup.0");
    user.click("study.level.2");
    CHECK(session.study().plan == coach::StudyPlan{Level::Hard, Seed{1}, 200});
    CHECK(session.study().played() == 200);

    const coach::Study before = session.study();
    user.press(Key::N);
    CHECK(session.study().complete());
    CHECK(session.study().shortest != before.shortest);
}

TEST_CASE("each strategy's charts show by click or by arrow key, and fit") {
    Driver user;
    user.request(Show{Page::Study});
    user.click("study.deals.0");
    user.resize(1024, 640);
    user.set(&Settings::text_size, TextSize::Larger);
    const auto step_through = [&](coach::Lineup lineup) {
        for (const coach::Player player : coach::players_of(lineup)) {
            user.press(Key::Down);
            CHECK(user.app().session<study::StudySession>().shown_player() == player);
            user.check_layout();
        }
    };
    user.click("study.player.rows");
    step_through(coach::Lineup::Ladder);
    user.click("study.player.habits");
    user.click("study.lineup.0");
    user.click("study.player.greedy");
    CHECK(user.shows("Looks 4 moves ahead"));
    step_through(coach::Lineup::Methods);
}

TEST_CASE("a study can be stopped and started again, and does not run out of sight") {
    Driver user;
    study::StudySession& session = user.app().session<study::StudySession>();
    user.request(Show{Page::Study});
    session.apply(study::ChooseDeals{coach::max_study_deals});
    CHECK(session.running());
    session.apply(study::Stop{});
    user.settle();
    CHECK(user.shows("Stopped at"));
    user.check_layout();

    session.apply(study::Start{});
    user.request(Show{Page::Settings});
    CHECK(session.study().played() == 0);

    session.apply(study::ChooseDeals{200});
    session.apply(study::Stop{});
    user.request(Show{Page::Study});
    user.click("study.run");
    CHECK(session.study().played() == 200);
}

}  // namespace fifteen::test
