#include <algorithm>

#include "common/words/plan_words.hpp"
#include "features/analyse/analyst.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

using analyse::VariationTree;

/// Flawless whole rows take 70 moves on it, or 40 if move 4 is tile 10.
Game seventy_move_game() {
    const Board deal = board("5 11 4 8/2 3 12 0/6 13 7 15/9 10 1 14");
    Game game = game_of(deal, method::Method::of({MethodId::Rows})->solve(deal).path);
    game.method = {MethodId::Rows};
    game.seed = Seed{7};
    return game;
}

void fork_at_move_4(Analyst& user) {
    user.request(OpenAnalyse{seventy_move_game()});
    for (int i = 0; i < 3; ++i) user.press(Key::Y);
    user.slide(user.session().board(), tiles({10}));
}

}  // namespace

TEST_CASE("a tree gives back every path put into it, before and after it is stored or pruned") {
    Random random(Seed{3});
    for (int round = 0; round < 50; ++round) {
        VariationTree tree(random_walk(sample_deal(), random.below(6), random));
        std::vector<Path> paths;
        for (int i = 0; i < 30; ++i) {
            paths.push_back(random_walk(sample_deal(), 1 + random.below(7), random));
            const int added = tree.add(paths.back(), random.below(tree.size()));
            REQUIRE(std::ranges::mismatch(paths.back(), tree.path(added)).in1 == paths.back().end());
        }
        for (const Path& path : paths) CHECK(tree.find(path).has_value());
        CHECK(VariationTree(tree.stored()) == tree);
        CHECK(std::ssize(tree.outline()) == tree.size());

        const int dropped = 1 + random.below(tree.size() - 1);
        Path stem = tree.path(dropped);
        stem.resize(tree[dropped].fork + 1);
        std::vector<Variation> kept = tree.stored();
        std::erase_if(kept, [&](const Variation& v) { return std::ranges::mismatch(stem, v.moves).in1 == stem.end(); });
        tree.remove(dropped);
        CHECK(tree.stored() == kept);
    }
}

TEST_CASE("a different move keeps the loaded game, and the shorter variation is marked") {
    Analyst user;
    REQUIRE(seventy_move_game().length() == 70);
    fork_at_move_4(user);
    CHECK(user.shows("70 moves"));
    CHECK(user.shows("Move 4: tile 10"));
    user.click("analyse.line.2");
    CHECK(user.shows("best: 4 + 36 = 40"));
    CHECK_FALSE(user.session().variation_rows()[0].best);
    user.check_every_layout();

    user.click("analyse.variation.0");
    CHECK(user.session().line() == seventy_move_game());
    user.click("analyse.variation.1");
    CHECK(user.session().cursor() == 3);
    CHECK(user.session().line().length() == 40);

    // The game's own fourth move leads back into it, and makes no third variation.
    user.slide(user.session().board(), Path{seventy_move_game().moves[3].tile});
    CHECK(user.session().variation() == 0);
    CHECK(user.session().variations().size() == 2);
}

TEST_CASE("a solution that was stepped into is kept when the player leaves it; one that they only chanced on is not") {
    Game deal = seventy_move_game();
    const Path first_moves{deal.moves[0].tile, deal.moves[1].tile, deal.moves[2].tile};
    deal.moves.clear();
    for (const bool stepped : {true, false}) {
        Analyst user;
        user.request(OpenAnalyse{deal});
        user.click("analyse.line.2");
        stepped ? user.click("analyse.move.3") : user.slide(deal.start, first_moves);
        user.slide(user.session().board(), tiles({10}));
        CHECK(user.session().line().length() == 40);
        CHECK(user.session().variations().size() == (stepped ? 2 : 1));
        CHECK(user.session().variations()[0].length() == (stepped ? 70 : 4));
    }
}

