#include "features/drills/approach.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

namespace fifteen::drills {
namespace {

/// The length of an approach over all its choices. Boards that agree on its tiles and the blank are worked out once.
class ChoiceSearch {
public:
    ChoiceSearch(const Approach& approach, Ties ties) : approach_(approach), ties_(ties), tiles_(approach.tiles()) {}

    int moves(const Board& board) {
        const method::Stage* stage = approach_.stage(board);
        if (stage == nullptr) return 0;
        if (stage == approach_.stages.back()) return stage->par(board).value_or(0);
        std::uint64_t key = index(board.blank());
        for (const Tile tile : tiles_) key = key * max_cells + index(board.cell_of(tile));
        if (const auto known = known_.find(key); known != known_.end()) return known->second;

        int found = 0;
        for (const Tile tile : open_moves(*stage, board)) {
            const int length = 1 + moves(board.after(tile));
            if (found == 0 || (ties_ == Ties::Any ? length > found : length < found)) found = length;
        }
        return known_[key] = found;
    }

private:
    const Approach& approach_;
    Ties ties_;
    std::vector<Tile> tiles_;
    std::unordered_map<std::uint64_t, int> known_;
};

}  // namespace

std::vector<Tile> open_moves(const method::Stage& stage, const Board& board) {
    if (stage.play() != StagePlay::Taught) return stage.equal_moves(board);
    // The lessons also allow the other set-up, but par is not promised for that.
    std::vector<Tile> moves = board.movable();
    std::erase_if(moves, [&](Tile tile) {
        return stage.is_finished(tile) || !stage.teaches(board, tile) ||
               stage.par(board.after(tile)) >= stage.par(board);
    });
    return moves;
}

const method::Stage* Approach::stage(const Board& board) const {
    const auto open = std::ranges::find_if(stages, [&](const method::Stage* each) { return !each->done(board); });
    return open == stages.end() ? nullptr : *open;
}

std::vector<Tile> Approach::tiles() const {
    std::vector<Tile> all;
    for (const method::Stage* each : stages) all.insert(all.end(), each->tiles().begin(), each->tiles().end());
    return all;
}

int Approach::moves(const Board& board, Ties ties, std::optional<Tile> last_move) const {
    const method::Stage* now = stage(board);
    if (now == nullptr) return 0;
    const std::optional<int> count = now->countdown(board, last_move);
    if (now == stages.back()) return count.value_or(0);
    // A turn-in of the other set-up is under way, and leaves no choice.
    if (count != now->par(board)) return *count + moves(*board.after(now->path(board)), ties);
    return ChoiceSearch(*this, ties).moves(board);
}

Path Approach::path(const Board& board) const {
    ChoiceSearch search(*this, Ties::Best);
    Path made;
    Board now = board;
    while (const method::Stage* open = stage(now)) {
        Path next = open->path(now);
        if (next.empty()) break;
        if (open != stages.back() && !open->by_recipe() &&
            std::ssize(next) + search.moves(*now.after(next)) > search.moves(now))
            next = {
                std::ranges::min(open_moves(*open, now), {}, [&](Tile tile) { return search.moves(now.after(tile)); })};
        now = *now.after(next);
        made.insert(made.end(), next.begin(), next.end());
    }
    return made;
}

}  // namespace fifteen::drills
