#include "features/drills/miss.hpp"
#include "engine/coach/habit_losses.hpp"

#include <algorithm>

#include "common/skills/cards.hpp"
#include "common/words/finding_words.hpp"
#include "engine/coach/deal.hpp"
#include "features/drills/dealing.hpp"
#include "features/drills/drill_words.hpp"
#include "support/boards.hpp"

namespace fifteen::drills {
namespace {

/// Follows the hints, with a stray move now and then.
Path played_carelessly(const DrillCase& drill_case, Random& random) {
    TaskAttempt attempt(drill_case.task);
    while (!attempt.done()) {
        const bool stray = attempt.moves() < 40 && random.below(7) == 0;
        attempt.slide(stray ? random.pick(attempt.board().movable())
                            : way_on(shared_tasks(), drill_case, attempt.board(), {})->moves.front());
    }
    return attempt.path();
}

Path by_set_up(const DrillCase& drill_case, method::SetUpId id, Path moves = {}) {
    const method::Stage& stage = *drill_case.approaches.front().stages.front();
    for (Board board = *drill_case.task.start.after(moves); !stage.done(board); board.slide(moves.back()))
        moves.push_back(stage.taught_moves(board, id).front());
    return moves;
}

Path blank_moves(Board board, std::string_view letters) {
    Path moves;
    for (const char letter : letters) {
        moves.push_back(board.at(*board.size().step(board.blank(), directions[std::string_view("ULRD").find(letter)])));
        board.slide(moves.back());
    }
    return moves;
}

bool finishes(const DrillCase& drill_case, const Board& from, const coach::Line& line) {
    Task task = drill_case.task;
    task.start = from;
    TaskAttempt attempt(task);
    for (const coach::Phrase& phrase : line.plan)
        for (const Tile tile : phrase.moves)
            if (attempt.slide(tile) != SlideResult::Moved) return false;
    return attempt.done() && attempt.path() == line.moves;
}

}  // namespace

TEST_CASE("a miss is two lines from one board of the player's: their own, and one that makes par") {
    Random random(Seed{20});
    int misses = 0;
    for (const MethodChoice own : kinds_of_method)
        for (const DrillInfo& row : drill_table())
            for (int n = 0; n < 10 && !is_question(row.drill); ++n) {
                const DrillCase drawn = dealt({.choice = {row.drill}, .own = own, .place = n % cases_in_a_set}, random);
                const Path played = played_carelessly(drawn, random);
                const auto miss = miss_of(shared_tasks(), drawn, played);
                CAPTURE(drill_names[row.drill]);
                CAPTURE(to_string(drawn.task.start));
                REQUIRE(miss.has_value() == (std::ssize(played) > drawn.par()));
                if (!miss) continue;
                ++misses;
                CHECK(miss->start == drawn.task.start.after(std::span(played).first(miss->first)));
                CHECK(miss->end() == std::ssize(played));
                CHECK(miss->first + miss->better.length() <= drawn.par());
                CHECK(finishes(drawn, miss->start, miss->played));
                CHECK(finishes(drawn, miss->start, miss->better));
                CHECK(miss_text(Words(), *miss)
                          .ends_with("saves " + std::to_string(miss->saving()) +
                                     (miss->saving() == 1 ? " move." : " moves.")));
            }
    CHECK(misses > 300);
}

TEST_CASE("every card of a review is a case whose plan makes par, and in which the game's moves miss it") {
    Random random(Seed{21});
    int lines = 0;
    int stages = 0;
    for (const MethodChoice own : kinds_of_method)
        for (int n = 0; n < 3; ++n) {
            Game game{.start = coach::deal(Level::Hard, random.seed())};
            const coach::Coach grader(shared_tasks().optimal(), game.goal, own);
            for (Board board = game.start; !board.solved();) {
                Path next = method::Method::of(own)->stage_path(board);
                if (game.length() < 150 && random.below(3) == 0) next = random_walk(board, 4, random);
                for (const Tile tile : next) game.moves.push_back({tile});
                board = *board.after(next);
            }
            const coach::Findings findings = coach::findings_of(grader, game);
            for (const Card& card : cards_from(findings, own, {})) {
                CAPTURE(to_string(card.board));
                const DrillCase drawn = case_of(card, own).value();
                CHECK(finishes(drawn, card.board, drawn.solution));
                CHECK(drawn.solution.length() <= drawn.par());
                CHECK(drawn.par() < std::ssize(card.line->moves) + card.loss);
                const Path& played = std::ranges::find(findings.list, card.board, &coach::Finding::start)->played.moves;
                // A drill refuses the moves that broke finished work in the game.
                if (std::ranges::any_of(played, [&](Tile tile) { return drawn.task.is_locked(tile); })) continue;
                ++(drawn.one_line ? lines : stages);
                const coach::Finding miss = miss_of(shared_tasks(), drawn, played).value();
                CHECK(finishes(drawn, miss.start, miss.better));
                CHECK(miss_text(Words(), miss).find("saves " + std::to_string(miss.saving())) != std::string::npos);
            }
        }
    CHECK(lines > 0);
    CHECK(stages > 0);
}

TEST_CASE("parking the farther tile is explained by the nearer one") {
    const Board board = test::board("1 2 3 4/5 6 7 8/0 10 11 13/12 9 14 15");
    const DrillCase drawn = case_of({board, by_shortest}, by_shortest).value();
    const DrillCase taught = case_of({board, by_words}, by_words).value();
    const auto miss = miss_of(shared_tasks(), drawn, by_set_up(taught, method::SetUpId::Mirror)).value();
    CHECK(habit_behind(miss) == coach::Cause::NearerTile);
    CHECK(miss.tile == to_tile(9));
}

TEST_CASE("a player who moves the partner into the trap is not told to move it clear") {
    const DrillCase drawn = case_of({test::board("1 2 3 11/5 9 8 0/15 10 6 4/7 12 13 14"), by_words}, by_words).value();
    Path played = test::tiles({4, 6, 8});
    const Path rest = drawn.approaches.front().path(drawn.task.start.after(played).value());
    played.insert(played.end(), rest.begin(), rest.end());
    const auto miss = miss_of(shared_tasks(), drawn, played).value();
    CHECK(miss.cause == coach::Cause::EarlyFetch);
    CHECK(miss.tile == to_tile(4));
}

TEST_CASE("a miss is named by what lost the moves") {
    const auto title_of = [](std::string_view board, Path played) {
        const DrillCase drawn = case_of({test::board(board), by_words}, by_words).value();
        const Path rest = drawn.approaches.front().path(drawn.task.start.after(played).value());
        played.insert(played.end(), rest.begin(), rest.end());
        return finding_title(Words(), miss_of(shared_tasks(), drawn, played).value());
    };
    CHECK(title_of("1 2 13 10/15 7 0 3/5 9 6 4/8 11 12 14", test::tiles({3, 10, 13, 3, 10, 13})) ==
          "3 went home alone");
    CHECK(title_of("1 2 0 15/9 10 4 7/5 3 14 11/8 6 12 13", test::tiles({15, 7, 4, 14, 3})) == "A long walk to 3");
    CHECK(title_of("1 2 3 4/5 6 7 13/12 14 0 9/15 11 8 10", test::tiles({8, 10, 9, 13, 7, 8})) == "Park 7 first");
    CHECK(title_of("1 2 3 4/5 6 13 7/11 12 0 10/14 9 8 15", test::tiles({13, 7, 10, 13, 8, 15, 13, 10, 7, 8})) ==
          "7 went home alone");
}

TEST_CASE("the choice of set-up is blamed only where the other one was within fewer moves") {
    Random random(Seed{23});
    int blamed = 0;
    for (int n = 0; n < 200; ++n) {
        const DrillCase drawn = any_case({Drill::Pair34}, by_shortest, random);
        const DrillCase taught = case_of({drawn.task.start, by_words}, by_words).value();
        const auto id = n % 2 == 0 ? method::SetUpId::First : method::SetUpId::Mirror;
        const auto miss = miss_of(shared_tasks(), drawn, by_set_up(taught, id));
        if (!miss || miss->cause != coach::Cause::OtherSetUp) continue;
        ++blamed;
        const method::Pair& pair = *drawn.approaches.front().stages.front()->pair();
        const auto moves_to_park = [&](Tile tile) {
            return pair.distance_to(miss->start, std::ranges::find(pair.set_ups(), tile, &method::SetUp::parked)->id);
        };
        CHECK(moves_to_park(miss->tile) < moves_to_park(miss->other));
        CHECK(moves_to_park(miss->other) + 2 > miss->better.length());
    }
    CHECK(blamed > 0);
}

TEST_CASE("a miss begins where its two lines part") {
    Random random(Seed{24});
    int misses = 0;
    for (int n = 0; n < 100; ++n) {
        const DrillCase drawn = any_case({Drill::Pair34}, by_words, random);
        const auto miss = miss_of(shared_tasks(), drawn, played_carelessly(drawn, random));
        if (!miss) continue;
        ++misses;
        CHECK(miss->played.moves.front() != miss->better.moves.front());
    }
    CHECK(misses > 10);
}

TEST_CASE("a mirror that could have made par is not blamed, and par names the tile that it parks") {
    const DrillCase drawn = case_of({test::board("1 2 10 9/6 12 4 3/7 8 5 13/11 14 0 15"), by_words}, by_words).value();
    const auto miss = miss_of(shared_tasks(), drawn, blank_moves(drawn.task.start, "URUULDDRULDRUULD")).value();
    CHECK(miss.cause != coach::Cause::OtherSetUp);
    CHECK(miss.first == 6);
    CHECK(par_text(Words(), drawn).find("parking 3,") != std::string::npos);
}

TEST_CASE("a case dealt with the mirror's tile parked is explained by the mirror") {
    const DrillCase drawn = case_of({test::board("1 2 4 13/11 6 10 3/15 12 8 0/5 7 14 9"), by_words}, by_words).value();
    const Path played = blank_moves(drawn.task.start, "UULDRDLUURDULDDRULURDDLURULD");
    CHECK(miss_of(shared_tasks(), drawn, played).value().better.moves == blank_moves(drawn.task.start, "LURULD"));
}

TEST_CASE("the habit behind a miss is the one that lost most, not that of its first slip") {
    const auto miss_by = [](std::string_view board, std::string_view ways) {
        const DrillCase drawn = case_of({test::board(board), by_words}, by_words).value();
        return miss_of(shared_tasks(), drawn, blank_moves(drawn.task.start, ways)).value();
    };
    const auto pushed = miss_by("1 2 13 3/0 6 4 5/9 10 8 11/15 14 12 7", "RRURDLLDRRUULDURDLDRUULDRDLUURD");
    CHECK(pushed.cause == coach::Cause::PushedAway);
    CHECK(habit_behind(pushed) == coach::Cause::IntoTrap);
    const auto walked = miss_by("1 2 14 10/13 0 3 5/15 4 12 8/11 6 9 7", "DDRRUUULDLDRRULDRUULDRDLUURD");
    const auto unparked = miss_by("1 2 6 3/14 4 0 7/5 13 15 11/9 10 8 12", "URDLLDRRUULDURDLDRUULDRDLUURD");
    CHECK(habit_behind(unparked) != coach::Cause::ShorterWay);
    const auto alone = miss_by("1 2 5 3/7 4 0 12/9 10 6 11/8 13 14 15", "URDLLDRRULRULRDLDRUULDRDLUURD");
    CHECK(habit_behind(alone) == alone.cause);
    const auto never_trapped = miss_by("1 2 0 8/12 11 3 13/6 9 4 10/5 7 14 15", "DDRULDRUULDRDLUURD");
    CHECK(never_trapped.cause != coach::Cause::IntoTrap);
    CHECK(walked.cause == coach::Cause::LongWalk);
    // This line passes the trap's brink, but makes no lap.
    CHECK(finding_text(Words(), walked).find("A shorter route saves") != std::string::npos);
    CHECK(finding_text(Words(), pushed).find("needs no escape") != std::string::npos);
}

TEST_CASE("a player who builds the mirror after going to and fro is shown the mirror, without the to and fro") {
    const DrillCase drawn = case_of({test::board("1 2 14 10/11 15 7 4/13 3 12 8/6 5 9 0"), by_words}, by_words).value();
    const auto miss = miss_of(shared_tasks(), drawn, blank_moves(drawn.task.start, "UULUDRDLLURRULDDRUULD")).value();
    CHECK(miss_text(Words(), miss) ==
          "Moves 2–7 only undid each other: look before you slide. In all, the plan below saves 6 moves.");
    CHECK(under_par_text(Words(), drawn, miss) ==
          "It even finishes " + std::to_string(drawn.par() - (21 - 6)) + " under par.");
}

TEST_CASE("a pair that ends up reversed is not put down to a set-up that the player never chose") {
    const auto miss_after = [](std::string_view board, Path played) {
        const DrillCase drawn = case_of({test::board(board), by_words}, by_words).value();
        std::ranges::copy(drawn.approaches.front().path(*drawn.task.start.after(played)), std::back_inserter(played));
        return miss_of(shared_tasks(), drawn, played).value();
    };
    const coach::Finding alone =
        miss_after("1 2 9 0/11 4 3 7/13 8 6 14/15 10 5 12", test::tiles({9, 3, 4, 8, 6, 14, 7, 9, 3, 4}));
    CHECK(finding_title(Words(), alone) == "Park 3 first");
    const coach::Finding trapped = miss_after(
        "1 2 3 4/5 6 7 8/9 12 11 15/13 14 10 0",
        test::tiles({15, 11, 12, 14, 10, 10, 14, 12, 10, 15, 11, 10, 12, 14, 15, 12, 10, 11, 12, 15, 14, 10}));
    CHECK(trapped.cause != coach::Cause::OtherSetUp);
}

TEST_CASE("par's words do not speak against the nearer tile") {
    const DrillCase further =
        case_of({test::board("1 2 3 4/5 6 7 8/11 14 0 12/10 9 13 15"), by_words}, by_words).value();
    CHECK(par_text(Words(), further).find("9 is nearer its parking cell") != std::string::npos);
}

TEST_CASE("turning in is no straight step of a staircase") {
    const DrillCase drawn = case_of({test::board("1 2 5 3/0 13 9 10/14 12 4 6/7 15 11 8"), by_words}, by_words).value();
    const auto miss = miss_of(shared_tasks(), drawn, blank_moves(drawn.task.start, "RRRDLURDLUURD")).value();
    CHECK(miss.cause != coach::Cause::Staircase);
}

TEST_CASE("a player who makes good use of the mirror is not blamed for it when they slip later") {
    Random random(Seed{21});
    int checked = 0;
    while (checked < 20) {
        const DrillCase drawn = any_case({Drill::Pair34, Family::MirrorNearer}, by_words, random);
        const Path mirror = by_set_up(drawn, method::SetUpId::Mirror);
        if (std::ssize(mirror) > drawn.par() || mirror.size() < 10 || mirror.back() != to_tile(3)) continue;
        Path played(mirror.begin(), mirror.end() - 4);
        const int good_moves = static_cast<int>(played.size());
        played.insert(played.end(), 2 * static_cast<std::size_t>(drawn.par()), Tile{played.back()});
        played.insert(played.end(), mirror.end() - 4, mirror.end());
        CHECK(miss_of(shared_tasks(), drawn, played).value().first >= good_moves);
        ++checked;
    }
}

TEST_CASE("the wrong line, the wrong end and the wrong route are each explained by their habit") {
    Random random(Seed{22});
    for (int n = 0; n < 20; ++n) {
        for (const auto& [drill, cause] : {std::pair{Drill::EitherLine, coach::Cause::OtherLine},
                                           std::pair{Drill::EitherEnd, coach::Cause::OtherEnd}}) {
            const DrillCase drawn = any_case({drill}, by_words, random);
            TaskAttempt attempt(drawn.task);
            for (const Tile tile : drawn.approaches.back().path(drawn.task.start)) attempt.slide(tile);
            // The other approach may finish the right one on its way.
            if (drawn.approaches.front().stage(attempt.board()) == nullptr) continue;
            const auto miss = miss_of(shared_tasks(), drawn, attempt.path()).value();
            CHECK(miss.cause == cause);
            CHECK(miss.steps->better < miss.steps->played);
        }

        const DrillCase drawn = any_case({Drill::Steer}, by_words, random);
        const Approach& approach = drawn.approaches.front();
        TaskAttempt attempt(drawn.task);
        while (const method::Stage* stage = approach.stage(attempt.board()))
            attempt.slide(std::ranges::max(open_moves(*stage, attempt.board()), {}, [&](Tile tile) {
                return approach.moves(attempt.board().after(tile), Ties::Any);
            }));
        CHECK(miss_of(shared_tasks(), drawn, attempt.path()).value().cause == coach::Cause::Steer);
    }
}

}  // namespace fifteen::drills
