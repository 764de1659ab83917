#include <algorithm>
#include <map>
#include <set>

#include "engine/method/free.hpp"
#include "features/drills/case_list.hpp"

namespace fifteen::drills {
namespace {

using method::Course;
using method::LineEnd;
using method::Remainder;

/// The choice that the habit speaks against must cost at least this much, however well it is played.
constexpr int habit_margin = 2;
/// How many boards are tried for each setting. Few of them call for steering.
constexpr int choice_samples = 500;
constexpr int steering_samples = 2000;
/// Shorter cases leave nothing to choose.
constexpr int least_habit_par = 4;

/// The course's first stages, one tile at a time, until that many tiles are home.
Approach one_at_a_time(const Course& course, int tiles) {
    Approach approach;
    for (int built = 0; built < tiles; built = static_cast<int>(approach.tiles().size()))
        approach.stages.push_back(&method::next_single(course, built, Order::Rows));
    return approach;
}

/// A walk away from a board on which the approach is done, so that short cases come as often as long ones.
Board walked_out_of(const Approach& approach, Random& random) {
    constexpr int shortest_walk = 5;
    constexpr int longest_walk = 45;
    const method::Stage& first = *approach.stages.front();
    std::vector<Tile> home = approach.tiles();
    home.insert(home.end(), first.finished().begin(), first.finished().end());
    Board board = Pattern::home(classic_size, home).filled(random);
    Tile last = Tile::Blank;
    // Only the moves from the first that disturbs it count.
    for (int left = shortest_walk + random.below(longest_walk - shortest_walk); left > 0;) {
        std::vector<Tile> moves = board.movable();
        std::erase_if(moves, [&](Tile tile) { return first.is_finished(tile); });
        if (moves.size() > 1) std::erase(moves, last);
        board.slide(last = random.pick(moves));
        if (approach.stage(board) != nullptr) --left;
    }
    return board;
}

/// Adds boards that `sort` gives a family, each case once.
template <class Sort>
void add_samples(CaseList& list, const CaseList::Setting& setting, int samples, const Sort& sort) {
    list.settings.push_back(setting);
    Random random(Seed{list.settings.size()});
    std::set<method::Case> seen;
    for (int n = 0; n < samples; ++n) {
        const Board board = walked_out_of(setting.approaches.front(), random);
        const method::Case position = setting.scope.case_of(board);
        const std::optional<Family> family = seen.insert(position).second ? sort(board) : std::nullopt;
        if (!family) continue;
        const int par = setting.approaches.front().moves(board, setting.ties);
        const bool decides =
            setting.approaches.size() == 1 || setting.approaches.back().moves(board, Ties::Best) >= par + habit_margin;
        if (par >= least_habit_par && decides) list.add(position, par, *family);
    }
}

CaseList::Setting choice_between(const Approach& right, const Approach& wrong) {
    std::set<Tile> tiles;
    for (const Approach& approach : {right, wrong})
        for (const Tile tile : approach.tiles()) tiles.insert(tile);
    return {
        {MethodId::Free}, {right, wrong}, {classic_size, {tiles.begin(), tiles.end()}, right.stages.front()->locked()}};
}

void add_line_choices(CaseList& list, const Remainder& remainder, Family family) {
    for (const method::Line line : remainder.lines()) {
        const Course right{remainder, line};
        const Course wrong{remainder, other(line)};
        add_samples(list, choice_between(one_at_a_time(right, right.length()), one_at_a_time(wrong, wrong.length())),
                    choice_samples, [&](const Board& board) {
                        // Half a step a tile can be told by eye.
                        const bool clear = method::mean_steps_home(board, right.tiles()) + 0.5 <=
                                           method::mean_steps_home(board, wrong.tiles());
                        return clear && method::nearer_line(board, remainder) == line ? std::optional(family)
                                                                                      : std::nullopt;
                    });
    }
}

void add_end_choices(CaseList& list, const Remainder& remainder, method::Line line) {
    const Family family = line == method::Line::Row ? Family::InRow : Family::InColumn;
    for (const LineEnd end : {LineEnd::Shared, LineEnd::Far})
        add_samples(
            list,
            choice_between(one_at_a_time({remainder, line, end}, 2), one_at_a_time({remainder, line, other(end)}, 2)),
            choice_samples, [&](const Board& board) {
                return method::nearer_end(board, remainder, line) == end ? std::optional(family) : std::nullopt;
            });
}

/// Where the stage's shortest ways end, one board for each placing of the scope's tiles.
std::vector<Board> ends_of(const method::Stage& stage, const method::Scope& scope, const Board& start) {
    std::vector boards{start};
    while (!stage.done(boards.front())) {
        std::map<method::Case, Board> next;
        for (const Board& board : boards)
            for (const Tile tile : open_moves(stage, board))
                next.emplace(scope.case_of(board.after(tile)), board.after(tile));
        boards.clear();
        for (const auto& [position, board] : next) boards.push_back(board);
    }
    return boards;
}

/// Only where steering always makes par, whether it looks at the whole line or just at the next tile, and some
/// equally short way does not.
std::optional<Family> steer_family(const CaseList::Setting& setting, const Board& board) {
    const method::Stage& first = *setting.approaches.front().stages.front();
    const method::Stage& second = *setting.approaches.front().stages.back();
    if (first.done(board)) return std::nullopt;
    const std::vector<Board> ends = ends_of(first, setting.scope, board);
    const auto left = [&](const Board& end) { return *second.moves_left(end); };
    const auto steps = [&](const Board& end) { return method::steps_home(end, second.tiles().front()); };
    const auto score = [&](const Board& end) { return method::steer_score(end, first.line_part()->steers_for()); };
    const auto [best, worst] = std::ranges::minmax(ends, {}, left);
    const auto finds_best = [&](const auto& measure) {
        const auto least = measure(std::ranges::min(ends, {}, measure));
        return std::ranges::all_of(ends,
                                   [&](const Board& end) { return measure(end) > least || left(end) == left(best); });
    };
    if (left(worst) < left(best) + habit_margin || !finds_best(steps) || !finds_best(score)) return std::nullopt;
    return steps(best) < steps(board) ? Family::PullNearer : Family::KeepNear;
}

void add_steering(CaseList& list, const Course& course) {
    const Approach approach = one_at_a_time(course, 2);
    const CaseList::Setting setting{
        {MethodId::Free}, {approach}, {classic_size, course.tiles(), approach.stages.front()->locked()}, Ties::Best};
    add_samples(list, setting, steering_samples, [&](const Board& board) { return steer_family(setting, board); });
}

}  // namespace

CaseList habit_cases(Drill drill) {
    constexpr Remainder whole{classic_size};
    constexpr Remainder below_a_row{classic_size, 1, 0};
    CaseList list;
    if (drill == Drill::EitherLine) {
        add_line_choices(list, whole, Family::FirstLine);
        add_line_choices(list, {classic_size, 1, 1}, Family::LaterLine);
    } else if (drill == Drill::EitherEnd) {
        add_end_choices(list, whole, method::Line::Row);
        add_end_choices(list, below_a_row, method::Line::Row);
        add_end_choices(list, whole, method::Line::Column);
    } else {
        for (const Remainder& remainder : {whole, below_a_row}) add_steering(list, {remainder, method::Line::Row});
    }
    return list;
}

}  // namespace fifteen::drills
