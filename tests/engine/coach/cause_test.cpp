#include <algorithm>
#include <iterator>
#include <set>

#include "common/words/plan_words.hpp"
#include "common/words/slip_words.hpp"
#include "engine/coach/deal.hpp"
#include "engine/coach/lapses.hpp"
#include "proved_findings.hpp"

namespace fifteen::coach {
namespace {

/// The game's findings, where the blank first goes those ways and then plays flawlessly.
Findings findings_after(const Coach& coach, const Board& start, std::string_view ways) {
    Path moves;
    Board board = start;
    for (const char way : ways) {
        const Direction direction = directions.at(std::string_view("ULRD").find(way));
        moves.push_back(board.at(board.size().step(board.blank(), direction).value()));
        board.slide(moves.back());
    }
    std::ranges::copy(coach.method()->solve(board).path, std::back_inserter(moves));
    return proved_findings(coach, game_of(start, moves));
}

/// The findings of an Easy deal, played by the method's advice but for a random move wherever `slips` says so.
Findings findings_with_slips(const Coach& coach, Random& random, const auto& slips) {
    const Board start = deal(Level::Easy, random.seed());
    Path moves;
    for (Board board = start; !board.solved(); board.slide(moves.back()))
        moves.push_back(random.pick(slips() ? board.movable() : coach.method()->advice(board)));
    return proved_findings(coach, game_of(start, moves));
}

TEST_CASE("a set-up that was broken up is named as the cause, whatever came of it") {
    const Board start = test::board("1 2 3 4/5 6 7 8/9 14 10 11/13 0 15 12");
    const Finding first = findings_after(test::coach_by(MethodId::Basic), start, "RULDRU").list.at(0);
    CHECK(first.cause == Cause::ReadySetUp);
    CHECK(first.tile == to_tile(14));
}

TEST_CASE("a finding blames the move that did the harm") {
    const Coach coach = test::coach_by(MethodId::Basic);
    const auto largest = [&](std::string_view board, std::string_view ways) {
        return findings_after(coach, test::board(board), ways).list.at(0);
    };
    SUBCASE("not a parking that was done before the stretch") {
        CHECK(largest("1 2 3 4/5 6 7 8/9 14 11 12/13 0 15 10", "URDRULLDR").cause == Cause::Unparked);
    }
    SUBCASE("not a slow escape from a trap that was avoidable") {
        CHECK(largest("1 2 3 0/8 15 9 14/11 5 4 12/10 7 13 6", "DLDRUULD").cause != Cause::SlowEscape);
    }
    SUBCASE("not the escape, where a move was only made and undone before it") {
        CHECK(largest("1 2 3 4/5 6 11 8/15 9 7 12/13 0 10 14", "UDUDUDRRULURL").cause != Cause::SlowEscape);
        CHECK(largest("1 2 3 4/5 6 11 8/15 9 7 12/13 0 10 14", "UDRRULURL").cause != Cause::SlowEscape);
    }
    SUBCASE("not a parking of 4, where the trap was only left by the mirror's laps") {
        const Finding trap = largest("1 2 8 15/6 3 0 4/13 9 10 7/14 5 12 11", "URDLLDRRULURDLRULDDRULURDDLURULD");
        CHECK(trap.cause == Cause::IntoTrap);
        CHECK(trap.played.plan.front().kind != PhraseKind::Park);
    }
    SUBCASE("not the choice of tile, with one move to go") {
        const Finding last = largest("1 2 0 4/5 6 3 10/13 8 12 7/9 14 15 11", "RDLU");
        CHECK(finding_text(Words(), last) ==
              "The pair was one move from done: only 3 had to slide home. At move 1, slide 3, not 4.");
        CHECK(slip_text(Words(), last.slips.at(0)) == "Move 1 took 4 back out, when only 3 had to slide home.");
    }
    SUBCASE("not the middle of a long way round the last square") {
        const Finding turn = largest("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", "DRULDRULDR");
        CHECK(finding_text(Words(), turn).ends_with("At move 1, slide 11, not 15."));
        CHECK(phrase_title(Words(), turn.played.plan.front()) == "A wrong turn");
    }
    SUBCASE("not a partner that happened to be home while the lessons' tile was parked") {
        const Finding taught = largest("1 2 3 4/5 6 0 8/7 9 15 11/13 10 14 12", "DLURDULDLDRRULDRRULURD");
        CHECK(taught.cause == Cause::Trap);
    }
    SUBCASE("not the route, where the parked tile was let out") {
        CHECK(largest("1 2 3 4/5 6 0 7/11 9 10 15/13 14 12 8", "RDDLURULD").cause == Cause::Unparked);
    }
    SUBCASE("not a good move that was undone and made again") {
        CHECK(largest("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15", "RLR").first == 1);
    }
    SUBCASE("not a loop, for what the mirror would have saved") {
        const Findings findings =
            findings_after(coach, test::board("1 2 4 8/6 11 14 3/5 13 10 12/9 0 7 15"), "LRLRRUUURDUD");
        CHECK(std::ranges::find(findings.list, 0, &Finding::first)->saving() == 6);
    }
    SUBCASE("not a loop before it") {
        CHECK(largest("1 2 3 4/5 6 7 8/9 12 15 0/13 14 11 10", "ULDURDLDRULLDR").first == 7);
    }
    SUBCASE("not the escape, which retraces the way into the trap") {
        const Finding trapped = largest("1 2 3 4/5 6 7 8/9 14 11 12/13 0 15 10", "URDRULLDR");
        CHECK(std::ranges::none_of(trapped.slips, &Lapse::is_loop));
    }
    SUBCASE("not the walk after a tile that was pushed away") {
        CHECK(largest("1 2 3 4/5 11 7 8/9 6 10 15/13 0 12 14", "URDLURRDL").cause == Cause::PushedAway);
    }
    SUBCASE("not a finished tile that was put back at once") {
        CHECK(largest("1 2 7 4/5 0 3 6/10 14 13 8/9 11 15 12", "UD").cause != Cause::BrokeFinished);
    }
    SUBCASE("not the mirror that was built well and then broken up") {
        const Finding broken = largest("1 2 3 4/5 6 7 8/10 14 13 0/9 11 15 12", "DLULDRLURD");
        CHECK(broken.cause == Cause::ReadySetUp);
        CHECK(broken.first >= 5);
    }
}

TEST_CASE("advice on the blank's walk says where it goes, and by which way") {
    const Coach coach = test::coach_by(MethodId::Basic);
    const Finding walk =
        findings_after(coach, test::board("1 2 3 4/5 6 7 8/13 14 15 0/11 9 12 10"), "DLLRUL").list.at(0);
    CHECK(finding_text(Words(), walk).find("the cell above 9") != std::string::npos);
    const Finding trap = findings_after(coach, test::board("1 2 3 4/5 6 7 12/13 15 0 8/14 9 11 10"), "RUL").list.at(0);
    CHECK(route_note(Words(), trap.better.plan.front()) == "Get there by sliding 11, 10, 8, 12.");
}

TEST_CASE("a shorter way does not send the blank where the player took it too") {
    const Board start = test::board("1 2 3 4/5 6 11 0/10 7 8 14/9 13 15 12");
    const Finding finding = findings_after(test::coach_by(MethodId::Basic), start, "DLL").list.at(0);
    CHECK(finding.first == 0);
    CHECK(finding_text(Words(), finding).find("to the right of 7") == std::string::npos);
}

TEST_CASE("a finding names a second slip too, and its phrases say which move was which") {
    const Board start = test::board("1 2 3 4/5 6 7 8/9 10 15 0/13 14 12 11");
    const Finding two = findings_after(test::coach_by(MethodId::Basic), start, "DUDUUD").list.at(0);
    CHECK(finding_text(Words(), two) ==
          "Moves 1–4 only undid each other: look before you slide. "
          "Move 5 took the finished 8 from its home, so it had to be put back.");
    CHECK(phrase_title(Words(), two.played.plan.front()) == "Back and forth");
    CHECK(own_phrase_text(Words(), two.played.plan.back()).empty());
}

void check_slip(const Lapse& slip, const Finding& finding, const method::Stage& stage) {
    const auto moves = std::span(finding.played.moves).subspan(slip.first - finding.first, slip.length);
    const Board before = *finding.start.after(std::span(finding.played.moves).first(slip.first - finding.first));
    const Board after = before.after(moves.front());
    INFO(to_string(before), ": ", slip_text(Words(), slip));
    CHECK((finding.kind == FindingKind::Detour ? slip.is_loop() : stage.done(before.after(slip.better).value())));
    if (!slip.is_loop()) CHECK(slip.better.front() != moves.front());
    const auto steps_home = [&](const Board& board) { return method::steps_home(board, slip.tile); };
    switch (slip.cause) {
        case Cause::BackAndForth: CHECK(standing_moves(moves).empty()); break;
        case Cause::Circle: CHECK(before.after(moves) == before); break;
        case Cause::BrokeFinished: CHECK((stage.is_finished(slip.tile) && moves.front() == slip.tile)); break;
        case Cause::PlacedAlone: CHECK((steps_home(after) == 0 && !after.is_home(slip.other))); break;
        case Cause::PushedAway: CHECK(steps_home(after) > steps_home(before)); break;
        case Cause::Unparked:
            CHECK((before.cell_of(slip.tile) == classic_size.home(slip.other) && moves.front() == slip.tile));
            break;
        case Cause::ReadySetUp: CHECK(std::ranges::count(stage.tiles(), moves.front()) == 1); break;
        case Cause::LongWalk: CHECK(std::ranges::count(stage.tiles(), moves.front()) == 0); break;
        default: CHECK((slip.cause == Cause::IntoTrap || slip.cause == Cause::WrongTurn));
    }
}

TEST_CASE("every slip that a finding names is true of the move that it names, and the first is the cause") {
    Random random(Seed{15});
    std::set<Cause> seen;
    for (const MethodId id : {MethodId::Basic, MethodId::Beginner, MethodId::Single})
        for (int n = 0; n < 20; ++n) {
            const Coach coach = test::coach_by(id);
            // One stray move is simply taken back, so they come in runs.
            bool strays = false;
            const auto in_runs = [&] { return strays = strays ? random.below(6) > 0 : random.below(10) == 0; };
            for (const Finding& finding : findings_with_slips(coach, random, in_runs).list)
                for (const Lapse& slip : finding.slips) {
                    seen.insert(slip.cause);
                    check_slip(slip, finding, *coach.method()->stage(finding.start));
                    if (finding.kind == FindingKind::Detour) continue;
                    CHECK(finding.method->order == Order::Rows);
                    if (slip.first == finding.first) CHECK(slip.cause == finding.cause);
                }
        }
    CHECK(seen.size() >= 7);
}

TEST_CASE("what a finding says of a pair is borne out by its boards") {
    const Coach coach = test::coach_by(MethodId::Basic);
    Random random(Seed{14});
    std::set<Cause> seen;
    for (int n = 0; n < 50; ++n) {
        const Findings findings =
            findings_with_slips(coach, random, [&] { return n % 2 == 0 && random.below(16) == 0; });
        for (const Finding& finding : findings.list) {
            if (finding.cause == Cause::IntoTrap || finding.after_slip == Cause::IntoTrap) {
                const method::Pair& pair = *coach.method()->stage(finding.start)->pair();
                const auto trapped = [&](const method::SetUp& s) {
                    return coach::meets_trap(pair, s.id, finding.start, finding.played.moves);
                };
                CHECK((std::ranges::any_of(pair.set_ups(), trapped) ||
                       std::ranges::count(finding.played.plan, EscapePart::BigLap, &Phrase::escape_part) > 0));
            }
            if (finding.cause >= Cause::PlacedAlone) continue;
            seen.insert(finding.cause);
            INFO(to_string(finding.start), ": ", finding_text(Words(), finding));
            const bool tile_parked = finding.start.cell_of(finding.tile) == classic_size.home(finding.other);
            const bool other_parked = finding.start.cell_of(finding.other) == classic_size.home(finding.tile);
            const auto parks_tile = [&](const Phrase& phrase) {
                return phrase.kind == PhraseKind::TurnIn && phrase.set_up->parked == finding.tile;
            };
            const method::Pair& pair = *coach.method()->stage(finding.start)->pair();
            const auto meets_trap = [&](const Path& line) {
                Board board = finding.start;
                return pair.trapped(board) ||
                       std::ranges::any_of(line, [&](Tile tile) { return board.slide(tile) && pair.trapped(board); });
            };
            if (finding.cause == Cause::SlowEscape)
                CHECK((meets_trap(finding.played.moves) && meets_trap(finding.better.moves)));
            if (finding.cause == Cause::EarlyParking) CHECK_FALSE(other_parked);
            if (finding.cause == Cause::Trap || finding.cause == Cause::OtherSetUp)
                CHECK_FALSE((tile_parked || other_parked));
            if (finding.cause == Cause::Unparked) CHECK(tile_parked);
            CHECK((finding.cause == Cause::ReadySetUp) == (finding.better.plan.front().kind == PhraseKind::TurnIn));
            if (finding.cause == Cause::Trap || finding.cause >= Cause::NearerTile)
                CHECK(std::ranges::any_of(finding.better.plan, parks_tile));
        }
    }
    CHECK(seen.size() >= 4);
}

TEST_CASE("a beginner who slips is never sent to look for a direct way, nor told that the nearer tile was wrong") {
    const Coach coach = test::coach_by(MethodId::Basic);
    Random random(Seed{9});
    int exceptions = 0;
    for (int n = 0; n < 30; ++n) {
        const Findings findings = findings_with_slips(coach, random, [&] { return random.below(12) == 0; });
        for (const Finding& finding : findings.list) {
            if (finding.conduct == Conduct::Slipped) CHECK(finding.cause < Cause::ShortCut);
            if (!finding.slips.empty())
                CHECK(std::ranges::count(finding.played.plan, PhraseKind::Hook, &Phrase::kind) == 0);
            if (finding.cause != Cause::OtherSetUp) continue;
            ++exceptions;
            const bool equal = finding.steps->better == finding.steps->played;
            CHECK(finding.steps->better >= finding.steps->played);
            CHECK(finding_text(Words(), finding).find(equal ? "equally near" : "right to park") != std::string::npos);
        }
    }
    CHECK(exceptions > 0);
}

TEST_CASE("a beginner's loop is never shown beside a wrong move as the better line") {
    const Coach coach = test::coach_by(MethodId::Basic);
    Random random(Seed{21});
    int loops = 0;
    for (int n = 0; n < 30; ++n)
        for (const Finding& finding : findings_with_slips(coach, random, [&] { return random.below(4) == 0; }).list) {
            if (finding.kind != FindingKind::Detour) continue;
            ++loops;
            Board board = finding.start;
            for (const Tile tile : finding.better.moves) {
                const method::Stage& stage = *coach.method()->stage(board);
                CHECK((stage.method_cost(board, tile) == 0 || stage.teaches(board, tile)));
                board.slide(tile);
            }
        }
    CHECK(loops > 0);
}

TEST_CASE("a game with moves that undo each other has slipped, though the method accepts each of them") {
    const Board start = test::board("1 2 3 7/5 8 0 4/9 6 11 14/13 10 15 12");
    const Coach coach = test::coach_by(MethodId::Basic);
    CHECK(findings_after(coach, start, "RULDURDL").conduct == Conduct::Slipped);
    CHECK(findings_after(coach, start, "").conduct == Conduct::OnMethod);
}

TEST_CASE("a tile pushed straight on where it could have turned is told of the staircase") {
    const Coach coach = test::coach_by(MethodId::Basic);
    Random random(Seed{6});
    int told = 0;
    for (int n = 0; n < 40; ++n)
        for (const Finding& finding : findings_with_slips(coach, random, [] { return false; }).list) {
            if (finding.cause != Cause::Staircase || finding.group->tiles.size() > 1) continue;
            ++told;
            CHECK(finding.tile == finding.group->tiles.front());
        }
    CHECK(told > 0);
}

}  // namespace
}  // namespace fifteen::coach
