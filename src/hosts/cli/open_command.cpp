#include "hosts/cli/input.hpp"

namespace fifteen::cli {

Exit run_open(Call& call) {
    Game game = input_game(call);
    if (call.options().asks_for_method()) game.method = method_for(call, game);
    return static_cast<Exit>(call.open_app(game));
}

}  // namespace fifteen::cli
