#pragma once

#include "base/names.hpp"

namespace fifteen {

enum class Level { Easy, Hard, Expert, Master };
inline constexpr auto level_names = named<Level>("easy", "hard", "expert", "master");

}  // namespace fifteen
