#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "engine/method/methods.hpp"

namespace fifteen {

/// Drawn at random, like a game's.
enum class AnalysisId : std::int64_t {};

struct Variation {
    /// The player's text; may be empty.
    std::string name;
    /// All of them, legal from the analysis's start.
    Path moves;

    bool operator==(const Variation&) const = default;
};

/// A board with the ways that were tried from it.
struct Analysis {
    AnalysisId id{};
    /// The player's text; may be empty.
    std::string name;
    Board start;
    Board goal{start.size()};
    std::optional<MethodChoice> method;
    /// At least one, in the order in which they were made. Each forks from the earlier one that it follows longest.
    std::vector<Variation> variations;
    Timestamp saved{};

    bool operator==(const Analysis&) const = default;
};

}  // namespace fifteen
