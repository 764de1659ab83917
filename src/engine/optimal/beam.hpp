#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "base/executor.hpp"
#include "engine/optimal/pattern_table.hpp"
#include "engine/optimal/trail.hpp"

namespace fifteen::optimal {

/// A board that a search has reached, and how.
struct Arrival {
    Problem problem;
    int depth = 0;
    Trail::Mark mark;
};

/// How a guide rates a board: lower is better. It is dropped if one with its key and no higher `rest` came before.
struct Rating {
    std::uint64_t key = 0;
    int score = 0;
    int rest = 0;
};

struct BeamControl {
    /// About how many boards to keep at the next depth, given how many the last one held.
    std::function<std::size_t(std::size_t)> width;
    /// Asked every thousand boards or so, from any thread, with the nodes since.
    std::function<bool(std::uint64_t)> interrupted;
    int threads = 1;
    /// In bytes. It bounds the width.
    std::size_t memory = 0;
};

/// A breadth-first search that keeps only the best boards of each depth. A `Guide` holds the boards and rates them:
///
/// - `Node start(problem)`, `Problem problem(node)`, `int score(node)` and `bool done(node)`;
/// - `unsigned ways(node)`: a bit for each way that the blank may go;
/// - `Step begin(node, way)`, and `Rating rate(node, step)` a little later, so that memory can be fetched in between;
/// - `void apply(node, way, step)`;
/// - `void deepen(moves, width)`, before each depth, with the moves since the first.
template <class Guide>
class Beam {
public:
    Beam(Guide& guide, Trail& trail, const BeamControl& control) : guide_(guide), trail_(trail), control_(control) {}

    /// From boards in order of depth, each of which joins at its own, to those that are done within `linger` moves of
    /// the first. Empty if the beam died out or was interrupted.
    [[nodiscard]] std::vector<Arrival> run(std::span<const Arrival> starts, int linger) {
        std::vector<Arrival> done;
        const int first_depth = starts.front().depth;
        for (int depth = first_depth; depth < first_depth + lost_after; ++depth) {
            const std::size_t width = std::min(control_.width(nodes_.size()), control_.memory / bytes_a_board);
            guide_.deepen(depth - first_depth, width);
            const auto joining =
                starts.first(std::ranges::upper_bound(starts, depth, {}, &Arrival::depth) - starts.begin());
            starts = starts.subspan(joining.size());
            expand(width);
            const int cutoff = worst_to_keep(width);
            advance(cutoff, joining.size());
            for (const Arrival& arrival : joining) join(arrival, cutoff);
            if (interrupted_) return {};
            for (const std::size_t place : finished_)
                done.push_back({guide_.problem(nodes_[place]), depth, trail_.mark(place)});
            const bool enough =
                !done.empty() && (depth >= done.front().depth + linger || done.size() > width / 4 + 256);
            if (enough || (nodes_.empty() && starts.empty())) break;
        }
        return done;
    }

private:
    using Node = typename Guide::Node;

    struct Child {
        /// The parent's place times 4, plus the way.
        std::uint32_t move;
        /// The score, above some bits of the key that break ties.
        int rank;
        typename Guide::Step step;
    };
    /// The children of some parents: one thread's work at a time.
    struct Share {
        std::span<Child> children;
        std::size_t first_kept = 0;
        std::vector<std::size_t> finished{};
    };
    /// Half of a key, above the least `rest` seen with it. Threads may overwrite each other's, which costs a duplicate.
    using Seen = std::atomic<std::uint64_t>;

    /// Several times as many moves as any line of 10×10 takes.
    static constexpr int lost_after = 1500;
    static constexpr int tie_bits = 8;
    static constexpr int keep_all = std::numeric_limits<int>::max();
    static constexpr std::size_t share_parents = 1024;
    static constexpr std::size_t block_parents = 32;
    static constexpr std::size_t bytes_a_board = (2 * sizeof(Node) + 4 * sizeof(Child)) * 5 / 4 + 4 * sizeof(Seen);

    /// Room that is kept from depth to depth. Growing forgets what it held.
    template <class T>
    static std::span<T> room(HugeMemory& memory, std::size_t count) {
        if (memory.bytes().size() < count * sizeof(T)) {
            memory = {};
            memory = HugeMemory((count + count / 4) * sizeof(T));
        }
        return {memory.as<T>(), count};
    }

    template <class Work>
    void for_each_share(const Work& work) {
        std::atomic<std::size_t> next = 0;
        run_together(static_cast<int>(std::min<std::size_t>(control_.threads, shares_.size())), [&] {
            for (std::size_t share = 0; !interrupted_ && (share = next++) < shares_.size();)
                if (control_.interrupted(work(share))) interrupted_ = true;
        });
    }

    void expand(std::size_t width) {
        const std::size_t slots = std::bit_ceil(2 * std::min(width, 3 * nodes_.size()) + 2048);
        if (slots > seen_.size()) {
            seen_memory_ = {};
            seen_memory_ = HugeMemory(slots * sizeof(Seen));
            seen_ = {seen_memory_.as<Seen>(), slots};
        }
        const std::span<Child> children = room<Child>(child_memory_, nodes_.size() * 4);
        shares_.resize((nodes_.size() + share_parents - 1) / share_parents);
        for_each_share([&](std::size_t share) {
            const std::size_t first = share * share_parents;
            const std::size_t end = std::min(first + share_parents, nodes_.size());
            const std::span<Child> own = children.subspan(first * 4);
            std::size_t count = 0;
            for (std::size_t parent = first; parent < end; parent += block_parents)
                count += expand_block(parent, std::min(parent + block_parents, end), own.subspan(count));
            shares_[share].children = own.first(count);
            return count;
        });
    }

