#include "store/samples.hpp"

namespace fifteen::test {

TEST_CASE("every kind of record is there after a restart") {
    const TempFolder folder;
    {
        store::Store first(folder.path() / "not" / "made" / "yet");
        save_samples(first);
        CHECK_FALSE(first.fault());
    }
    store::Store second(folder.path() / "not" / "made" / "yet");
    check_samples(second);
}

TEST_CASE("games of any size and length come back move for move") {
    store::Store kept;
    Random random(Seed{3});
    for (const int moves : {1, 255, 256, 257, 512, 3000, max_game_moves, 700, 0}) {
        Game game = wandering_game({2 + random.below(9), 2 + random.below(9)}, moves, random);
        game.goal = random_board(game.start.size(), random);
        save(kept, stored(9, game, store::GameState::InProgress));
        CHECK(kept.game(store::GameId{9}) == game);
    }
    CHECK(kept.load().games.size() == 1);
    CHECK_FALSE(kept.game(store::GameId{10}));
}

TEST_CASE("a user's text is stored as text") {
    store::Store kept;
    const std::string odd("'); DROP TABLE games; -- \0 \xFF тест %s", 37);
    save(kept, store::PutSetting{odd, odd});
    save(kept, store::PutSetting{"", ""});
    save(kept, store::PassStep{odd, odd, 1});
    const store::Contents contents = kept.load();
    CHECK(contents.settings.at(odd) == odd);
    CHECK(contents.settings.at("").empty());
    CHECK(contents.lessons.at(odd).steps.at(odd) == 1);
}

TEST_CASE("a card made again keeps its memory, and the later review wins") {
    Card fresh = sample_card();
    fresh.memory.reset();
    Card later = sample_card();
    later.memory = {9, 5, sample_day + std::chrono::days(3)};

    store::Store kept;
    store::Contents in_memory;
    for (const Card& card : {fresh, later, sample_card(), fresh}) {
        save(kept, store::PutCard{card});
        store::apply(in_memory, store::PutCard{card});
    }
    CHECK(kept.load().cards == std::vector{later});
    CHECK(in_memory.cards == std::vector{later});
}

TEST_CASE("a game that goes on loses its summary") {
    store::Store kept;
    save_samples(kept);
    save(kept, stored(1, sample_challenge(21), store::GameState::InProgress));
    save(kept, store::PutSummary{store::GameId{1}, std::make_shared<Summary>(sample_summary(22))});
    CHECK(store::find_game(kept.load(), store::GameId{1})->summary == nullptr);
}

TEST_CASE("two windows keep each other's settings and best ranks") {
    const TempFolder folder;
    store::Store left(folder.path());
    store::Store right(folder.path());
    (void)left.load();
    save(left, store::PutSetting{"theme", "light"});
    save(left, store::FinishLesson{"corner", 3});
    save(left, store::PassStep{"corner", "set-up", 3});
    CHECK_FALSE(left.stale());
    save(right, store::PutSetting{"language", "ru"});
    save(right, store::FinishLesson{"corner", 1});
    save(right, store::PassStep{"corner", "set-up", 1});

    CHECK(left.stale());
    const store::Contents contents = left.load();
    CHECK(contents.settings.at("theme") == "light");
    CHECK(contents.settings.at("language") == "ru");
    CHECK(contents.lessons.at("corner") == store::LessonProgress{"", {{"set-up", 3}}, 3});
}

TEST_CASE("a game in progress goes to one window, and only once its own has closed") {
    const TempFolder folder;
    std::optional<store::Store> first(folder.path());
    std::optional<store::Store> second(folder.path());
    save(*first, stored(1, sample_challenge(3), store::GameState::InProgress));
    CHECK(second->claim_games().empty());
    save(*second, stored(2, sample_challenge(4), store::GameState::InProgress));
    first.reset();
    second.reset();

    store::Store third(folder.path());
    const auto latest = third.claim_games();
    store::Store fourth(folder.path());
    const auto other = fourth.claim_games();
    REQUIRE(latest.size() == 1);
    REQUIRE(other.size() == 1);
    CHECK(latest[0].game == sample_challenge(4));
    CHECK(other[0].game == sample_challenge(3));
    CHECK(store::Store(folder.path()).claim_games().empty());
}

}  // namespace fifteen::test
