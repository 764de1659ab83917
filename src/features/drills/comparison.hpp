#pragma once

#include "features/drills/case_play.hpp"

namespace fifteen::drills {

/// An ended case's moves and its par solution, stepped together.
class Comparison {
public:
    Comparison(Services& services, const EndedCase& ended);

    void update();

    /// The index of the first move after which par was out of reach, once that is known.
    std::optional<int> first_loss;
    Playback playback;

private:
    Job<std::optional<int>> finding_loss_;
};

}  // namespace fifteen::drills
