#include "engine/optimal/cache_file.hpp"
#include "engine/optimal/general_search.hpp"
#include "engine/optimal/near_search.hpp"
#include "engine/optimal/searching.hpp"
#include "puzzle/goal.hpp"
#include "support/shared_data.hpp"

namespace fifteen::test {
namespace {

const optimal::FiveTables& five_tables() {
    static optimal::FiveTables tables;
    static const bool loaded = optimal::load_cache(five_solver().cache_file(optimal::TableKind::Five),
                                                   optimal::FiveTables::version, tables.stored(), {});
    REQUIRE(loaded);
    return tables;
}

/// A beam of fixed width, so that no length here depends on the clock. Its path is replayed.
int beam_length(const optimal::Query& query, const optimal::FiveTables* tables, std::size_t width, int threads = 1) {
    INFO(query.board, " to ", query.goal);
    const optimal::CanonicalQuery canonical(query.board, query.goal);
    const auto route = optimal::near_route(
        canonical.problem(), tables, Seed{1},
        {[&](std::size_t) { return width; }, [](std::uint64_t) { return false; }, threads, std::size_t{64} << 20U});
    REQUIRE(route);
    const Path path = canonical.path(*route);
    CHECK((query.board.after(path) == query.goal));
    CHECK(std::ranges::adjacent_find(path) == path.end());
    return static_cast<int>(path.size());
}

double mean_beam_length(const std::vector<Board>& boards, const optimal::FiveTables* tables, std::size_t width) {
    double sum = 0;
    for (const Board& start : boards) sum += beam_length({start}, tables, width);
    return sum / static_cast<double>(boards.size());
}

std::vector<Board> uniform_boards(Size size, int count) {
    Random random(Seed{7});
    std::vector<Board> boards(count);
    for (Board& start : boards) start = random_board(size, random);
    return boards;
}

}  // namespace

TEST_CASE("the narrowest beam reaches any goal on every size, with tables or without") {
    Random random(Seed{1});
    for (int width = min_side; width <= max_side; ++width)
        for (int height = min_side; height <= max_side; ++height)
            for (int round = 0; round < 3; ++round) {
                const Size size{width, height};
                const optimal::Query query{random_board(size, random),
                                           round == 0 ? Board(size) : random_board(size, random)};
                CHECK(beam_length(query, nullptr, 32) >= optimal::quick_lower_bound(query));
                if (optimal::tables_serving(size) == optimal::TableKind::Five)
                    CHECK(beam_length(query, &five_tables(), 32) >= optimal::quick_lower_bound(query));
            }
}

TEST_CASE("a wider beam, and the tables, give shorter paths") {
    const std::vector<Board> boards = uniform_boards({6, 6}, 10);
    const double narrow = mean_beam_length(boards, nullptr, 32);
    const double wide = mean_beam_length(boards, nullptr, 1000);
    CHECK(wide < narrow);
    CHECK(mean_beam_length(boards, &five_tables(), 1000) < wide);
    CHECK(mean_beam_length(uniform_boards({10, 10}, 3), &five_tables(), 300) < 1250);
}

TEST_CASE("threads share one beam") {
    for (const Board& start : uniform_boards({6, 6}, 2))
        CHECK(beam_length({start}, &five_tables(), 5000, 3) < beam_length({start}, &five_tables(), 32));
}

SHARED_DATA_TEST_CASE("a beam comes near the best known lengths", "big-boards.tsv") {
    struct Set {
        std::string name;
        std::size_t width;
        double most;
    };
    for (const Set& set : {Set{"korf-felner", 10'000, 104},
                           {"deepcubea-5x5", 10'000, 93},
                           {"deepcubea-6x6", 1000, 155},
                           {"deepcubea-7x7", 1000, 315}}) {
        const std::vector<std::string> rows = lines(shared_data("big-boards.tsv"));
        const std::vector<Known> all = known_boards(shared_data("big-boards.tsv"));
        std::vector<Board> boards;
        for (std::size_t row = 0; row < rows.size(); ++row)
            if (rows[row].starts_with(set.name)) boards.push_back(all[row].board);
        REQUIRE(boards.size() >= 20);
        INFO(set.name);
        CHECK(mean_beam_length(boards, &five_tables(), set.width) <= set.most);
    }
}

SHARED_DATA_TEST_CASE("no bound of the 5×5 tables is above a shortest length", "big-boards.tsv") {
    for (const Known& known : known_boards(shared_data("big-boards.tsv"))) {
        if (known.board.size() != five_size) continue;
        const optimal::Answer answer =
            five_solver().solve({known.board}, {}, {.budget = std::chrono::milliseconds(20)});
        CHECK(answer.lower <= known.distance);
        CHECK(answer.upper.value_or(known.distance) >= known.distance);
    }
}

TEST_CASE("the 5×5 tables prove the lengths that linear conflict does, in fewer nodes") {
    Random random(Seed{5});
    const Board goal(five_size);
    const optimal::SearchLimits limits{.last_bound = 100, .interrupted = [](std::uint64_t) { return false; }};
    std::array<std::uint64_t, 2> nodes{};
    for (int round = 0; round < 60; ++round) {
        const optimal::Problem problem =
            optimal::CanonicalQuery(*goal.after(random_walk(goal, 44, random)), goal).problem();
        const auto plain = optimal::search_by_lines(problem, optimal::PlainEstimate::LinearConflict, limits);
        const auto tabled = optimal::search_by_tables(problem, five_tables(), limits);
        CHECK(tabled.route == plain.route);
        nodes[0] += plain.nodes;
        nodes[1] += tabled.nodes;
    }
    CHECK(nodes[1] * 5 < nodes[0]);
}

TEST_CASE("a search tells of ever shorter paths, and stops when it is told to") {
    for (const optimal::Solver* solver : {&small_solver(), &five_solver()}) {
        const Board start = uniform_boards({8, 7}, 1).front();
        std::stop_source stop;
        std::vector<Path> paths;
        const auto note = [&](const Path& path) {
            paths.push_back(path);
            if (paths.size() == 2) stop.request_stop();
        };
        const optimal::Answer answer =
            solver->solve({start}, stop.get_token(), {.threads = 2, .budget = std::chrono::hours(1), .on_path = note});
        REQUIRE(paths.size() == 2);
        CHECK(paths[1].size() < paths[0].size());
        CHECK(start.after(paths[0])->solved());
        CHECK(start.after(paths[1])->solved());
        CHECK(answer.path == paths[1]);
        CHECK_FALSE(answer.exact());
    }
}

TEST_CASE("a known path gives way only to a shorter one") {
    const Board start = uniform_boards({7, 7}, 1).front();
    const Path good = five_solver().solve({start}).path;
    REQUIRE(start.after(good)->solved());
    const optimal::Answer answer =
        small_solver().solve({start}, {}, {.budget = std::chrono::milliseconds(20), .known_path = good});
    CHECK(answer.path.size() <= good.size());
    CHECK(start.after(answer.path)->solved());
}

TEST_CASE("a large board that can be proved ends its search early") {
    Random random(Seed{2});
    for (const Size size : {five_size, {3, 5}, {4, 6}, {7, 7}}) {
        const Board start = *Board(size).after(random_walk(Board(size), 50, random));
        const optimal::Answer answer = five_solver().solve({start}, {}, {.budget = std::chrono::hours(1)});
        CHECK(answer.exact());
        CHECK(start.after(answer.path)->solved());
    }
}

TEST_CASE("a 4×4 search that runs out of time still has a path") {
    const optimal::Answer answer =
        small_solver().solve({hardest_board()}, {}, {.budget = std::chrono::milliseconds(1)});
    CHECK_FALSE(answer.exact());
    CHECK(answer.upper.value() < 110);
    CHECK(hardest_board().after(answer.path)->solved());
}

TEST_CASE("neither a short budget nor an easy board builds the 5×5 tables") {
    const TempFolder folder;
    const optimal::Solver solver({.cache_folder = folder.path()});
    const Board hard = uniform_boards(five_size, 1).front();
    Random random(Seed{1});
    CHECK(solver.solve({*Board(hard.size()).after(random_walk(Board(hard.size()), 20, random))}).exact());
    CHECK_FALSE(solver.solve({hard}, {}, {.budget = std::chrono::milliseconds(20)}).exact());
    CHECK(solver.table_status(optimal::TableKind::Five).state == optimal::TableState::Absent);
    CHECK_FALSE(solver.solve({hard}).exact());
    CHECK(solver.table_status(optimal::TableKind::Five).state != optimal::TableState::Absent);
    CHECK(solver.table_status().state == optimal::TableState::Absent);
}

}  // namespace fifteen::test
