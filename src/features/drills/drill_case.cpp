#include "features/drills/drill_case.hpp"

#include <algorithm>

namespace fifteen::drills {

std::optional<Outcome> outcome_of(const DrillQuestion& question, const DrillAnswer& answer) {
    using Judged = std::optional<Outcome>;
    const auto judged = [](bool right) -> Judged { return right ? Outcome::Solved : Outcome::Failed; };
    return std::visit(Overloaded{
                          [&](const SetUpQuestion& asked, method::SetUpId id) { return judged(id == asked.nearer()); },
                          [&](const MoveQuestion& asked, Tile tile) {
                              return judged(std::ranges::count(asked.shortest_moves, tile) > 0);
                          },
                          [&](const ParityQuestion& asked, Solvability said) { return judged(said == asked.truth); },
                          [](const auto&, const auto&) { return Judged{}; },
                      },
                      question, answer);
}

}  // namespace fifteen::drills
