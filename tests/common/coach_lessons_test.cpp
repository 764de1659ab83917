#include "common/words/coach_lessons.hpp"

#include <algorithm>
#include <set>

#include "common/words/coach_words.hpp"
#include "features/learn/lesson_scripts.hpp"

namespace fifteen {
namespace {

TEST_CASE("every lesson that the coach points to is in the course") {
    std::set<std::string_view> ids;
    for (const Size size : {classic_size, Size{5, 5}})
        for (const MethodChoice choice : coach::methods_for(size))
            for (const method::Stage& stage : method::Method::of(choice, size)->stages())
                for (const coach::ReasonKind kind : coach::reason_names.values())
                    ids.insert(lesson_for(coach::Reason{.kind = kind, .group = group_of(stage)}, size));
    for (const MethodId id : method_names.values()) ids.insert(lesson_for(id));
    ids.insert(lesson_for(coach::GradedMove{.grade = {.cost = 2}}, classic_size));
    for (const coach::Cause cause : coach::cause_names.values())
        ids.insert(lesson_for(coach::Finding{.cause = cause, .start = Board(), .aim = Pattern()}));

    CHECK(ids.size() == 22);
    for (const std::string_view id : ids) {
        INFO(id);
        CHECK(std::ranges::count(learn::course_scripts(), id, &learn::Script::id) == 1);
    }
}

TEST_CASE("a phrase leads to the lesson that teaches it") {
    const auto first_lesson = [](MethodId id, const char* text) {
        const method::Method player = *method::Method::of({id});
        const Board board = test::pattern(text).filled();
        return lesson_for(coach::plan_of(player, board, player.stage_path(board)).front());
    };
    CHECK(first_lesson(MethodId::Basic, ". . . ./. 1 0 .") == "one-and-two");
    CHECK(first_lesson(MethodId::Basic, "1 2 0 3/. . . 4") == "corner");
    CHECK(first_lesson(MethodId::Basic, "1 2 4 3/. . 0 .") == "corner-trap");
    CHECK(first_lesson(MethodId::Basic, "1 2 4 0/. . 3 .") == "mirror-setup");
    CHECK(first_lesson(MethodId::Basic, "1 2 3 4/5 6 7 8/13 9 . ./0 . . .") == "column");
    CHECK(first_lesson(MethodId::Basic, "1 2 3 4/5 6 7 8/0 . . ./9 13 . .") == "mirror-setup");
}

}  // namespace
}  // namespace fifteen
