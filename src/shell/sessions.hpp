#pragma once

#include "features/analyse/analyse_session.hpp"
#include "features/challenge/challenge_session.hpp"
#include "features/drills/drill_session.hpp"
#include "features/review/history_session.hpp"
#include "features/learn/lesson_session.hpp"
#include "features/play/practice_session.hpp"
#include "features/progress/progress_session.hpp"
#include "features/review/review_session.hpp"
#include "features/review/reviewer.hpp"
#include "common/services.hpp"
#include "features/speed/speed_session.hpp"
#include "features/study/study_session.hpp"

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
