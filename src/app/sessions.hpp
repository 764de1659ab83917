#pragma once

#include "app/analyse_session.hpp"
#include "app/challenge_session.hpp"
#include "app/drill_session.hpp"
#include "app/history.hpp"
#include "app/lesson_session.hpp"
#include "app/practice_session.hpp"
#include "app/progress.hpp"
#include "app/review_session.hpp"
#include "app/reviewer.hpp"
#include "app/services.hpp"
#include "app/speed_session.hpp"
#include "app/study_session.hpp"

namespace fifteen::app {

/// One session for each thing that a user can be doing.
struct Sessions {
    Services& services;
    CourseSession course{services};
    LessonSession lesson{services, course};

    PracticeSession practice{services};
    ChallengeSession challenge{services};
    DrillSession drills{services};
    SpeedSession speed{services};
    Reviewer reviewer{services};
    HistorySession history{services};
    ProgressSession progress{services};
    ReviewSession review{services};
    AnalyseSession analyse{services};
    StudySession study{services};

    void update() {
        course.update();
        lesson.update();
        practice.update();
        challenge.update();
        drills.update();
        speed.update();
        reviewer.update();
        history.update();
        progress.update();
        review.update();
        analyse.update();
        study.update();
    }
};

}  // namespace fifteen::app
