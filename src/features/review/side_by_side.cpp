#include "features/review/side_by_side.hpp"

#include <algorithm>

namespace fifteen::review {
namespace {

constexpr Duration side_move_pace{420};
/// While only the player's surplus moves run on.
constexpr Duration surplus_pace{200};
/// To read a phrase before its first move.
constexpr Duration phrase_pause{1300};

}  // namespace

SideBySide::SideBySide(Services& services)
    : playback_(services, [this](int position) { return wait_at(position); }, side_move_pace) {}

void SideBySide::show(const Board& start, coach::Line yours, coach::Line other) {
    start_ = start;
    lines_ = {std::move(yours), std::move(other)};
    for (std::size_t side = 0; side < 2; ++side) {
        phrase_starts_[side] = {0};
        for (const coach::Phrase& phrase : lines_[side].plan)
            phrase_starts_[side].push_back(phrase_starts_[side].back() + static_cast<int>(phrase.moves.size()));
    }

    const auto your_parts = coach::parts_by_line(lines_[0].plan);
    const auto other_parts = coach::parts_by_line(lines_[1].plan);
    frames_ = {Frame{}};
    legs_.assign(std::max(your_parts.size(), other_parts.size()), {});
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        Leg& leg = legs_[i];
        Frame end = frames_.back();
        leg.position = static_cast<int>(frames_.size()) - 1;
        if (i < your_parts.size()) leg.yours = your_parts[i];
        if (i < other_parts.size()) leg.other = other_parts[i];
        if (leg.yours) end[0] = leg.yours->first_move + leg.yours->moves;
        if (leg.other) end[1] = leg.other->first_move + leg.other->moves;
        run_to(end);
    }
    run_to({lines_[0].length(), lines_[1].length()});
    playback_.set_range(0, static_cast<int>(frames_.size()) - 1);
    apply(Seek{0});
}

void SideBySide::run_to(Frame end) {
    while (frames_.back() != end)
        frames_.push_back({std::min(frames_.back()[0] + 1, end[0]), std::min(frames_.back()[1] + 1, end[1])});
}

void SideBySide::apply(const PlaybackCommand& command) {
    stop_at_.reset();
    playback_.apply(command);
    find_places();
}

void SideBySide::apply(const PlayPhrase& command) {
    const auto side = static_cast<std::size_t>(command.side);
    if (command.phrase < 0 || command.phrase >= std::ssize(lines_[side].plan)) return;
    const auto first_with = [&](int moves) {
        const auto frame = std::ranges::lower_bound(frames_, moves, {}, [&](const Frame& each) { return each[side]; });
        return static_cast<int>(frame - frames_.begin());
    };
    apply(Seek{first_with(phrase_starts_[side][command.phrase] + 1) - 1});
    stop_at_ = first_with(phrase_starts_[side][command.phrase + 1]);
    playback_.play(phrase_pause);
}

void SideBySide::update() {
    if (!playback_.update()) return;
    if (stop_at_ && playback_.position() >= *stop_at_) playback_.seek(*std::exchange(stop_at_, std::nullopt));
    find_places();
}

void SideBySide::find_places() {
    for (std::size_t side = 0; side < 2; ++side) {
        const int moves = frames_[playback_.position()][side];
        const auto& starts = phrase_starts_[side];
        const auto phrase = std::ranges::upper_bound(starts, moves) - 1;
        places_[side] = {*start_.after(std::span(lines_[side].moves).first(moves)), moves,
                         static_cast<int>(phrase - starts.begin()), moves - *phrase};
    }
}

Duration SideBySide::wait_at(int position) const {
    if (position + 1 >= std::ssize(frames_)) return side_move_pace;
    const int other = frames_[position][1];
    if (frames_[position + 1][1] == other) return stop_at_ ? side_move_pace : surplus_pace;
    return !stop_at_ && std::ranges::binary_search(phrase_starts_[1], other) ? phrase_pause : side_move_pace;
}

}  // namespace fifteen::review
