#pragma once

#include "engine/coach/outlook.hpp"
#include "i18n/words.hpp"
#include "records/attempt.hpp"

namespace fifteen {

/// `1, 2 and 3`.
[[nodiscard]] std::string tile_list(const Words& words, std::span<const Tile> tiles);

/// `4, 3, 6`: tiles, unlike directions, mean the same whether the keys move the blank or the tiles.
[[nodiscard]] std::string tiles_in_turn(std::span<const Tile> moves);
/// One paragraph, without the empty ones.
[[nodiscard]] std::string join_sentences(const std::vector<std::string>& sentences);

/// `One tile at a time`; `by rows`; `one tile at a time, by rows`.
[[nodiscard]] std::string method_name(const Words& words, MethodId id);
[[nodiscard]] std::string order_name(const Words& words, Order order);
[[nodiscard]] std::string method_name(const Words& words, MethodChoice choice);
/// A sentence for someone choosing a method.
[[nodiscard]] std::string method_blurb(const Words& words, MethodId id);
/// The lesson that teaches the method, and the drill for the skill that it adds to the simpler ones.
[[nodiscard]] std::string_view lesson_for(MethodId id);
[[nodiscard]] std::optional<Drill> drill_towards(MethodId id);
[[nodiscard]] std::string too_large_text(const Words& words, MethodId id, Size size, const method::Misfit& misfit);
[[nodiscard]] std::string describe(const Words& words, const GroupListError& error);

/// `3·4`, `1–4`, `last six`.
[[nodiscard]] std::string stage_name(const Words& words, const Group& group);
/// `Now: bring 3 and 4 in as a pair`.
[[nodiscard]] std::string stage_goal(const Words& words, const Group& group);
/// `17 moves at best`; under `beginner`, `21 moves by the recipe`; under `basic`, `25 moves at most`.
[[nodiscard]] std::string stage_left_text(const Words& words, int moves, MethodId id);

/// `slip`, `taken back`: for a legend.
[[nodiscard]] std::string mark_name(const Words& words, coach::Mark mark);
/// `slip +2`, `best`: for a badge on a tile.
[[nodiscard]] std::string mark_badge(const Words& words, coach::Mark mark);
/// `Slip +2`: for the pill over a reason.
[[nodiscard]] std::string mark_title(const Words& words, coach::Mark mark);
/// `34`, `61–140`, `≥ 61`.
[[nodiscard]] std::string distance_figure(const Words& words, const coach::Distance& distance);
/// `34 moves`, `at least 61 and at most 140 moves`.
[[nodiscard]] std::string distance_text(const Words& words, const coach::Distance& distance);

/// `You moved 4`.
[[nodiscard]] std::string step_title(const Words& words, const coach::GradedMove& step);
/// What a live coach knows of the move just made.
struct StepSetting {
    /// The phrase that the move belongs to, and the one that comes now.
    std::optional<coach::Phrase> served;
    std::optional<coach::Phrase> next;
};
/// What the move was for or got wrong, and then what it cost: up to three sentences.
[[nodiscard]] std::vector<std::string> step_sentences(const Words& words, const coach::GradedMove& step,
                                                      const StepSetting& setting = {});
/// Those sentences as one paragraph.
[[nodiscard]] std::string step_text(const Words& words, const coach::GradedMove& step, const StepSetting& setting = {});
/// The mistake of a move off the method; empty if it has no name.
[[nodiscard]] std::string cause_text(const Words& words, const coach::GradedMove& step);

/// What one rung adds. From Move up it also offers the hint's short line, if it has one.
[[nodiscard]] std::string hint_text(const Words& words, const coach::Hint& hint, coach::Rung rung);
/// The goal, the set-up and the move in one paragraph, as the command line gives them.
[[nodiscard]] std::string hint_text(const Words& words, const coach::Hint& hint);
[[nodiscard]] std::string short_line_text(const Words& words, const coach::ShortLine& line);

/// `64 moves = 34 shortest + 24 price of the method + 6 lost to slips`.
[[nodiscard]] std::string balance_text(const Words& words, const Balance& balance);
/// That balance; without one, the bounds and the moves off the method.
[[nodiscard]] std::string review_headline(const Words& words, const coach::Review& review);
[[nodiscard]] std::string followed_text(const Words& words, const coach::Followed& followed);

}  // namespace fifteen
