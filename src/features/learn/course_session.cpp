#include "features/learn/course_session.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>

#include "base/executor.hpp"
#include "features/learn/script/lesson_check.hpp"
#include "platform/system.hpp"
#include "store/archive.hpp"

namespace fifteen::learn {

/// Looks at the user's folder from a thread of its own, so that the window sleeps until something is saved. Where the
/// system gives no thread, it looks whenever it is asked for a change.
class CourseSession::Watcher {
public:
    Watcher(std::filesystem::path folder, const Jobs& jobs)
        : folder_(std::move(folder)), thread_(try_thread([this, &jobs](const std::stop_token& stop) {
              while (rest(stop))
                  if (look()) jobs.wake();
          })) {}

    void set_seen(std::string stamp) {
        const std::scoped_lock lock(mutex_);
        seen_ = std::move(stamp);
    }

    /// The folder is watched only while it is wanted.
    void set_wanted(bool wanted) {
        const std::scoped_lock lock(mutex_);
        wanted_ = wanted;
        wanted_changed_.notify_one();
    }

    [[nodiscard]] bool take_change() {
        if (!thread_.joinable()) look();
        const std::scoped_lock lock(mutex_);
        return std::exchange(changed_, false);
    }

private:
    bool look() {
        const std::string stamp = folder_stamp(folder_);
        const std::scoped_lock lock(mutex_);
        if (std::exchange(seen_, stamp) != stamp) changed_ = true;
        return changed_;
    }

    /// False when it is time to end.
    bool rest(const std::stop_token& stop) {
        constexpr Duration between_looks{400};
        std::unique_lock lock(mutex_);
        wanted_changed_.wait_for(lock, stop, between_looks, [] { return false; });
        wanted_changed_.wait(lock, stop, [&] { return wanted_; });
        return !stop.stop_requested();
    }