TEST_CASE("a variation grows at its end, forks in its middle, and a deleted one comes back by Undo") {
    Analyst user;
    user.request(OpenAnalyse{game_of(sample_deal(), tiles({10, 13}))});
    user.slide(user.session().board(), tiles({9, 5, 6}));
    user.press(Key::Z);
    user.slide(user.session().board(), tiles({12}));
    const std::vector<Variation> all{
        {"", tiles({10, 13})}, {"", tiles({10, 13, 9, 5, 6})}, {"", tiles({10, 13, 9, 5, 12})}};
    CHECK(user.session().variations().stored() == all);
    CHECK(user.session().variation_rows()[2].place.depth == 2);
    CHECK(user.shows("best: 5 + 17 = 22"));

    user.click("analyse.tool.3");
    user.click("analyse.variation.1");
    user.click("analyse.drop");
    CHECK(user.session().variations().size() == 1);
    user.click("analyse.undo");
    CHECK(user.session().variations().stored() == all);
}

TEST_CASE("variations are named, saved, and opened again in a later run") {
    const TempFolder folder;
    const std::string odd = "%s {0} ## \"x\"; --";
    std::vector<Variation> kept;
    {
        Analyst user({.data_folder = folder.path()});
        fork_at_move_4(user);
        user.click("analyse.line.2");
        user.click("analyse.tool.3");
        user.check_every_layout();
        user.click("analyse.keep");
        user.click("analyse.variation.name");
        user.type(odd);
        user.click("analyse.name");
        user.type(std::string(130, 'n'));
        user.press(Key::Enter);
        CHECK(user.session().saved());
        kept = user.session().variations().stored();
    }
    REQUIRE(kept.size() == 2);
    CHECK(kept[1].name == odd);

    Analyst user({.data_folder = folder.path()});
    user.click("analyse.tool.3");
    user.click("analyse.saved.0");
    CHECK(user.session().variations().stored() == kept);
    CHECK(user.session().name() == std::string(120, 'n'));
    CHECK(user.session().method().id == MethodId::Rows);
    CHECK(user.shows(odd));
    CHECK(user.shows("best: 40 moves"));
    user.check_every_layout();

    user.click("analyse.variation.1");
    user.click("analyse.drop");
    CHECK_FALSE(user.session().saved());
    user.click("analyse.save");
    CHECK(user.shows("1 variation"));
    user.click("analyse.saved.0.delete");
    REQUIRE(user.session().saved_analyses().size() == 1);
    user.check_every_layout();
    user.click("analyse.saved.0.delete");
    CHECK(user.session().saved_analyses().empty());
}

TEST_CASE("every move of every kind of solution is captioned by a phrase that meets its aim") {
    Analyst user;
    user.request(OpenAnalyse{seventy_move_game()});
    for (const char* line : {"analyse.line.0", "analyse.line.1", "analyse.line.2"}) {
        user.press(Key::Home);
        user.click(line);
        int hooks = 0;
        while (user.session().cursor() < user.session().line().length()) {
            REQUIRE(user.session().phrase() != nullptr);
            const coach::Phrase phrase = *user.session().phrase();
            CHECK(user.shows(phrase_text(Words(), phrase).substr(0, 24)));
            hooks += phrase.kind == coach::PhraseKind::Hook ? 1 : 0;
            for (std::size_t i = 0; i < phrase.moves.size(); ++i) user.press(Key::Y);
            CHECK(phrase.aim.value().matches(user.session().board()));
        }
        CHECK(hooks > 0);
    }
}

TEST_CASE("of several shortest paths, Analyse shows the one that the player took") {
    // A half turn of the square takes six moves either way round.
    const Board deal = board("1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11");
    for (const Path& played : {tiles({15, 11, 12}), tiles({12, 11, 15})}) {
        Analyst user;
        user.request(OpenAnalyse{game_of(deal, played)});
        user.press(Key::Home);
        user.click("analyse.line.1");
        Path shown = user.session().line().path();
        REQUIRE(shown.size() == 6);
        shown.resize(played.size());
        CHECK(shown == played);
    }
}

}  // namespace fifteen::test
