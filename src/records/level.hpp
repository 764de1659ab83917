#pragma once

#include "base/names.hpp"

namespace fifteen {

enum class Level { Novice, Easy, Hard, Expert, Master };
inline constexpr auto level_names = named<Level>("novice", "easy", "hard", "expert", "master");

}  // namespace fifteen
