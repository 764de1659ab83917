#include "features/speed/split_timer.hpp"

#include <algorithm>

namespace fifteen::speed {
namespace {

constexpr std::size_t most_stages_listed = 9;

}  // namespace

SplitTimer::SplitTimer(const Board& start, MethodChoice likely) {
    for (const MethodChoice choice :
         {likely, MethodChoice{MethodId::Single, Order::Rows}, MethodChoice{MethodId::Fringe, Order::Rows},
          MethodChoice{MethodId::Single, Order::Sideways}, MethodChoice{MethodId::Fringe, Order::Sideways}}) {
        const auto method = method::Method::of(choice, start.size());
        if (!method) continue;
        Track track{*method, {}, method->stages_done(start)};
        for (const method::Stage& stage : method->stages()) track.splits.push_back({.group = group_of(stage)});
        tracks_.push_back(std::move(track));
    }
}

void SplitTimer::add(const Board& board, Duration at) {
    for (Track& track : tracks_) {
        if (track.reached == std::ssize(track.splits)) continue;
        ++track.splits[track.reached].moves;
        track.splits[track.reached].time += at - last_;
        track.reached = std::max(track.reached, track.method.stages_done(board));
    }
    last_ = at;
}

// Under the wrong order, stages that were finished early seem to fall into place with no moves of their own.
const SplitTimer::Track& SplitTimer::best() const {
    return *std::ranges::max_element(tracks_, {}, [](const Track& track) {
        return std::count_if(track.splits.begin(), track.splits.begin() + track.reached,
                             [](const Split& split) { return split.moves > 0; });
    });
}

std::vector<Split> SplitTimer::splits() const {
    const Track& track = best();
    std::vector<Split> result;
    bool line_open = false;
    for (int i = 0; i < std::ssize(track.splits); ++i) {
        const Split& stage = track.splits[i];
        if (line_open) {
            Split& line = result.back();
            line.group.kind = method::StageKind::Row;
            line.group.tiles.insert(line.group.tiles.end(), stage.group.tiles.begin(), stage.group.tiles.end());
            line.moves += stage.moves;
            line.time += stage.time;
        } else {
            result.push_back(stage);
        }
        if (i <= track.reached) result.back().state = i < track.reached ? SplitState::Done : SplitState::Current;
        line_open = track.splits.size() > most_stages_listed && stage.group.kind == method::StageKind::OneTile;
    }
    return result;
}

}  // namespace fifteen::speed
