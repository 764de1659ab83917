#pragma once

#include "common/services.hpp"
#include "engine/coach/climb.hpp"

namespace fifteen {

/// The latest 4×4 games that say how well the player solves: finished with no help, and not against the clock.
[[nodiscard]] std::vector<store::GameEntry> ladder_games(std::span<const store::GameEntry> games);

/// Keeps the player's place on the ladder up to date with their games and their method.
class FootholdWatch {
public:
    explicit FootholdWatch(Services& services) : services_(services) {}

    /// Starts again any work that has failed.
    void enter();
    void update();

    /// Nothing until it is first worked out.
    [[nodiscard]] const std::optional<coach::Foothold>& foothold() const { return foothold_; }
    [[nodiscard]] bool failed() const { return job_.failed(); }

private:
    /// What a foothold is worked out from.
    struct Grounds {
        std::vector<store::GameId> games;
        MethodChoice method;

        bool operator==(const Grounds&) const = default;
    };

    Services& services_;
    std::optional<Grounds> grounds_;
    std::optional<std::uint64_t> revision_;
    std::optional<coach::Foothold> foothold_;
    Job<coach::Foothold> job_;
};

}  // namespace fifteen
