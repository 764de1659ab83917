#pragma once

#include "base/latest.hpp"
#include "common/session.hpp"
#include "engine/coach/study.hpp"

namespace fifteen::study {

struct ChooseLevel {
    Level level;
};
struct ChooseDeals {
    int deals;
};
/// Runs again with another seed.
struct OtherDeals {};
struct Start {};
struct Stop {};
struct ShowPlayer {
    coach::Player player;
};

using StudyCommand = std::variant<coach::Lineup, ChooseLevel, ChooseDeals, OtherDeals, Start, Stop, ShowPlayer>;

inline constexpr std::array study_deal_choices{200, coach::default_study_deals, 5000};

/// The study page. A study starts when the page opens or its plan changes, and runs only while the page shows.
class StudySession : public Session {
public:
    using Session::Session;

    void apply(const StudyCommand& command);
    void enter() override { entered_ = true; }
    void leave() override;
    void update() override;

    /// The deals played so far.
    [[nodiscard]] const coach::Study& study() const { return study_; }
    [[nodiscard]] bool running() const { return due_ || job_.pending(); }
    [[nodiscard]] coach::Player shown_player() const { return shown_; }

private:
    void replan(const coach::StudyPlan& plan);
    void start();

    coach::Study study_{{.lineup = coach::Lineup::Ladder}};
    coach::Player shown_ = coach::Player::Single;
    /// The plan is to be run as soon as the page shows.
    bool due_ = true;
    bool entered_ = false;
    Job<coach::Study> job_;
    Latest<coach::Study> so_far_;
};

}  // namespace fifteen::study
