#include "common/words/level_words.hpp"

namespace fifteen {

std::string level_name(const Words& words, Level level) {
    static constexpr std::array<Message<>, 4> names{{MSG("Easy"), MSG("Hard"), MSG("Expert"), MSG("Master")}};
    return words(names[static_cast<std::size_t>(level)]);
}

}  // namespace fifteen
