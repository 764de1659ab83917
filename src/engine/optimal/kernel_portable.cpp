// Short loops over plain arrays. Those that look nothing up work on 16-bit numbers without shifts by a variable, so
// that a compiler can vectorise them for any processor; those that do are small enough for many reads to overlap.

#include <algorithm>

#include "engine/optimal/kernel.hpp"

namespace fifteen::optimal {
namespace {

using Half = std::uint16_t;

/// Whole vectors, so that the loops need no slow last round.
constexpr int padded(int count) { return (count + 7) / 8 * 8; }

template <class T>
using PerChild = std::array<T, 4 * max_batch + 8>;

/// By the blank's cell: that cell as a set, in both views.
constexpr auto blank_sets = [] {
    std::array<std::uint32_t, 16> sets{};
    for (int cell = 0; cell < 16; ++cell) sets[cell] = only(cell) | only(cell % 4 * 4 + cell / 4) << 16U;
    return sets;
}();

/// By depth: what a move is multiplied by in the 64 bits of a node's moves.
constexpr auto move_places = [] {
    std::array<std::uint64_t, 256> places{};
    for (int depth = 0; depth < remembered_moves; ++depth) places[depth] = std::uint64_t{1} << depth * 2;
    return places;
}();

constexpr Half select(Half mask, Half if_set, Half if_clear) { return if_clear ^ ((if_set ^ if_clear) & mask); }
constexpr Half mask_if(bool condition) { return condition ? 0xFFFF : 0; }

constexpr Half count_bits(Half bits) {
    bits -= bits >> 1U & 0x5555U;
    bits = (bits & 0x3333U) + (bits >> 2U & 0x3333U);
    bits = (bits + (bits >> 4U)) & 0x0F0FU;
    return static_cast<Half>(bits * 0x0101U) >> 8U;
}

class ChildBatch {
public:
    explicit ChildBatch(const KernelTables& tables) : tables_(tables) {}

    [[nodiscard]] int count() const { return count_; }

    /// Those that the filter allows.
    void list_moves(const NodeList& open, std::uint32_t first, std::uint32_t end, std::uint32_t way) {
        std::size_t child = count_;
        for (std::uint32_t at = first; at < end; ++at) {
            moves_[child] = at * 4 + way;
            child += open.fields[field::Progress][at] >> (MoveFilter::moves_shift + way) & 1U;
        }
        count_ = static_cast<int>(child);
    }

    /// Moves the tiles. The filter and the zones outgrow the first-level cache, so it asks for those ahead too.
    void slide(const NodeList& open) {
        const MoveFilter::State* const states = tables_.filter.words().data();
        const int count = count_;
        for (int i = 0; i < count; ++i) {
            const std::size_t parent = moves_[i] / 4;
            for (const int word : {field::TopCells, field::PlainOrders, field::MirrorOrders})
                nodes_[word][i] = open.fields[word][parent];
            const std::uint32_t progress = open.fields[field::Progress][parent];
            prefetch(states + (progress & MoveFilter::number_mask) * 4);
            const std::uint32_t blank = progress >> MoveFilter::blank_shift & 0xFU;
            to_[i] = blank_sets[blank];
            from_[i] = blank_sets[(blank + (0x41FCU >> moves_[i] % 4 * 4)) & 0xFU];
        }
        for (int i = count_; i < padded(count_); ++i) {
            for (auto& words : nodes_) words[i] = 0;
            to_[i] = from_[i] = 0;
        }
        slide_in<0>();
        slide_in<1>();
        const std::uint32_t* const zones = tables_.grid->zone_words().data();
        for (int i = 0; i < count; ++i)
            for (const View& view : views_) prefetch(zones + view.occupied[i] * 2);
        change_orders();
        find_entries<0>();
        find_entries<1>();
        const std::byte* const bits = tables_.bits;
        for (int i = 0; i < count; ++i)
            for (const View& view : views_) prefetch(bits + view.entries[i] / 8);
    }

