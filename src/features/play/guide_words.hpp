#pragma once

#include "features/play/guide.hpp"

namespace fifteen::play {

/// What the guide says of its next phrase: a heading that says what to do, then why and how.
struct GuideSaying {
    std::string heading;
    std::string text;
};

/// For a guide that has a next phrase; as much as its guidance allows.
[[nodiscard]] GuideSaying guide_saying(const Words& words, const Guide& guide);
/// What the last move got wrong, if the next phrase does not say so itself.
[[nodiscard]] std::string guide_remark(const Words& words, const Guide& guide);

}  // namespace fifteen::play
