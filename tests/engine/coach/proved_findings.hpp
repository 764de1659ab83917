#pragma once

#include <algorithm>

#include "coaching.hpp"
#include "common/words/finding_words.hpp"
#include "common/words/slip_words.hpp"
#include "engine/coach/habit_losses.hpp"

namespace fifteen::coach {

inline void check_proof(const Finding& finding, const Game& game) {
    CAPTURE(finding.first);
    const Board start = game.board_after(finding.first);
    const Board played = game.board_after(finding.end());
    const auto better = start.after(finding.better.moves);
    REQUIRE(better);
    CHECK(finding.start == start);
    CHECK(start.after(finding.played.moves) == played);
    CHECK(finding.aim.matches(played));
    CHECK(finding.aim.matches(*better));
    CHECK(finding.saving() > 0);
    CHECK(moves_of(finding.played.plan) == finding.played.moves);
    CHECK(moves_of(finding.better.plan) == finding.better.moves);
    CHECK(std::ranges::count(finding.better.plan, PhraseKind::Wander, &Phrase::kind) == 0);
    for (const Lapse& slip : finding.slips) {
        const auto [phrase, made] = place_after(finding.played.plan, slip.first - finding.first);
        CHECK(made == 0);
        CHECK(std::ssize(finding.played.plan.at(phrase).moves) == slip.length);
        CHECK(finding.played.plan.at(phrase).slip == slip);
    }
    int first = finding.first;
    for (const Phrase& phrase : finding.played.plan) {
        const int end = first + static_cast<int>(phrase.moves.size());
        if (phrase.slip && !phrase.slip->is_loop()) CHECK((first <= phrase.slip->first && phrase.slip->first < end));
        if (!finding.slips.empty() && phrase.kind == PhraseKind::Wander) CHECK(phrase.after() == phrase.before);
        CHECK(phrase.before == game.board_after(first));
        first = end;
    }
    if (finding.kind == FindingKind::Detour) CHECK(*better == played);
    if (finding.kind == FindingKind::Detour && finding.better.length() > 1)
        CHECK(finding.better.moves.front() != finding.played.moves.front());
    if (finding.kind != FindingKind::Detour) CHECK_FALSE(finding.aim.matches(start));
    if (const Lapse* slip = main_slip(finding); slip != nullptr && slip->cause != finding.cause)
        CHECK(finding_text(Words(), finding)
                  .starts_with(slip->is_loop() ? "Moves " + slip_moves(*slip) : slip_text(Words(), *slip)));
    for (const Words& words : {Words(), Words(test::russian())})
        for (const std::string& text : {finding_title(words, finding), finding_text(words, finding)}) {
            CHECK_FALSE(text.empty());
            CHECK(text.find(" 0 ") == std::string::npos);
        }
}

/// The findings, once each has been held to its proof.
inline Findings proved_findings(const Coach& coach, const Game& game) {
    CAPTURE(game.start);
    Findings findings = findings_of(coach, game);
    CHECK(std::ranges::is_sorted(findings.list, std::ranges::greater{}, &Finding::saving));
    for (const Finding& finding : findings.list) {
        check_proof(finding, game);
        CHECK(std::ranges::count_if(findings.list, [&](const Finding& other) {
                  return other.first < finding.end() && finding.first < other.end();
              }) == 1);
    }
    return findings;
}

}  // namespace fifteen::coach
