#pragma once

#include <set>

#include "common/coached_game.hpp"
#include "features/play/guide_fading.hpp"

namespace fifteen::play {

/// What the last move left, if the plan is the longer for it. After `FromSetUp` and `FromParking` the plan begins by
/// taking that move back.
enum class Departure { None, FromPlan, FromSetUp, FromParking, IntoTrap, FromRepair };

/// Says what to do next, from the live position. It keeps to one plan while the player follows it, so that the route
/// never jumps, and makes another after any other move.
class Guide {
public:
    Guide(Services& services, const CoachedGame& coached)
        : services_(services), coached_(coached), fading_(services.archive) {}

    /// For a new game, or one that was played on out of the guide's sight.
    void begin();
    /// Call it after every change, and every frame.
    void update();
    /// One step more guidance, for the rest of the stage.
    void ask();

    /// The stage's phrases: those ticked off, then `next`, then the rest.
    [[nodiscard]] const coach::Plan& plan() const { return plan_; }
    [[nodiscard]] int ticked() const { return ticked_; }
    /// From the board on show. Null at the goal, and while the coach is not ready.
    [[nodiscard]] const coach::Phrase* next() const { return ticked_ < std::ssize(plan_) ? &plan_[ticked_] : nullptr; }
    [[nodiscard]] Guidance guidance() const;

    /// The tiles of every stage that has been finished, even those that have been moved since and are to be put back.
    [[nodiscard]] std::vector<Tile> finished() const;
    /// Whether `next` is the rest of a big lap that the player began in the trap.
    [[nodiscard]] bool lap_under_way() const { return lap_under_way_; }
    /// Whether `next` retraces the moves that broke finished work; its subjects are the tiles to put back.
    [[nodiscard]] bool repairing() const { return repairing_; }
    [[nodiscard]] Tile last_move() const { return coached_.game().moves.back().tile; }
    /// The last move, if there is something to learn from it.
    [[nodiscard]] const coach::GradedMove* mistake() const;
    /// Whether the last move left both the method and the route that was drawn.
    [[nodiscard]] bool left_route() const;
    /// Whether the last move was one that the method accepts, but that set the guide's plan back.
    [[nodiscard]] bool took_another_way() const;
    /// Whether it is one that the lessons call for with the pair's other tile, which is the nearer.
    [[nodiscard]] bool heads_for_mirror() const;
    [[nodiscard]] Departure departure() const { return next() != nullptr ? departure_ : Departure::None; }
    /// By that departure, to the stage.
    [[nodiscard]] int moves_added() const { return moves_added_; }
    /// The plan's move, in place of the one that departed from it.
    [[nodiscard]] Tile move_missed() const { return move_missed_; }
    /// In the plan, to the end of the stage.
    [[nodiscard]] int moves_left() const { return static_cast<int>(planned_moves().size()); }

private:
    /// All of it starts afresh with each stage.
    struct StageTry {
        int moves = 0;
        /// Since guidance last rose.
        int strays = 0;
        /// Set once the player has asked for more, or floundered.
        std::optional<Guidance> least_guidance;
        std::set<Skill> skills;
    };

    [[nodiscard]] bool strays(const coach::GradedMove& step) const;
    void weigh(const coach::GradedMove& step);
    void finish_stage();
    [[nodiscard]] std::optional<coach::Phrase> repair(const Path& by_method) const;
    [[nodiscard]] Path planned_moves() const;
    [[nodiscard]] std::optional<Path> rest_of_plan() const;
    [[nodiscard]] std::optional<Path> back_to_set_up(const coach::Hint& hint) const;
    void replan(const coach::Hint& hint, const std::optional<Path>& rest);
    void replan_after_move(const coach::Hint& hint);

    Services& services_;
    const CoachedGame& coached_;
    GuideFading fading_;
    coach::Plan plan_;
    int ticked_ = 0;
    int stages_kept_ = 0;
    bool lap_under_way_ = false;
    bool repairing_ = false;
    Departure departure_ = Departure::None;
    int moves_added_ = 0;
    Tile move_missed_{};
    int planned_at_ = 0;
    std::optional<MethodChoice> method_;
    int moves_weighed_ = 0;
    /// The most that have been done in this game; nothing until the coach has first looked.
    std::optional<int> stages_done_;
    StageTry try_;
};

}  // namespace fifteen::play
