#pragma once

#include "common/settings.hpp"
#include "toolkit/input.hpp"

/// What a key means outside text fields.
namespace fifteen {

/// The usual slide keys go by place, whatever letters the layout has there, unless a button names that letter.
[[nodiscard]] KeyPress with_slides_by_place(KeyPress press, const SlideKeys& slide_keys);

/// Only slides and steps repeat while their key is held.
[[nodiscard]] bool may_repeat(KeyPress press, const SlideKeys& slide_keys);

}  // namespace fifteen
