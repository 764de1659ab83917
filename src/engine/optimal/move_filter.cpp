#include "engine/optimal/move_filter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "engine/optimal/grid.hpp"

namespace fifteen::optimal {
namespace {

constexpr int refused = -1;
using Successors = std::array<int, 4>;

struct FilterState {
    Successors next{refused, refused, refused, refused};
    int blank = 0;

    auto operator<=>(const FilterState&) const = default;
};

/// The set of what runs do to a board. A node-based set takes several times as long.
class Effects {
public:
    /// Whether it is new. It may not be zero.
    bool add(std::uint64_t effect) {
        if (++count_ * 2 > slots_.size())
            for (const std::uint64_t old : std::exchange(slots_, std::vector<std::uint64_t>(slots_.size() * 4)))
                if (old != 0) slot_for(old) = old;
        return std::exchange(slot_for(effect), effect) == 0;
    }

private:
    std::uint64_t& slot_for(std::uint64_t effect) {
        std::size_t at = effect * 0x9E3779B97F4A7C15 >> (64 - std::countr_zero(slots_.size()));
        while (slots_[at] != 0 && slots_[at] != effect) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(64);
    std::size_t count_ = 0;
};

/// A run of moves that the filter lets through.
struct Run {
    /// For each cell, in 4 bits, the cell that its tile came from.
    std::uint64_t effect = 0xFEDCBA9876543210;
    int start = 0;
    FilterState state;
    /// The run without its last move, and without its first.
    int parent = refused;
    int tail = refused;
    /// It is the beginning of a refused run, so the machine must tell it from its tail.
    bool matters = false;
};

/// In order of length and then of moves, so that the first run with an effect is the one to keep.
std::vector<Run> allowed_runs(Size size, int depth, const std::stop_token& stop) {
    std::vector<Run> runs(size.cells());
    std::vector<Effects> effects(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell) {
        runs[cell].start = runs[cell].state.blank = cell;
        runs[cell].matters = true;
        effects[cell].add(runs[cell].effect);
    }
    int at = 0;
    for (int length = 1; length <= depth; ++length)
        for (const int end = static_cast<int>(runs.size()); at < end && !stop.stop_requested(); ++at)
            for (int way = 0; way < 4; ++way) {
                const Run run = runs[at];
                const auto next = size.step(to_cell(run.state.blank), directions[way]);
                if (!next) continue;
                const int blank = index(*next);
                const int tail = run.tail == refused ? blank : runs[run.tail].state.next[way];
                if (tail == refused) continue;
                const std::uint64_t change = (run.effect >> run.state.blank * 4 ^ run.effect >> blank * 4) & 0xFU;
                const std::uint64_t effect = run.effect ^ change << run.state.blank * 4 ^ change << blank * 4;
                if (!effects[run.start].add(effect)) {
                    for (int begun = at; !runs[begun].matters; begun = runs[begun].parent) runs[begun].matters = true;
                } else if (length == depth) {
                    runs[at].state.next[way] = tail;
                } else {
                    runs[at].state.next[way] = static_cast<int>(runs.size());
                    runs.push_back({effect, run.start, {.blank = blank}, at, tail});
                }
            }
    return runs;
}

/// A state for each run that matters; any other run behaves as its tail does.
std::vector<FilterState> states_of(const std::vector<Run>& runs) {
    std::vector<FilterState> states;
    std::vector<int> numbers;
    for (const Run& run : runs) {
        numbers.push_back(run.matters ? static_cast<int>(states.size()) : numbers[run.tail]);
        if (run.matters) states.push_back(run.state);
    }
    for (FilterState& state : states)
        for (int& next : state.next) next = next == refused ? refused : numbers[next];
    return states;
}

/// Merges states that have the same successors until none do. The machine forgets all but the last few moves, so this
/// finds every pair that behaves alike.
void merge_alike(std::vector<FilterState>& states, std::vector<int>& starts, const std::stop_token& stop) {
    for (std::size_t before = 0; before != states.size() && !stop.stop_requested();) {
        before = states.size();
        std::vector<int> slots(std::bit_ceil(before * 2), refused);
        std::vector<FilterState> kept;
        std::vector<int> numbers;
        for (const FilterState& state : states) {
            std::uint64_t hash = state.blank;
            for (const int next : state.next) hash = (hash + next) * 0x9E3779B97F4A7C15;
            std::size_t at = hash >> (64 - std::countr_zero(slots.size()));
            while (slots[at] != refused && kept[slots[at]] != state) at = (at + 1) & (slots.size() - 1);
            if (slots[at] == refused) {
                slots[at] = static_cast<int>(kept.size());
                kept.push_back(state);
            }
            numbers.push_back(slots[at]);
        }
        for (FilterState& state : kept)
            for (int& next : state.next) next = next == refused ? refused : numbers[next];
        for (int& start : starts) start = numbers[start];
        states = std::move(kept);
    }
}

}  // namespace

std::vector<MoveFilter::State> MoveFilter::build(Size size, int depth, const std::stop_token& stop) {
    const std::vector<Run> runs = allowed_runs(size, depth, stop);
    if (stop.stop_requested()) return {};
    std::vector<FilterState> states = states_of(runs);
    std::vector<int> starts(size.cells());
    std::iota(starts.begin(), starts.end(), 0);
    merge_alike(states, starts, stop);
    if (stop.stop_requested()) return {};

    constexpr int first_number = max_grid_cells / 4;
    if (states.size() + first_number > number_mask) throw std::length_error("a move filter has too many states");
    const auto word = [&](int state) {
        if (state == refused) return State{0};
        State packed = (state + first_number) | states[state].blank << blank_shift;
        for (int way = 0; way < 4; ++way) packed |= (states[state].next[way] == refused ? 0 : 1) << (moves_shift + way);
        return packed;
    };
    std::vector<State> words(max_grid_cells);
    std::ranges::transform(starts, words.begin(), word);
    for (const FilterState& state : states)
        for (const int next : state.next) words.push_back(word(next));
    return words;
}

MoveFilter MoveFilter::no_take_backs() {
    constexpr State first = max_cells / 4;
    static constexpr auto words = [] {
        std::array<State, max_cells + 5 * 4> all{};
        std::fill_n(all.begin(), max_cells, first + 4);
        for (State last = 0; last <= 4; ++last)
            for (State way = 0; way < 4; ++way) all[(first + last) * 4 + way] = last + way == 3 ? 0 : first + way;
        return all;
    }();
    return MoveFilter(words);
}

}  // namespace fifteen::optimal
