#pragma once

#include <variant>

#include "common/session.hpp"
#include "features/learn/script/lesson.hpp"
#include "features/learn/script/scripts.hpp"

namespace fifteen::store {
struct LessonProgress;
}
namespace fifteen::learn {
class Figures;
}

namespace fifteen::learn {

[[nodiscard]] Message<> chapter_name(Chapter chapter);

/// What to do with a lesson that was opened from a file: copy it to the user's folder, or let it go.
enum class VisitorFate { Keep, Close };

/// The course's lessons and the user's own, with what has been earned in each.
class CourseSession : public Session {
public:
    using LessonPtr = std::shared_ptr<const Lesson>;

    explicit CourseSession(Services& services);
    ~CourseSession() override;

    void apply(VisitorFate fate);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override;
    void update() override;

    /// By chapter and order.
    [[nodiscard]] const std::vector<LessonPtr>& lessons() const { return lessons_; }
    /// Null if there is none.
    [[nodiscard]] LessonPtr find(std::string_view id) const;
    /// The first unfinished lesson after this one, or else from the top; null once all are finished.
    [[nodiscard]] LessonPtr up_next(std::string_view after = {}) const;
    [[nodiscard]] const store::LessonProgress& progress(const Lesson& lesson) const;
    /// The step at which the lesson opens.
    [[nodiscard]] int resume_at(const Lesson& lesson) const;

    /// Of the steps that it has now.
    [[nodiscard]] int steps_passed(const Lesson& lesson) const;
    [[nodiscard]] bool finished(Chapter chapter) const;
    /// The challenge for those who have finished the first chapter, until they have played one at that level.
    [[nodiscard]] std::optional<Level> first_challenge() const;

    [[nodiscard]] const std::vector<ScriptProblem>& problems() const { return problems_; }
    /// The script that was opened from a file, sound or not, until it is kept or closed. `find` finds its lesson.
    [[nodiscard]] const std::optional<Script>& visitor() const { return visitor_; }
    /// Empty when nothing is to touch the disk.
    [[nodiscard]] const std::filesystem::path& own_folder() const { return own_folder_; }
    [[nodiscard]] bool own_folder_in_reach() const {
        return !own_folder_.empty() && services_.files == FileAccess::Folders;
    }
    /// For jobs, which may outlive the session.
    [[nodiscard]] std::shared_ptr<const Figures> figures() const { return figures_; }

private:
    class Watcher;
    struct OwnFolder {
        /// Taken before the scripts were read, so that no later change is missed.
        std::string stamp;
        std::vector<Script> scripts;
    };

    void reload();
    void take_visitor();
    void take_scripts(const std::vector<Script>& own);

    std::filesystem::path own_folder_;
    std::shared_ptr<const Figures> figures_;
    std::vector<LessonPtr> lessons_;
    std::vector<ScriptProblem> problems_;
    std::optional<Script> visitor_;
    Job<Script> visiting_;
    /// Whether the copy was made.
    Job<bool> keeping_;
    Job<OwnFolder> loading_;
    Job<std::vector<ScriptProblem>> checking_;
    std::unique_ptr<Watcher> watcher_;
};

}  // namespace fifteen::learn
