#include "driver/driver.hpp"
#include "features/learn/course_session.hpp"
#include "store/archive.hpp"
#include "store/database.hpp"
#include "store/store.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

/// The app, started on a database of the first release in which the first chapter is finished, but for these changes.
struct ReturningPlayer {
    explicit ReturningPlayer(const std::string& changes) {
        const auto frozen = [](const char* name) { return contents(source_folder() / "tests/store/frozen" / name); };
        store::Database(folder.path() / store::database_name, store::Database::Access::Write)
            .run_script(frozen("version-1.sql") + "DELETE FROM lessons; DELETE FROM steps; DELETE FROM games;" +
                        "DELETE FROM settings;" + frozen("version-1-first-chapter.sql") + changes);
        user.emplace(DriverOptions{.data_folder = folder.path()});
    }
    const store::LessonProgress& progress(std::string_view id) { return user->services().archive.lesson(id); }
    const learn::CourseSession& course() { return user->app().session<learn::CourseSession>(); }
    std::string resumes_at(std::string_view id) {
        const auto lesson = course().find(id);
        return lesson->steps[course().resume_at(*lesson)].id;
    }

    TempFolder folder;
    std::optional<Driver> user;
};

TEST_CASE("a first chapter finished in the first release stays finished, with its stars where its steps now are") {
    ReturningPlayer player("");
    CHECK(player.course().finished(learn::Chapter::FirstSolve));
    CHECK(player.course().up_next()->chapter == learn::Chapter::FewerMoves);
    CHECK(player.progress("corner").rank == 2);
    CHECK(player.progress("column").rank == 3);
    CHECK(player.progress("corner-trap") ==
          store::LessonProgress{
              "", {{"reversed", 0}, {"big-lap", 2}, {"small-lap", 2}, {"escape", 1}, {"anywhere", 2}}, 2});
    CHECK(player.progress("mirror-setup") == store::LessonProgress{"", {{"mirror", 2}, {"column", 3}}, 2});
    CHECK(player.progress("warm-up").rank == 1);
    for (const char* id : {"corner-trap", "mirror-setup"})
        CHECK(player.course().steps_passed(*player.course().find(id)) == std::ssize(player.progress(id).steps));
}

TEST_CASE("a place in the old corner lesson carries over, and nothing unearned is finished") {
    ReturningPlayer player(R"(
        DELETE FROM lessons WHERE lesson IN ('second-row', 'last-six', 'whole-solve');
        DELETE FROM steps WHERE lesson = 'corner' AND step IN ('small-lap', 'escape', 'anywhere');
        UPDATE lessons SET rank = 0, reached = 'small-lap' WHERE lesson = 'corner';
        UPDATE lessons SET rank = 0, reached = 'mirror' WHERE lesson = 'column';
        INSERT INTO lessons VALUES ('warm-up', 'escape', 0, 1);)");
    CHECK(player.progress("corner-trap") == store::LessonProgress{"small-lap", {{"reversed", 0}, {"big-lap", 2}}, 0});
    CHECK(player.resumes_at("corner-trap") == "small-lap");
    CHECK(player.resumes_at("corner") == "anywhere");
    CHECK(player.resumes_at("column") == "laps");
    CHECK(player.resumes_at("warm-up") == "which");
    CHECK(player.progress("mirror-setup").rank == 0);
    CHECK(player.progress("warm-up").rank == 0);
}

TEST_CASE("the whole-row lesson keeps its stars and its place among its new steps") {
    ReturningPlayer player(R"(
        INSERT INTO lessons VALUES ('whole-row', 'nudge', 2, 1), ('nearer-setup', '', 3, 1), ('where-moves-go', '', 1, 1);
        INSERT INTO steps VALUES ('whole-row', 'train', 3), ('whole-row', 'backwards', 2), ('whole-row', 'read', 1),
            ('whole-row', 'nudge', 2), ('whole-row', 'watch', 0), ('whole-row', 'second', 3), ('whole-row', 'gain', 0),
            ('whole-row', 'fresh', 1);)");
    CHECK(player.progress("whole-row").rank == 2);
    CHECK(player.progress("whole-row").steps.at("backwards") == 2);
    CHECK(player.course().steps_passed(*player.course().find("whole-row")) == 8);
    CHECK(player.resumes_at("whole-row") == "nudge");
    CHECK(player.progress("nearer-setup").rank == 3);
    CHECK(player.progress("hooks") == store::LessonProgress{});
}

TEST_CASE("the 3x3 lesson keeps its stars in its new chapter") {
    ReturningPlayer player(
        "INSERT INTO lessons VALUES ('warm-up', '', 3, 1); INSERT INTO steps VALUES ('warm-up', 'escape', 3);");
    CHECK(player.progress("warm-up").rank == 3);
    CHECK(player.progress("corner-trap").steps.at("small-board") == 3);
}

}  // namespace
}  // namespace fifteen::test
