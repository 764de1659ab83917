#include "engine/optimal/pattern_table.hpp"

#include <algorithm>
#include <stdexcept>

namespace fifteen::optimal {
namespace {

template <class OnGrid>
class Descent {
public:
    explicit Descent(const typename TableOn<OnGrid>::Lookup& lookup)
        : table_(*lookup.table), blank_(lookup.problem->blank) {
        const Problem& problem = *lookup.problem;
        std::array<std::uint8_t, max_pattern_tiles> tiles{};
        int count = 0;
        int steps = 0;
        for (int cell = 0; cell < problem.size.cells(); ++cell) {
            if ((table_.pattern().homes & only(problem.homes[cell])) == 0) continue;
            start_.occupied |= only(cell);
            tiles[count++] = problem.homes[cell];
            steps += problem.size.distance(to_cell(cell), to_cell(problem.homes[cell]));
        }
        start_.order = order_rank(std::span(tiles).first(count));
        goal_entry_ = table_.entry({table_.pattern().homes}, table_.pattern().blank_home);
        entry_ = table_.entry(start_, blank_);
        // The descent needs only the distance's low two bits: the table holds bit 1, and tile distance gives the
        // parity.
        at_ = start_;
        at_.distance = table_.bit(entry_) * 2 + steps % 2;
    }

    [[nodiscard]] bool arrived() const { return entry_ == goal_entry_; }
    [[nodiscard]] const PatternState& start() const { return start_; }

    /// Sideways slides stay near in memory and usually one of them leads down, so vertical ones are tried second.
    void list_neighbours() {
        const OnGrid& grid = table_.grid();
        const auto note = [&](const PatternState& next, int blank) {
            const std::uint32_t entry = table_.entry(next, blank);
            prefetch(table_.bits() + entry / 8);
            neighbours_[neighbour_count_++] = {next, blank, entry};
        };
        neighbour_count_ = 0;
        if (vertical_) {
            const auto jump = [&](int from, int to) { note(table_.moved(at_, from, to), from); };
            grid.for_each_slide(at_.occupied, region_, Direction::Up, jump);
            grid.for_each_slide(at_.occupied, region_, Direction::Down, jump);
            return;
        }
        region_ = grid.region(at_.occupied, blank_);
        const auto step = [&](int from, int to) {
            note({at_.occupied ^ only(from) ^ only(to), at_.order, at_.distance}, from);
        };
        grid.for_each_slide(at_.occupied, region_, Direction::Left, step);
        grid.for_each_slide(at_.occupied, region_, Direction::Right, step);
    }

    void step_down() {
        constexpr int longer_than_any = 255;
        const Neighbour* down = nullptr;
        for (const Neighbour& neighbour : std::span(neighbours_).first(neighbour_count_))
            down = PatternTable::next_distance(at_.distance, table_.bit(neighbour.entry)) < at_.distance ? &neighbour
                                                                                                         : down;
        if ((down == nullptr && vertical_) || start_.distance == longer_than_any)
            throw std::logic_error("a pattern table does not lead to its goal");
        vertical_ = down == nullptr;
        if (vertical_) return;
        ++start_.distance;
        at_ = down->state;
        --at_.distance;
        blank_ = down->blank;
        entry_ = down->entry;
    }

private:
    struct Neighbour {
        PatternState state;
        int blank;
        std::uint32_t entry;
    };

    const TableOn<OnGrid>& table_;
    PatternState start_;
    PatternState at_;
    int blank_;
    std::uint32_t entry_ = 0;
    std::uint32_t goal_entry_ = 0;
    CellSet region_ = 0;
    bool vertical_ = false;
    std::array<Neighbour, 2 * max_pattern_tiles> neighbours_{};
    int neighbour_count_ = 0;
};

template <class OnGrid>
std::vector<PatternState> descend(std::span<const typename TableOn<OnGrid>::Lookup> lookups) {
    using Walk = Descent<OnGrid>;
    std::vector<Walk> descents(lookups.begin(), lookups.end());
    while (!std::ranges::all_of(descents, &Walk::arrived)) {
        for (Walk& descent : descents)
            if (!descent.arrived()) descent.list_neighbours();
        for (Walk& descent : descents)
            if (!descent.arrived()) descent.step_down();
    }
    std::vector<PatternState> states(descents.size());
    std::ranges::transform(descents, states.begin(), &Walk::start);
    return states;
}

}  // namespace

std::vector<PatternState> locate(std::span<const TableLookup> lookups) { return descend<Grid>(lookups); }
std::vector<PatternState> locate(std::span<const FiveTable::Lookup> lookups) { return descend<FiveGrid>(lookups); }

}  // namespace fifteen::optimal
