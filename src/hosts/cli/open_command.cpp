#include "hosts/cli/input.hpp"

namespace fifteen::cli {
namespace {

Exit open_input(Call& call) {
    Game game = input_game(call);
    if (call.has("--method") || call.has("--sideways")) game.method = method_for(call, game);
    return static_cast<Exit>(call.open_app(game));
}

}  // namespace

Command open_command() {
    return {"open",
            MSG("Open a board or a game in the app"),
            {parameter::input, parameter::size, parameter::goal, parameter::moves, parameter::after,
             parameter::blank_moves, parameter::method, parameter::sideways},
            open_input};
}

}  // namespace fifteen::cli