    std::filesystem::path folder_;
    std::mutex mutex_;
    std::condition_variable_any wanted_changed_;
    bool wanted_ = false;
    std::string seen_;
    bool changed_ = false;
    std::jthread thread_;
};

CourseSession::CourseSession(Services& services)
    : Session(services), figures_(std::make_shared<Figures>(services.tasks)) {
    take_scripts({});
    if (services.data_folder.empty()) return;
    own_folder_ = own_lessons_folder(services.data_folder);
    watcher_ = std::make_unique<Watcher>(own_folder_, services.jobs);
    reload();
}

CourseSession::~CourseSession() = default;

void CourseSession::enter() {
    if (watcher_) watcher_->set_wanted(true);
    if (loading_.failed() || checking_.failed()) reload();
}

void CourseSession::leave() {
    if (watcher_) watcher_->set_wanted(false);
}

bool CourseSession::take(const Request& request) {
    const auto* file = std::get_if<OpenFile>(&request);
    if (file == nullptr || !file->is_lesson()) return false;
    visiting_ = services_.jobs.start([path = file->path, figures = figures_](const std::stop_token& stop) {
        // Reading a pipe could wait for ever.
        if (std::error_code ignored; std::filesystem::is_other(path, ignored))
            return Script{.file = path, .problems = {{.fault = ScriptFault::Unreadable, .file = path}}};
        Script script = scripts_at(path).front();
        if (script.lesson) script.problems = check_lesson(*script.lesson, *figures, stop);
        return script;
    });
    return true;
}

void CourseSession::apply(VisitorFate fate) {
    if (fate == VisitorFate::Close) return visitor_.reset();
    if (!visitor_ || !visitor_->ok() || own_folder_.empty() || keeping_.pending()) return;
    keeping_ = services_.jobs.start([script = *visitor_, folder = own_folder_](const std::stop_token&) {
        const auto bytes = read_file(script.file, max_lesson_bytes);
        return bytes && !write_atomically(unused_name(folder, script.id, ".toml"), *bytes);
    });
}

void CourseSession::take_visitor() {
    if (auto script = visiting_.take()) {
        visitor_.reset();
        // Stars are stored by id, so two lessons cannot share one.
        if (script->ok() && find(script->id))
            script->problems = {{.fault = ScriptFault::RepeatedId,
                                 .line = script->lesson->line,
                                 .detail = script->id,
                                 .file = script->file}};
        visitor_ = std::move(*script);
    }
    const auto kept = keeping_.take();
    if (!kept) return;
    services_.request(Notice{*kept ? services_.words(MSG("The lesson is now one of yours."))
                                   : services_.words(MSG("Could not write {0}"), own_folder_.string())});
    if (!*kept) return;
    visitor_.reset();
    reload();
}

void CourseSession::update() {
    take_visitor();
    if (!watcher_) return;
    if (watcher_->take_change()) reload();
    if (auto found = checking_.take()) problems_.insert(problems_.end(), found->begin(), found->end());
    auto own = loading_.take();
    if (!own) return;
    watcher_->set_seen(std::move(own->stamp));
    take_scripts(own->scripts);
    if (own->scripts.empty()) return;
    checking_ =
        services_.jobs.start([scripts = std::move(own->scripts), figures = figures_](const std::stop_token& stop) {
            std::vector<ScriptProblem> problems;
            for (const Script& script : scripts)
                if (script.lesson)
                    std::ranges::move(check_lesson(*script.lesson, *figures, stop), std::back_inserter(problems));
            return problems;
        });
}

void CourseSession::reload() {
    checking_.cancel();
    loading_ = services_.jobs.start([folder = own_folder_](const std::stop_token&) {
        return OwnFolder{folder_stamp(folder), own_scripts(folder, course_scripts())};
    });
}

void CourseSession::take_scripts(const std::vector<Script>& own) {
    lessons_.clear();
    problems_.clear();
    for (const auto* scripts : {&course_scripts(), &own}) {
        for (const Script& script : *scripts) {
            if (script.lesson) lessons_.push_back(script.lesson);
            problems_.insert(problems_.end(), script.problems.begin(), script.problems.end());
        }
    }
    std::ranges::stable_sort(lessons_, {},
                             [](const LessonPtr& lesson) { return std::pair(lesson->chapter, lesson->order); });
}

CourseSession::LessonPtr CourseSession::find(std::string_view id) const {
    const auto found = std::ranges::find(lessons_, id, &Lesson::id);
    if (found != lessons_.end()) return *found;
    return visitor_ && visitor_->ok() && visitor_->id == id ? visitor_->lesson : nullptr;
}

CourseSession::LessonPtr CourseSession::up_next(std::string_view after) const {
    const auto unfinished = [&](const LessonPtr& lesson) { return lesson->id != after && progress(*lesson).rank == 0; };
    auto found = std::find_if(std::ranges::find(lessons_, after, &Lesson::id), lessons_.end(), unfinished);
    if (found == lessons_.end()) found = std::ranges::find_if(lessons_, unfinished);
    return found != lessons_.end() ? *found : nullptr;
}

const store::LessonProgress& CourseSession::progress(const Lesson& lesson) const {
    return services_.archive.lesson(lesson.id);
}

int CourseSession::resume_at(const Lesson& lesson) const {
    const std::string& reached = progress(lesson).reached;
    if (const auto step = lesson.step_index(reached)) return *step;
    const auto heir = std::ranges::find_if(
        lesson.steps, [&](const Step& step) { return std::ranges::count(step.former_ids, reached) > 0; });
    return heir != lesson.steps.end() ? static_cast<int>(heir - lesson.steps.begin()) : 0;
}

int CourseSession::steps_passed(const Lesson& lesson) const {
    const auto& passed = progress(lesson).steps;
    return static_cast<int>(
        std::ranges::count_if(lesson.steps, [&](const Step& step) { return passed.contains(step.id); }));
}

bool CourseSession::finished(Chapter chapter) const {
    return std::ranges::all_of(
        lessons_, [&](const LessonPtr& lesson) { return lesson->chapter != chapter || progress(*lesson).rank > 0; });
}

std::optional<Level> CourseSession::first_challenge() const {
    std::optional<Level> level;
    for (const LessonPtr& lesson : lessons_)
        if (lesson->chapter == Chapter::FirstSolve && lesson->play) level = lesson->play;
    if (!level || !finished(Chapter::FirstSolve)) return std::nullopt;
    const auto has_played = [&](Level other) {
        return other >= *level && services_.archive.record(other) != store::LevelRecord{};
    };
    return std::ranges::any_of(level_names.values(), has_played) ? std::nullopt : level;
}

Message<> chapter_name(Chapter chapter) {
    switch (chapter) {
        case Chapter::FirstSolve: return MSG("First solve");
        case Chapter::FewerMoves: return MSG("Fewer moves");
        case Chapter::Theory: return MSG("Why it works");
        case Chapter::OtherSizes: return MSG("Other sizes");
        case Chapter::Own: break;
    }
    return MSG("Your lessons");
}

}  // namespace fifteen::learn
