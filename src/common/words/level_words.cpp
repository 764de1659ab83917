#include "common/words/level_words.hpp"

namespace fifteen::text {

std::string level_name(const Words& words, Level level) {
    static constexpr std::array<Message<>, 4> names{
        {{"Easy", "Лёгкий"}, {"Hard", "Трудный"}, {"Expert", "Эксперт"}, {"Master", "Мастер"}}};
    return words(names[static_cast<std::size_t>(level)]);
}

}  // namespace fifteen::text
