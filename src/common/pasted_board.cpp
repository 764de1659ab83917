#include "common/pasted_board.hpp"

#include "common/words/notation_words.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {

void PastedBoard::read(std::string text, Size size) {
    job_ = services_.jobs.start([text = std::move(text), size](const std::stop_token&) {
        auto of_this_size = notation::read_game(text, {.size = size});
        return of_this_size ? of_this_size : notation::read_game(text);
    });
}

std::optional<Game> PastedBoard::take() {
    const auto reading = job_.take();
    if (!reading) return std::nullopt;
    const Words& words = services_.words;
    const auto refuse = [&](std::string why) {
        services_.request(Notice{std::move(why)});
        return std::nullopt;
    };
    if (!*reading) return refuse(describe(words, reading->error()));
    const Game& game = (*reading)->game;
    if (!reaches(game.start, game.goal)) return refuse(words(MSG("That board cannot be solved. Analyse says why.")));
    if (game.start == game.goal) return refuse(words(MSG("That board is solved already.")));
    if (!(*reading)->remarks.empty()) services_.request(Notice{describe(words, (*reading)->remarks)});
    return Game{.start = game.start, .goal = game.goal};
}

}  // namespace fifteen
