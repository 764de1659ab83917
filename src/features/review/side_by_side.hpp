#pragma once

#include "common/playback.hpp"
#include "engine/coach/finding.hpp"

namespace fifteen::review {

enum class Side { Yours, Other };

/// Plays one phrase of one side, from its start.
struct PlayPhrase {
    Side side;
    int phrase;
};

/// The player's line and another from the same board, on one timeline. Both move at once, and whichever finishes a row
/// or column first waits for the other: so they are compared line by line, not by move number.
class SideBySide {
public:
    /// Where one side stands.
    struct Place {
        Board board;
        int moves = 0;
        /// The phrase under way or about to begin, and its moves so far; past the last once the line has ended.
        int phrase = 0;
        int into_phrase = 0;
    };
    /// The two sides' n-th finished lines, and where on the timeline they begin.
    struct Leg {
        std::optional<coach::PlanPart> yours;
        std::optional<coach::PlanPart> other;
        int position = 0;
    };

    explicit SideBySide(Services& services);
    SideBySide(const SideBySide&) = delete;
    SideBySide& operator=(const SideBySide&) = delete;

    void show(const Board& start, coach::Line yours, coach::Line other);
    void apply(const PlaybackCommand& command);
    void apply(const PlayPhrase& command);
    void pause() { playback_.pause(); }
    void update();

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] const coach::Line& line(Side side) const { return lines_[static_cast<std::size_t>(side)]; }
    [[nodiscard]] const Place& place(Side side) const { return places_[static_cast<std::size_t>(side)]; }
    [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }

private:
    /// The moves made on each side.
    using Frame = std::array<int, 2>;

    void run_to(Frame end);
    void find_places();
    [[nodiscard]] Duration wait_at(int position) const;

    Board start_;
    std::array<coach::Line, 2> lines_;
    /// For each side, the moves made before each phrase, and then all of them.
    std::array<std::vector<int>, 2> phrase_starts_;
    std::array<Place, 2> places_;
    std::vector<Leg> legs_;
    std::vector<Frame> frames_{Frame{}};
    /// Set while a single phrase plays.
    std::optional<int> stop_at_;
    Playback playback_;
};

}  // namespace fifteen::review