    /// In three passes, each of which fetches what the next one reads. Returns how many children are new.
    std::size_t expand_block(std::size_t first, std::size_t end, std::span<Child> children) {
        std::size_t count = 0;
        for (std::size_t parent = first; parent < end; ++parent) {
            const unsigned ways = guide_.done(nodes_[parent]) ? 0 : guide_.ways(nodes_[parent]);
            for (unsigned way = 0; way < 4; ++way) {
                children[count].move = parent * 4 + way;
                count += ways >> way & 1U;
            }
        }
        for (Child& child : children.first(count)) child.step = guide_.begin(nodes_[child.move / 4], child.move % 4);
        std::array<std::uint64_t, block_parents * 4> entries;
        std::array<Seen*, block_parents * 4> slots;
        for (std::size_t i = 0; i < count; ++i) {
            const Rating rating = guide_.rate(nodes_[children[i].move / 4], children[i].step);
            children[i].rank = rank(rating.score) + static_cast<int>(rating.key >> (64 - tie_bits));
            entries[i] = (rating.key & ~std::uint64_t{0} << 32U) | static_cast<std::uint32_t>(rating.rest);
            slots[i] = &seen_[rating.key & (seen_.size() - 1)];
            prefetch(slots[i]);
        }
        std::size_t fresh = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint64_t seen = slots[i]->load(std::memory_order_relaxed);
            const bool beaten = entries[i] - seen <= (entries[i] & 0xFFFFFFFF);
            slots[i]->store(beaten ? seen : entries[i], std::memory_order_relaxed);
            children[fresh] = children[i];
            fresh += beaten ? 0 : 1;
        }
        return fresh;
    }

    static constexpr int rank(int score) { return score * (1 << tie_bits); }

    /// From a sample, since the width need not be exact.
    int worst_to_keep(std::size_t width) {
        constexpr std::size_t sample_size = 256;
        std::size_t count = 0;
        for (const Share& share : shares_) count += share.children.size();
        if (count <= width || interrupted_) return keep_all;
        const std::size_t stride = count / (sample_size + count / 256) + 1;
        sample_.clear();
        std::size_t at = 0;
        for (const Share& share : shares_) {
            for (; at < share.children.size(); at += stride) sample_.push_back(share.children[at].rank);
            at -= share.children.size();
        }
        const auto last = sample_.begin() + static_cast<std::ptrdiff_t>(std::uint64_t{sample_.size()} * width / count);
        std::ranges::nth_element(sample_, last);
        return *last;
    }

    void advance(int cutoff, std::size_t joining) {
        for_each_share([&](std::size_t share) {
            std::span<Child>& children = shares_[share].children;
            std::size_t kept = 0;
            for (const Child& child : children) {
                children[kept] = child;
                kept += child.rank <= cutoff ? 1 : 0;
            }
            children = children.first(kept);
            return 0;
        });
        if (interrupted_) return;
        std::size_t kept = 0;
        for (Share& share : shares_) share.first_kept = std::exchange(kept, kept + share.children.size());

        trail_.begin_layer(nodes_.size());
        std::swap(parent_memory_, node_memory_);
        const std::span<Node> parents = std::exchange(nodes_, room<Node>(node_memory_, kept + joining).first(kept));
        for_each_share([&](std::size_t number) {
            Share& share = shares_[number];
            share.finished.clear();
            std::size_t place = share.first_kept;
            for (const Child& child : share.children) {
                Node& node = nodes_[place] = parents[child.move / 4];
                guide_.apply(node, child.move % 4, child.step);
                trail_.keep(child.move);
                if (guide_.done(node)) share.finished.push_back(place);
                ++place;
            }
            return 0;
        });
        finished_.clear();
        for (const Share& share : shares_)
            finished_.insert(finished_.end(), share.finished.begin(), share.finished.end());
    }

    void join(const Arrival& arrival, int cutoff) {
        if (interrupted_ || control_.interrupted(1)) {
            interrupted_ = true;
            return;
        }
        const Node node = guide_.start(arrival.problem);
        if (rank(guide_.score(node)) > cutoff) return;
        if (guide_.done(node)) finished_.push_back(nodes_.size());
        nodes_ = {nodes_.data(), nodes_.size() + 1};
        nodes_.back() = node;
        trail_.join(arrival.mark);
    }

    Guide& guide_;
    Trail& trail_;
    const BeamControl& control_;
    HugeMemory node_memory_;
    HugeMemory parent_memory_;
    HugeMemory child_memory_;
    HugeMemory seen_memory_;
    std::span<Node> nodes_;
    std::span<Seen> seen_;
    std::vector<Share> shares_;
    std::vector<int> sample_;
    /// The places in `nodes_` of those that are done.
    std::vector<std::size_t> finished_;
    std::atomic<bool> interrupted_ = false;
};

}  // namespace fifteen::optimal
