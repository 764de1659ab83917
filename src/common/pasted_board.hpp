#pragma once

#include "common/services.hpp"
#include "notation/read.hpp"

namespace fifteen {

/// Reads a board to play from the player's text, in the background. What is wrong with the text becomes a notice.
class PastedBoard {
public:
    explicit PastedBoard(Services& services) : services_(services) {}

    /// Letters alone scramble a board of `size`.
    void read(std::string text, Size size);
    /// A game with no moves that can be solved and is not yet, once.
    [[nodiscard]] std::optional<Game> take();

private:
    Services& services_;
    Job<notation::Read<notation::Reading>> job_;
};

}  // namespace fifteen
