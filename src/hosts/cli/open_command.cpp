#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/scripts.hpp"
#include "hosts/cli/input.hpp"

namespace fifteen::cli {

Exit run_open(Call& call) {
    if (const std::string& path = *call.options().operand; path.ends_with(".toml")) {
        const learn::Script script = learn::scripts_at(path).front();
        if (!script.ok()) throw Refusal(describe(call.words(), script.problems.front()), "lesson");
        return static_cast<Exit>(call.open_app({}, path));
    }
    Game game = input_game(call);
    if (call.options().asks_for_method()) game.method = method_for(call, game);
    return static_cast<Exit>(call.open_app(game));
}

}  // namespace fifteen::cli
