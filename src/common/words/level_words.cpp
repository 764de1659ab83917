#include "common/words/level_words.hpp"

namespace fifteen {

std::string level_name(const Words& words, Level level) {
    static constexpr std::array names{MSG("Novice"), MSG("Easy"), MSG("Hard"), MSG("Expert"), MSG("Master")};
    static_assert(names.size() == level_names.names.size());
    return words(names[static_cast<std::size_t>(level)]);
}

}  // namespace fifteen
