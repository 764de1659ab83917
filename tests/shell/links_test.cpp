#include "shell/links.hpp"

#include "driver/driver.hpp"
#include "engine/coach/deal.hpp"
#include "features/challenge/challenge_session.hpp"
#include "features/play/practice_session.hpp"

namespace fifteen::test {
namespace {

void visit_link(Driver& user, std::string_view link, Visit visit = Visit::First) {
    follow_link(user.app(), link, visit);
    user.settle();
}

const Game& practice_of(Driver& user) { return user.app().session<play::PracticeSession>().coached().game(); }

}  // namespace

TEST_CASE("a link opens what it names, and is then the app's own link") {
    Driver user;
    CHECK(link_of(user.app()) == "learn");
    for (const char* link :
         {"lesson/corner", "challenge/hard/18446744073709551615", "challenge/easy/7/5x5", "play/1,2,3/4,0,5",
          "analyse/1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0", "settings", "review"}) {
        visit_link(user, link);
        CHECK(link_of(user.app()) == link);
    }
    CHECK(practice_of(user).start == board("1 2 3/4 0 5"));
    visit_link(user, "challenge/easy/7");
    CHECK(user.app().session<challenge::ChallengeSession>().coached().game().start ==
          coach::deal(Level::Easy, Seed{7}));
    visit_link(user, "lesson/first-moves/three");
    CHECK(user.shows("Three in a row"));
    visit_link(user, "play/2,1,3/4,5,0");
    CHECK(link_of(user.app()) == "analyse/2,1,3/4,5,0");
    visit_link(user, "game-review");
    CHECK(user.app().page() == Page::History);
}

TEST_CASE("neither Back nor its own link restarts a game") {
    Driver user;
    visit_link(user, "play/1,2,3/0,4,5");
    user.slide(practice_of(user).start, std::array{Tile{4}});
    for (const auto& [link, visit] :
         {std::pair{"play/1,2,3/0,4,5", Visit::First}, {"play/1,2,3/4,0,5", Visit::Again}}) {
        visit_link(user, "settings");
        visit_link(user, link, visit);
        CHECK(user.app().page() == Page::Play);
        CHECK(practice_of(user).length() == 1);
    }
}

TEST_CASE("a link that names nothing says so, and changes nothing") {
    Driver user;
    for (const std::string link :
         {"nowhere", "lesson/none", "challenge/hard", "challenge/soft/1", "challenge/hard/1/9x9", "speed/{0}"}) {
        visit_link(user, link);
        CHECK(user.app().notice() == "This link leads nowhere: " + link);
        CHECK(user.app().page() == Page::Course);
    }
    visit_link(user, "play/1,2,3/4,4,0");
    CHECK(user.app().notice().find('4') != std::string::npos);
    CHECK(user.app().page() == Page::Course);
}

}  // namespace fifteen::test
