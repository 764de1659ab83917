#pragma once

#include "common/services.hpp"
#include "features/analyse/analyse_session.hpp"
#include "features/challenge/challenge_session.hpp"
#include "features/drills/drill_session.hpp"
#include "features/learn/lesson_session.hpp"
#include "features/play/practice_session.hpp"
#include "features/progress/progress_session.hpp"
#include "features/review/history_session.hpp"
#include "features/review/review_session.hpp"
#include "features/review/reviewer.hpp"
#include "features/speed/speed_session.hpp"
#include "features/study/study_session.hpp"

namespace fifteen {

/// One session for each thing that a user can be doing.
struct Sessions {
    Services& services;
    learn::CourseSession course{services};
    learn::LessonSession lesson{services, course};

    play::PracticeSession practice{services};
    challenge::ChallengeSession challenge{services};
    drills::DrillSession drills{services};
    speed::SpeedSession speed{services};
    review::Reviewer reviewer{services};
    review::HistorySession history{services};
    progress::ProgressSession progress{services};
    review::ReviewSession review{services};
    analyse::AnalyseSession analyse{services};
    study::StudySession study{services};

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

}  // namespace fifteen
