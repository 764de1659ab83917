#pragma once

#include "driver/driver.hpp"
#include "features/learn/step_session.hpp"

namespace fifteen::test {

inline const learn::StepSession& open_step(Driver& user) {
    REQUIRE(user.app().session<learn::LessonSession>().step() != nullptr);
    return *user.app().session<learn::LessonSession>().step();
}

inline void slide_tiles(Driver& user, std::initializer_list<int> numbers) {
    user.slide(open_step(user).run()->board(), tiles(numbers));
}

}  // namespace fifteen::test
