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
    using Kind = coach::Focus::Kind;
    for (const Kind kind : {Kind::Slips, Kind::OtherOrder, Kind::Shortcuts, Kind::Finish})
        ids.insert(lesson_for(coach::Focus{kind}, {}));

    CHECK(ids.size() == 16);
    for (const std::string_view id : ids) {
        INFO(id);
        CHECK(std::ranges::count(learn::course_scripts(), id, &learn::Script::id) == 1);
    }
    CHECK(lesson_for(coach::Focus{Kind::Flawless}, {}).empty());
}

}  // namespace
}  // namespace fifteen
