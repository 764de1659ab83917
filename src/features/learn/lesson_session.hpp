#pragma once

#include "common/commands.hpp"
#include "common/playback.hpp"
#include "common/session.hpp"
#include "features/learn/course_session.hpp"

namespace fifteen::learn {

struct WatchPar {};
/// A choice counted from 0, or a tile's number.
struct Answer {
    int value;
};
struct TypeDigit {
    int digit;
};
struct EraseDigit {};
struct SubmitNumber {};
/// To the step's next case, the next step, or the end.
struct GoOn {};
/// Done or not; one past the last step is the end.
struct GoTo {
    int step;
};
/// A practice game, with the coach, at the level that the lesson names.
struct StartGame {};

using LessonCommand = std::variant<SlideTo, TakeBack, Restart, AskHint, WatchPar, Answer, TypeDigit, EraseDigit,
                                   SubmitNumber, PlaybackCommand, GoOn, GoTo, StartGame>;

class StepSession;

/// The way through one lesson: which step and case is open, and what has been earned.
class LessonSession : public Session {
public:
    LessonSession(Services& services, CourseSession& course);
    ~LessonSession() override;

    void apply(const LessonCommand& command);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override;
    void update() override;

    [[nodiscard]] const CourseSession& course() const { return course_; }
    /// Null until one is opened.
    [[nodiscard]] const Lesson* lesson() const { return lesson_.get(); }
    /// Null at the lesson's end.
    [[nodiscard]] const StepSession* step() const { return step_.get(); }
    [[nodiscard]] int step_index() const { return index_; }
    /// Which of the step's cases, from 0.
    [[nodiscard]] int round() const { return static_cast<int>(round_stars_.size()) - 1; }

private:
    /// Goes on from where the player left it. False if there is no such lesson.
    bool open(std::string_view id);
    void go_to(int step);
    void go_on();
    void finish();
    void start_game();
    void begin_round();
    void keep_stars();

    CourseSession& course_;
    CourseSession::LessonPtr lesson_;
    int index_ = 0;
    /// The best of each case so far; 0 for one that is not done.
    std::vector<int> round_stars_;
    std::unique_ptr<StepSession> step_;
};

}  // namespace fifteen::learn
