#pragma once

#include "app/services.hpp"
// include: lessons
#include "app/lesson_session.hpp"

// include: play
#include "app/challenge_session.hpp"
#include "app/practice_session.hpp"

// include: drills
#include "app/drill_session.hpp"
#include "app/speed_session.hpp"

// include: keeper
#include "app/history.hpp"
#include "app/progress.hpp"
#include "app/reviewer.hpp"

// include: coach
#include "app/review_session.hpp"

// include: reader
#include "app/analyse_session.hpp"

// include: method
#include "app/study_session.hpp"

namespace fifteen::app {

/// One session for each thing that a user can be doing.
struct Sessions {
    Services& services;
    // member: lessons
    CourseSession course{services};
    LessonSession lesson{services, course};

    // member: play
    PracticeSession practice{services};
    ChallengeSession challenge{services};

    // member: drills
    DrillSession drills{services};
    SpeedSession speed{services};

    // member: keeper
    Reviewer reviewer{services};
    HistorySession history{services};
    ProgressSession progress{services};

    // member: coach
    ReviewSession review{services};

    // member: reader
    AnalyseSession analyse{services};

    // member: method
    StudySession study{services};

    void update() {
        // update: lessons
        course.update();
        lesson.update();

        // update: play
        practice.update();
        challenge.update();

        // update: drills
        drills.update();
        speed.update();

        // update: keeper
        reviewer.update();
        history.update();
        progress.update();

        // update: coach
        review.update();

        // update: reader
        analyse.update();

        // update: method
        study.update();
    }
};

}  // namespace fifteen::app