    /// Needs no entry, so it is done while they are on their way.
    void record_moves(const NodeList& open) {
        const MoveFilter filter = tables_.filter;
        const int count = count_;
        for (int i = 0; i < count; ++i) {
            const std::size_t parent = moves_[i] / 4;
            const std::uint32_t way = moves_[i] % 4;
            const std::uint32_t progress = open.fields[field::Progress][parent];
            const std::uint32_t depth = progress >> depth_shift;
            const std::uint64_t move = way * move_places[depth];
            nodes_[field::Distances][i] = open.fields[field::Distances][parent];
            nodes_[field::Progress][i] = filter.after(progress, way) | (depth + 1) << depth_shift;
            nodes_[field::EarlyMoves][i] = open.fields[field::EarlyMoves][parent] | move;
            nodes_[field::LaterMoves][i] = open.fields[field::LaterMoves][parent] | move >> 32U;
        }
    }

    void read_distances() {
        const std::byte* const bits = tables_.bits;
        for (View& view : views_) {
            for (int i = 0; i < count_; ++i)
                view.bits[i] = std::to_integer<unsigned>(bits[view.entries[i] / 8]) >> view.entries[i] % 8 & 1U;
            std::fill(view.bits.begin() + count_, view.bits.begin() + padded(count_), 0);
        }
        for (int i = 0; i < padded(count_); ++i) {
            const std::uint32_t distances = nodes_[field::Distances][i];
            const Half plain = after_slide(views_[0], i, distances);
            const Half mirror = after_slide(views_[1], i, distances >> 16U);
            nodes_[field::Distances][i] = plain | std::uint32_t{mirror} << 16U;
            const std::int16_t plain_sum = (plain & 0xFFU) + (plain >> 8U);
            const std::int16_t mirror_sum = (mirror & 0xFFU) + (mirror >> 8U);
            lengths_[i] = std::max(plain_sum, mirror_sum) + (nodes_[field::Progress][i] >> depth_shift);
        }
    }

    [[nodiscard]] std::optional<Node> goal() const {
        const auto distances = std::span(nodes_[field::Distances]).first(count_);
        if (std::ranges::count(distances, 0U) == 0) return std::nullopt;
        Node node;
        for (int i = 0; i < field::Count; ++i)
            node[i] = nodes_[i][std::ranges::find(distances, 0U) - distances.begin()];
        return node;
    }

    template <class Test>
    void append_to(NodeList& list, Test has_length) const {
        PerChild<Half> chosen;
        std::size_t found = 0;
        for (int child = 0; child < count_; ++child) {
            chosen[found] = child;
            found += has_length(lengths_[child]) ? 1 : 0;
        }
        std::size_t at = list.size;
        for (const std::size_t child : std::span(chosen).first(found)) {
            for (int i = 0; i < field::Count; ++i) list.fields[i][at] = nodes_[i][child];
            ++at;
        }
        list.size = at;
    }

private:
    /// All but `top_moves` are about the pattern whose tile moves.
    struct View {
        PerChild<Half> top_moves;
        PerChild<Half> occupied;
        PerChild<Half> from;
        PerChild<Half> order;
        PerChild<std::uint32_t> entries;
        PerChild<Half> bits;
    };

    template <int Side>
    void slide_in() {
        View& view = views_[Side];
        for (int i = 0; i < padded(count_); ++i) {
            const Half top = nodes_[field::TopCells][i] >> Side * 16;
            const Half from = from_[i] >> Side * 16;
            const Half to = to_[i] >> Side * 16;
            const std::uint32_t orders = nodes_[field::PlainOrders + Side][i];
            const Half top_moves = mask_if((top & from) != 0);
            view.top_moves[i] = top_moves;
            view.occupied[i] = select(top_moves, top | to, ~top) ^ from;
            view.from[i] = count_bits(from - 1);
            view.order[i] = select(top_moves, orders, orders >> 16U);
            nodes_[field::TopCells][i] ^= std::uint32_t{static_cast<Half>(top_moves & (from | to))} << Side * 16;
        }
    }

