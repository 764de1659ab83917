#pragma once

#include "features/learn/course_session.hpp"

namespace fifteen::learn {

struct SlideTo {
    Cell cell;
};
struct TakeBack {};
/// The same case from its start; for a demonstration or a search, play it again.
struct Restart {};
struct AskHint {};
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
/// Stops a demonstration after this many moves.
struct Seek {
    int moves;
};
struct PlayOrPause {};
/// To the step's next case, the next step, or the end.
struct GoOn {};
/// Done or not; one past the last step is the end.
struct GoTo {
    int step;
};
/// A practice game, with the coach, at the level that the lesson names.
struct StartGame {};

using LessonCommand = std::variant<SlideTo, TakeBack, Restart, AskHint, WatchPar, Answer, TypeDigit, EraseDigit,
                                   SubmitNumber, Seek, PlayOrPause, GoOn, GoTo, StartGame>;

/// In app/step_session.hpp.
class StepSession;

/// The way through one lesson: which step and case is open, and what has been earned.
class LessonSession {
public:
    LessonSession(Services& services, const CourseSession& course);
    ~LessonSession();

    /// Goes on from where the player left it. False if there is no such lesson.
    bool open(std::string_view id);
    void apply(const LessonCommand& command);
    void update();

    [[nodiscard]] const CourseSession& course() const { return course_; }
    /// Null until one is opened.
    [[nodiscard]] const Lesson* lesson() const { return lesson_.get(); }
    /// Null at the lesson's end.
    [[nodiscard]] const StepSession* step() const { return step_.get(); }
    [[nodiscard]] int step_index() const { return index_; }
    /// Which of the step's cases, from 0.
    [[nodiscard]] int round() const { return static_cast<int>(round_stars_.size()) - 1; }

private:
    void go_to(int step);
    void go_on();
    void start_game();
    void begin_round();
    void keep_stars();

    Services& services_;
    const CourseSession& course_;
    CourseSession::LessonPtr lesson_;
    int index_ = 0;
    /// The best of each case so far; 0 for one that is not done.
    std::vector<int> round_stars_;
    std::unique_ptr<StepSession> step_;
};

}  // namespace fifteen::learn
