#pragma once

#include <optional>

#include "i18n/language.hpp"
#include "records/game.hpp"

namespace fifteen::desktop {

/// Opens the window, showing the game or the lesson if there is one, and returns the exit code once it closes.
int run(const std::optional<Game>& game, const std::optional<std::string>& lesson_file,
        std::optional<Language> language);

}  // namespace fifteen::desktop
