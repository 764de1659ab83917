#include "engine/coach/line_cuts.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace fifteen::coach {
namespace {

class TrainCutter {
public:
    explicit TrainCutter(PlanWriter& writer)
        : writer_(writer), trace_(writer.trace()), from_(writer.cut()), until_(writer.stretch().until) {
        const auto moves = trace_.moves(from_, until_);
        const Stretch& stretch = writer.stretch();
        // A finished tile that steps out has to come home again like the rest.
        for (const auto* tiles : {&stretch.tiles, &stretch.finished})
            for (const Tile tile : *tiles)
                if (trace_.is_home(tile, until_) && std::ranges::count(moves, tile) > 0)
                    arrivals_[arrival(tile)] = tile;
    }

    void cut() {
        find_hooks();
        std::map<int, Purpose> purposes;
        for (const Hook& hook : hooks_)
            purposes[hook.place] = {
                .kind = PhraseKind::Hook, .subjects = {hook.leader, hook.follower}, .train = train_of(hook)};
        std::vector<Tile> run;
        for (const auto& [place, tile] : arrivals_) {
            run.push_back(tile);
            if (arrivals_.contains(place + 1)) continue;
            const PhraseKind kind = run.size() == 1 ? PhraseKind::Bring : PhraseKind::Train;
            purposes[place] = {kind, std::exchange(run, {})};
        }
        for (const auto& [place, purpose] : purposes) {
            make_room(place, purpose);
            writer_.add(place, purpose, LongPhrases::Split);
            if (purpose.kind != PhraseKind::Hook) writer_.count_as_finished(purpose.subjects);
        }
        writer_.leave_unfinished(until_);
    }

private:
    struct Hook {
        int place;
        Tile leader;
        Tile follower;
    };

    [[nodiscard]] int arrival(Tile tile) const {
        return PathTrace::holds_from(from_, until_, [&](int place) { return trace_.is_home(tile, place); });
    }

    /// Neighbours that meet before either is home, and do not part again.
    void find_hooks() {
        for (const auto& [home, leader] : arrivals_)
            for (const auto& [later, follower] : arrivals_) {
                if (later <= home || !trace_.neighbours(leader, follower)) continue;
                Hook hook{0, leader, follower};
                hook.place = PathTrace::holds_from(
                    from_, until_, [&](int place) { return trace_.together(hook.leader, hook.follower, place); });
                while (hook.place > from_ && trace_.steps_apart(leader, follower, hook.place) > 1) ++hook.place;
                if (hook.place < home) hooks_.push_back(hook);
            }
    }

    /// The tiles that are hooked to these two by then, directly or not, and still on their way.
    [[nodiscard]] std::vector<Tile> train_of(const Hook& made) const {
        std::vector train{made.leader, made.follower};
        for (std::size_t next = 0; next < train.size(); ++next)
            for (const Hook& hook : hooks_) {
                if (hook.place > made.place || (hook.leader != train[next] && hook.follower != train[next])) continue;
                const Tile other = hook.leader == train[next] ? hook.follower : hook.leader;
                if (std::ranges::count(train, other) == 0 && arrival(other) > made.place) train.push_back(other);
            }
        std::ranges::sort(train, {}, [&](Tile tile) { return arrival(tile); });
        return train;
    }

    /// Tiles that start where the purpose wants them must first get out of the way. That ends where they are furthest.
    void make_room(int until, const Purpose& purpose) {
        const auto steps_out = [&](Tile tile, int place) {
            return trace_.goal().size().distance(trace_.board(place).cell_of(tile), trace_.board(until).cell_of(tile));
        };
        const auto all_steps_out = [&](int place) {
            int steps = 0;
            for (const Tile tile : purpose.subjects) steps += steps_out(tile, place);
            return steps;
        };
        const int cut = writer_.cut();
        if (all_steps_out(cut) > 0 || trace_.board(cut) == trace_.board(until)) return;
        int furthest = cut;
        for (int place = cut; place < until; ++place)
            if (all_steps_out(place) > all_steps_out(furthest)) furthest = place;
        Purpose room{PhraseKind::MakeRoom, purpose.subjects};
        std::erase_if(room.subjects, [&](Tile tile) { return steps_out(tile, furthest) == 0; });
        std::ranges::sort(room.subjects);
        writer_.add(furthest, std::move(room), LongPhrases::Split);
    }

    PlanWriter& writer_;
    const PathTrace& trace_;
    int from_;
    int until_;
    /// The tiles that move, by the place from which each stays home.
    std::map<int, Tile> arrivals_;
    std::vector<Hook> hooks_;
};

}  // namespace

void cut_into_trains(PlanWriter& writer) {
    const Stretch& stretch = writer.stretch();
    const auto& line = stretch.line;
    const bool round_last_square = line && line->kind == LineKind::LastSquare &&
                                   std::ranges::all_of(writer.trace().moves(writer.cut(), stretch.until),
                                                       [&](Tile tile) { return line->holds(tile); });
    if (round_last_square)
        writer.add(stretch.until, {PhraseKind::Lap, line->tiles});
    else
        TrainCutter(writer).cut();
}

}  // namespace fifteen::coach
