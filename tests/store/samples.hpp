#pragma once

#include "records/summary.hpp"
#include "store/mishaps.hpp"
#include "store/store.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace fifteen::test {

inline constexpr Date sample_day{std::chrono::year(2027) / 1 / 15};

/// The first moves of the sample deal's solution, a quarter of a second apart, as a challenge.
inline Game sample_challenge(int moves = 22) {
    Game game{.start = sample_deal(),
              .method = MethodChoice{MethodId::Pairs, Order::Sideways},
              .mode = Mode::Challenge,
              .level = Level::Easy,
              .seed = Seed{0xFFFF'FFFF'FFFF'FFFEU},
              .limit = 44,
              .started = sample_day + std::chrono::hours(9)};
    const Path solution = sample_solution();
    for (int i = 0; i < moves; ++i) game.moves.push_back({solution[i], Duration(250 * i)});
    return game;
}

inline Game wandering_game(Size size, int moves, Random& random) {
    Game game{.start = random_board(size, random), .mode = Mode::Practice};
    for (const Tile tile : random_walk(game.start, moves, random))
        game.moves.push_back({tile, game.time() + Duration(random.below(900))});
    return game;
}

inline Summary sample_summary(int moves = 22) {
    return {.size = classic_size,
            .method = MethodChoice{MethodId::Pairs, Order::Sideways},
            .moves = moves,
            .shortest = moves - 6,
            .balance = Balance{moves, 0, moves - 6, 2, 4},
            .slips = 2,
            .splits = {{{method::StageKind::Pair, tiles({3, 4})}, SplitState::Done, 15, 11, 2, 3, Duration(3500)},
                       {{method::StageKind::OneTile, tiles({5})}, SplitState::Current, 7, 7, 0, 0, Duration(1750)}}};
}

inline Attempt sample_attempt() {
    return {sample_day, Drill::Pair913, Family::AloneTrap, Occasion::Retry, Outcome::Failed, 15, 19, 1, Duration(8200)};
}

inline Card sample_card() {
    return {sample_deal(), {MethodId::Beginner, Order::Rows}, 6, sample_day, Memory{2.5, 6.25, sample_day}};
}

inline Analysis sample_analysis() {
    return {.id = AnalysisId{3},
            .name = "Rows'); DROP TABLE games; -- \"%s\" {0}",
            .start = sample_deal(),
            .method = MethodChoice{MethodId::Pairs, Order::Sideways},
            .variations = {{"", tiles({10, 13, 9})}, {"Через 6", tiles({10, 13, 6})}},
            .saved = sample_day};
}

inline store::PutGame stored(std::int64_t id, const Game& game, store::GameState state = store::GameState::Finished) {
    return {store::entry_of(store::GameId{id}, game, state, nullptr, sample_day), game};
}

inline void save(store::Store& to, const store::Change& change) { to.write({&change, 1}); }

/// One record of every kind.
inline void save_samples(store::Store& to) {
    to.write(std::vector<store::Change>{
        store::PutSetting{"language", "ru"}, store::ReachStep{"corner", "escape"},
        store::PassStep{"corner", "set-up", 2}, store::FinishLesson{"corner", 3}, stored(1, sample_challenge()),
        store::PutSummary{store::GameId{1}, std::make_shared<Summary>(sample_summary())},
        stored(2, sample_challenge(5), store::GameState::InProgress),
        store::AddAttempt{store::AttemptId{7}, sample_attempt()}, store::PutCard{sample_card()},
        store::PutAnalysis{sample_analysis()}});
}

/// `version` is that of the schema which first stored them.
inline void check_samples(store::Store& in, std::size_t version = 2) {
    const store::Contents contents = in.load();
    CHECK(contents.analyses == std::vector(version < 2 ? 0 : 1, sample_analysis()));
    CHECK(contents.settings.at("language") == "ru");
    CHECK(contents.lessons.at("corner") == store::LessonProgress{"escape", {{"set-up", 2}}, 3});
    CHECK(contents.attempts == std::vector{sample_attempt()});
    CHECK(contents.cards == std::vector{sample_card()});
    const store::GameEntry* const won = store::find_game(contents, store::GameId{1});
    REQUIRE(won != nullptr);
    CHECK(won->finished());
    CHECK(won->score == store::Score::Win);
    REQUIRE(won->summary != nullptr);
    CHECK(*won->summary == sample_summary());
    CHECK(in.game(store::GameId{1}) == sample_challenge());
    CHECK(in.game(store::GameId{2}) == sample_challenge(5));
}

}  // namespace fifteen::test
