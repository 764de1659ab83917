#include "common/view/coach_marks.hpp"

#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"

namespace fifteen {
namespace {

/// For tiles too narrow for words: whether the move is on the method, and its cost.
std::string badge_sign(coach::Mark mark) {
    switch (mark) {
        case coach::Mark::Best:
        case coach::Mark::OnMethod: return "✓";
        case coach::Mark::Shortcut: return "★";
        case coach::Mark::Method: return "✓ +2";
        case coach::Mark::Slip: return "✗ +2";
        case coach::Mark::OffMethod: return "✗";
        case coach::Mark::TakenBack:
        case coach::Mark::Unknown: break;
    }
    return "…";
}

}  // namespace

Colour colour_of(const Palette& colours, coach::Mark mark) {
    switch (mark) {
        case coach::Mark::Best:
        case coach::Mark::OnMethod: return colours.best;
        case coach::Mark::Shortcut: return colours.shortcut;
        case coach::Mark::Method: return colours.method;
        case coach::Mark::Slip: return colours.slip;
        case coach::Mark::OffMethod: return colours.accent_text;
        case coach::Mark::TakenBack:
        case coach::Mark::Unknown: break;
    }
    return colours.muted;
}

DistanceGraph graph_of(const Palette& colours, const coach::Review& review) {
    const auto shown = [&](const coach::Distance& distance) {
        return optimal::always_exact(review.size) ? distance.exact() : std::optional(distance.lower);
    };
    DistanceGraph graph{.start = shown(review.shortest)};
    graph.steps.reserve(review.steps.size());
    for (const coach::GradedMove& step : review.steps)
        graph.steps.push_back({shown(step.after), colour_of(colours, step.mark()), step.mark() == coach::Mark::Slip});
    return graph;
}

BoardMarks stage_marks(const Board& board, const Board& goal, const coach::Position& position) {
    BoardMarks marks = position.group ? BoardMarks{} : home_marks(board, goal);
    if (position.group) marks.set(position.group->tiles, TileLook::Wanted);
    marks.set(position.finished, TileLook::Finished);
    return marks;
}

void add_cost_badges(const AppCanvas& canvas, BoardMarks& marks, const coach::Position& position,
                     const BoardLayout& layout) {
    const auto worded = [&](const coach::Option& option) { return mark_badge(canvas.words, option.grade.mark()); };
    const bool words_fit = std::ranges::all_of(position.options, [&](const coach::Option& option) {
        return canvas.width(worded(option), Font::SmallBold) < layout.pitch;
    });
    for (const coach::Option& option : position.options) {
        const coach::Mark mark = option.grade.mark();
        marks.badges.push_back(
            {option.tile, words_fit ? worded(option) : badge_sign(mark), colour_of(canvas.colours, mark)});
    }
}

namespace {

/// An escape, a parking that stops short and the other set-up all go elsewhere than the set-up's ghosts would show.
bool leads_to_set_up(const coach::Hint& hint) {
    const coach::Phrase& next = hint.plan.front();
    if (!next.set_up) return true;
    if (next.set_up != hint.set_up || next.kind == coach::PhraseKind::Escape) return false;
    return next.kind != coach::PhraseKind::Park || coach::parking_end(next) == coach::ParkingEnd::Parked;
}

}  // namespace

void add_hint_marks(BoardMarks& marks, const Board& board, const coach::Hint& hint, coach::Rung rung) {
    for (const Tile tile : hint.lit) {
        // A white ring alone would not show on a plain tile.
        if (marks.looks[number(tile)] == TileLook::Plain) marks.set(tile, TileLook::Wanted);
        marks.rings.push_back({board.cell_of(tile), Colour{0xffffff}});
    }
    if (rung >= coach::Rung::SetUp && !leads_to_set_up(hint))
        add_phrase_ghosts(marks, hint.plan.front());
    else if (rung >= coach::Rung::SetUp)
        for (const auto& ghost : hint.ghosts) marks.ghosts.push_back({ghost.cell, ghost.tile});
    if (rung >= coach::Rung::Move) marks.point_at_move(board, hint.tile);
}

void stage_strip(AppCanvas& canvas, Rect area, std::span<const Split> splits, int stages_done) {
    constexpr float gap = 5;
    if (splits.empty()) return;
    const Palette& colours = canvas.colours;
    const int count = static_cast<int>(splits.size());
    const auto name = [&](int i) { return stage_name(canvas.words, splits[i].group); };
    const auto width = [&](int i) { return std::max(26.0F, canvas.width(name(i), Font::TinyBold) + 14); };

    // Grows outwards from the present stage, two ahead for each one behind.
    int first = std::min(stages_done, count - 1);
    int last = first;
    float used = width(first);
    for (int turn = 0; first > 0 || last < count - 1; ++turn) {
        const bool ahead = last < count - 1 && (turn % 3 != 0 || first == 0);
        used += gap + width(ahead ? last + 1 : first - 1);
        if (used > area.w) break;
        ahead ? ++last : --first;
    }
    for (int i = first; i <= last; ++i) {
        const Rect box = area.cut_left(width(i), gap);
        const bool ahead = i > stages_done;
        canvas.fill(box, ahead ? colours.raised : (i < stages_done ? colours.tile_home : colours.tile_wanted), 7);
        if (i == stages_done) canvas.fill({box.x + 5, box.bottom() + 3, box.w - 10, 2}, colours.accent_text, 1);
        canvas.text(box, name(i), Font::TinyBold, ahead ? colours.muted : colours.ink, Align::Centre);
    }
}

}  // namespace fifteen