    /// A slide is sideways in one of the views, and keeps the order there. For the other: Jump::of, in bits.
    void change_orders() {
        auto& [plain, mirror] = views_;
        PerChild<Half> sideways;
        PerChild<Half> spans;
        PerChild<Half> forward;
        PerChild<Half> orders;
        for (int i = 0; i < padded(count_); ++i) {
            const Half ends = from_[i] | to_[i];
            sideways[i] = mask_if((ends & ends >> 1U) != 0);
            const Half from = select(sideways[i], from_[i] >> 16U, from_[i]);
            const Half to = select(sideways[i], to_[i] >> 16U, to_[i]);
            const Half others = select(sideways[i], mirror.occupied[i], plain.occupied[i]) ^ to;
            const Half low = (from | to) & (from | to) >> 4U;
            spans[i] = (max_pattern_tiles - 1 - count_bits(others & -low)) * 4 + count_bits(others & low * 15);
            forward[i] = low == from ? 1 : 0;
            orders[i] = select(sideways[i], mirror.order[i], plain.order[i]);
        }
        const OrderTransitions& transitions = *tables_.transitions;
        for (int i = 0; i < count_; ++i) orders[i] = transitions.after(orders[i], {spans[i], forward[i]});
        for (int i = 0; i < padded(count_); ++i) {
            plain.order[i] = select(sideways[i], plain.order[i], orders[i]);
            mirror.order[i] = select(sideways[i], orders[i], mirror.order[i]);
        }
    }

    template <int Side>
    void find_entries() {
        View& view = views_[Side];
        const Half top_row = tables_.row_bits[0];
        const Half bottom_row = tables_.row_bits[1];
        const std::uint32_t bottom_start = tables_.first_bottom_entry[Side];
        for (int i = 0; i < padded(count_); ++i) {
            const Half top_moves = view.top_moves[i];
            std::uint32_t& orders = nodes_[field::PlainOrders + Side][i];
            orders = select(top_moves, view.order[i], orders) |
                     std::uint32_t{select(top_moves, orders >> 16U, view.order[i])} << 16U;
            view.entries[i] = std::uint32_t{view.order[i]} * select(top_moves, top_row, bottom_row) +
                              (top_moves != 0 ? 0 : bottom_start);
        }
        const Grid& grid = *tables_.grid;
        for (int i = 0, count = count_; i < count; ++i) view.entries[i] += grid.zone(view.occupied[i], view.from[i]);
    }

    /// PatternTable::next_distance, on the byte of the pattern whose tile moved.
    [[nodiscard]] static Half after_slide(const View& view, int i, Half distances) {
        const Half one = select(view.top_moves[i], 0x0001, 0x0100);
        const Half risen = distances + one;
        return risen - ((risen ^ -view.bits[i]) & one * 2);
    }

    const KernelTables& tables_;
    int count_ = 0;
    /// Each a parent's place in the list, times 4, plus a direction.
    PerChild<std::uint32_t> moves_;
    std::array<PerChild<std::uint32_t>, field::Count> nodes_;
    /// The cell that the tile leaves and the one that it takes, as sets in both views.
    PerChild<std::uint32_t> from_;
    PerChild<std::uint32_t> to_;
    std::array<View, 2> views_;
    PerChild<Half> lengths_;
};

}  // namespace

Expansion expand_portable(const KernelTables& tables, int bound, int count, NodeList& open, NodeList* cut) {
    ChildBatch children(tables);
    for (std::uint32_t first = open.size - count; first < open.size; first += block_nodes)
        for (std::uint32_t way = 0; way < 4; ++way)
            children.list_moves(open, first, std::min(first + block_nodes, open.size), way);
    children.slide(open);
    children.record_moves(open);
    open.size -= count;
    children.read_distances();
    children.append_to(open, [bound](int length) { return length <= bound; });
    if (cut != nullptr) children.append_to(*cut, [bound](int length) { return length > bound; });
    return {static_cast<std::uint32_t>(children.count()), children.goal()};
}

}  // namespace fifteen::optimal
