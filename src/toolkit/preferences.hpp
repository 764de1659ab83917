#pragma once

/// The settings that the toolkit goes by. Plain data, so that state may include it.
namespace fifteen {

enum class Theme { Dark, Light };
enum class Hues { Standard, ColourBlind };
enum class TextSize { Normal, Large, Larger };

}  // namespace fifteen
