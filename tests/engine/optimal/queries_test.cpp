#include <future>
#include <thread>

#include "engine/optimal/searching.hpp"
#include "puzzle/goal.hpp"
#include "puzzle/random.hpp"

namespace fifteen::test {

TEST_CASE("an unsolvable board is answered by parity, with no search and no tables") {
    const optimal::Solver solver;
    const optimal::Answer answer = solver.solve({board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0")});
    CHECK_FALSE(answer.solvable);
    CHECK_FALSE(answer.exact());
    CHECK(answer.nodes == 0);
    CHECK(solver.table_status().state == optimal::TableState::Absent);
    CHECK_FALSE(solver.solve({Board(), Board(Size{3, 3})}).solvable);
}

TEST_CASE("a limit is met from the distance upwards and refuted below it") {
    for (const optimal::Solver* solver : {&small_solver(), &large_solver()})
        for (const auto& [start, distance] : spread(random_boards(), solver == &large_solver() ? 50 : 2)) {
            for (const int limit : {-5, 0, distance - 2, distance - 1}) {
                const optimal::Answer no = solver->within({start}, limit);
                CHECK(no.lower > limit);
                CHECK(no.lower <= distance);
                CHECK_FALSE(no.upper);
            }
            for (const int limit : {distance, distance + 1, 100'000})
                check_shortest(solver->within({start}, limit), {start}, distance);
        }
}

TEST_CASE("one pass decides each neighbour, without trying the way back") {
    const optimal::Solver& solver = large_solver();
    for (const auto& [start, distance] : spread(random_boards(), 40))
        for (const Tile tile : start.movable()) {
            const Board next = start.after(tile);
            const optimal::Answer answer =
                solver.within({next}, distance - 1, {}, {.known_lower = distance - 1, .not_first = tile});
            CHECK(answer.lower == solver.solve({next}).lower);
            CHECK(answer.exact() == (answer.lower < distance));
        }
}

TEST_CASE("a known path is an upper bound, and one that misses the goal is ignored") {
    const Path shortest = sample_solution();
    Path longer = shortest;
    longer.insert(longer.begin(), 2, shortest.front());
    const optimal::Solver& solver = small_solver();
    check_shortest(solver.solve({sample_deal()}, {}, {.known_path = longer}), {sample_deal()}, 22);
    check_shortest(solver.solve({sample_deal()}, {}, {.known_path = tiles({10, 13})}), {sample_deal()}, 22);
    check_shortest(solver.solve({sample_deal()}, {}, {.known_path = tiles({1, 99})}), {sample_deal()}, 22);

    const optimal::Answer given = solver.solve({sample_deal()}, {}, {.known_lower = 21, .known_path = shortest});
    CHECK(given.path == shortest);
    CHECK(given.exact());
    CHECK(given.nodes == 0);
    CHECK(solver.within({sample_deal()}, 24, {}, {.known_path = longer}).path == longer);
}

TEST_CASE("a board too large to solve gets true bounds within its budget") {
    Random random(Seed{3});
    for (const Size size : {Size{5, 5}, {10, 2}, {3, 9}, {10, 10}}) {
        const Path walk = random_walk(Board(size), 3000, random);
        const Board start = *Board(size).after(walk);
        const optimal::Answer answer = small_solver().solve(
            {start}, {},
            {.threads = 2, .budget = std::chrono::milliseconds(30), .known_path = Path(walk.rbegin(), walk.rend())});
        CHECK_FALSE(optimal::always_exact(size));
        CHECK(answer.lower >= optimal::quick_lower_bound({start}));
        CHECK(answer.lower >= tile_distance(start, Board(size)));
        CHECK(answer.lower % 2 == 0);
        CHECK(answer.lower <= answer.upper.value());
        CHECK(start.after(answer.path)->solved());
    }
}

TEST_CASE("a stopped search returns the bound that it has proved") {
    for (const optimal::Solver* solver : {&small_solver(), &large_solver()})
        for (const int threads : {1, 2}) {
            std::stop_source stop;
            auto running = std::async(std::launch::async, [&] {
                return solver->solve({hardest_board()}, stop.get_token(), {.threads = threads});
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            stop.request_stop();
            const optimal::Answer answer = running.get();
            CHECK(answer.lower >= tile_distance(hardest_board(), Board()));
            CHECK(answer.lower <= 80);
            CHECK(answer.upper.value_or(80) == 80);
            CHECK(solver->solve({hardest_board()}, stop.get_token()).nodes == 0);
        }
}

TEST_CASE("many threads may ask one solver while its tables come and go") {
    const auto boards = spread(random_boards(), 8);
    static_cast<void>(large_solver());
    optimal::Solver solver(shared_cache());
    std::vector<std::future<optimal::Answer>> answers;
    answers.reserve(boards.size());
    for (const Known& known : boards)
        answers.push_back(std::async(std::launch::async, [&] { return solver.solve({known.board}); }));
    for (int i = 0; i < 5; ++i) {
        solver.set_policy(optimal::TablePolicy::SmallOnly);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        solver.set_policy(optimal::TablePolicy::Large);
        solver.prepare_tables();
    }
    for (std::size_t i = 0; i < boards.size(); ++i)
        check_shortest(answers[i].get(), {boards[i].board}, boards[i].distance);
}

TEST_CASE("a search on the small tables moves to the large ones when they arrive") {
    static_cast<void>(large_solver());
    optimal::Solver solver(shared_cache());
    solver.set_policy(optimal::TablePolicy::SmallOnly);
    auto running = std::async(std::launch::async, [&] { return solver.solve({hardest_board()}); });
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    solver.set_policy(optimal::TablePolicy::Large);
    solver.prepare_tables();
    const optimal::Answer answer = running.get();
    check_shortest(answer, {hardest_board()}, 80);
    // The small tables alone take several times as many.
    CHECK(answer.nodes < 100'000'000);
}

TEST_CASE("an easy board neither builds nor loads the large tables") {
    const TempFolder folder;
    const optimal::Solver cold({.cache_folder = folder.path()});
    const Known easy = std::ranges::min(random_boards(), {}, &Known::distance);
    check_shortest(cold.solve({easy.board}), {easy.board}, easy.distance);
    CHECK(cold.table_status().state == optimal::TableState::Absent);
    CHECK(std::filesystem::is_empty(folder.path()));

    static_cast<void>(large_solver());
    const optimal::Solver warm(shared_cache());
    check_shortest(warm.solve({sample_deal()}), {sample_deal()}, 22);
    CHECK(warm.table_status().state == optimal::TableState::Absent);
}

TEST_CASE("a hard board builds the large tables, and gets the path that it will get from the cache") {
    const TempFolder folder;
    std::vector<double> progress;
    optimal::Answer answer;
    {
        const auto note = [&](const optimal::TableStatus& status) { progress.push_back(status.progress); };
        const optimal::Solver solver({.cache_folder = folder.path(), .on_change = note});
        answer = solver.solve({hardest_board()});
        CHECK(solver.table_status().state == optimal::TableState::Ready);
        CHECK(solver.table_status().file_size == std::filesystem::file_size(solver.cache_file()));
        CHECK(std::filesystem::file_size(solver.cache_file()) < 250'000'000);
    }
    check_shortest(answer, {hardest_board()}, 80);
    CHECK(progress.size() > 20);
    CHECK(std::ranges::is_sorted(progress));
    CHECK(optimal::Solver({.cache_folder = folder.path()}).solve({hardest_board()}).path == answer.path);
}

TEST_CASE("a solver that goes during a build leaves no tables behind") {
    const TempFolder folder;
    std::filesystem::path file;
    {
        std::stop_source stop;
        const auto stop_once_begun = [&](const optimal::TableStatus& status) {
            if (status.progress > 0) stop.request_stop();
        };
        const optimal::Solver solver({.cache_folder = folder.path(), .on_change = stop_once_begun});
        file = solver.cache_file();
        CHECK(solver.wait_for_tables(stop.get_token()).state == optimal::TableState::Building);
        check_shortest(solver.solve({sample_deal()}), {sample_deal()}, 22);
    }
    CHECK_FALSE(std::filesystem::exists(file));
}

}  // namespace fifteen::test
