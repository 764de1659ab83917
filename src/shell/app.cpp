#include "shell/app.hpp"

#include <mutex>
#include <utility>

#include "engine/optimal/solver.hpp"
#include "engine/task/task_solver.hpp"
#include "features/review/reviewer.hpp"
#include "shell/pages.hpp"
#include "store/archive.hpp"

namespace fifteen {
namespace {

constexpr Duration notice_time{3500};
constexpr Duration celebration_time{9000};

Settings stored_settings(const store::Archive& archive) {
    SettingTexts texts;
    Settings every_key;
    every_key.window.emplace();
    for (const auto& [key, unused] : to_texts(every_key))
        if (auto value = archive.setting(key)) texts[key] = std::move(*value);
    return settings_from(texts);
}

}  // namespace

/// They end after the sessions: first the jobs, then what the jobs use.
struct App::Parts {
    explicit Parts(const AppConfig& config)
        : own_solver({.cache_folder = config.cache_folder,
                      .on_change = [wake = config.wake](const optimal::TableStatus&) { wake(); }}),
          solver(config.solver != nullptr ? *config.solver : own_solver),
          tasks(solver),
          archive(config.data_folder, config.wake),
          jobs(config.wake),
          services{{},
                   config.clock,
                   jobs,
                   solver,
                   tasks,
                   archive,
                   config.data_folder,
                   Random(config.seed),
                   stored_settings(archive)} {}

    optimal::Solver own_solver;
    optimal::Solver& solver;
    TaskSolver tasks;
    store::Archive archive;
    Jobs jobs;
    Services services;
    review::Reviewer reviewer{services};
};

App::App(AppConfig config) : config_(std::move(config)), parts_(std::make_unique<Parts>(config_)) {
    if (config_.tables) services().settings.tables = *config_.tables;
    if (config_.pick_file) services().files = FileAccess::Browser;
    put_settings_in_force();
    for (const PageInfo& row : page_table()) sessions_[row.page] = row.make(*this);
    session(page_).enter();
    update();
}

App::~App() = default;

Services& App::services() const { return parts_->services; }

std::optional<std::string> App::take_copied() { return std::exchange(copied_, std::nullopt); }

void App::update() {
    services().next_update.reset();
    parts_->archive.update();
    take_stored_game();
    take_saved_files();
    // Sessions come last, so that a page is never drawn before its session has seen it open.
    do {
        for (const Request& request : std::exchange(services().requests, {})) route(request);
        parts_->reviewer.update();
        session(page_).update();
    } while (!services().requests.empty());

    if (auto cause = parts_->jobs.take_failure()) failure_ = std::move(cause);
    const Duration notice_left = notice_until_ - services().clock.steady();
    if (notice_left <= Duration{}) notice_.clear();
    if (!notice_.empty()) services().update_after(notice_left);
    if (!celebration_) return;
    const Duration celebration_left = celebration_->since + celebration_time - services().clock.steady();
    if (celebration_left > Duration{})
        services().update_after(celebration_left);
    else
        celebration_.reset();
}

void App::apply(const Request& request) {
    services().request(request);
    update();
}

void App::take_stored_game() {
    auto loaded = opening_.take();
    if (loaded && *loaded) services().request(OpenReview{std::move(**loaded)});
    if (loaded && !*loaded) services().request(Notice{services().words(MSG("That game could not be read"))});
}

void App::save_file(const SaveFile& file) {
    if (config_.data_folder.empty()) return;
    saving_.push_back(parts_->jobs.start([file](const std::stop_token&) -> Result<std::filesystem::path, FileError> {
        const std::string bytes = file.contents();
        // Two saves at once must not pick one name.
        static std::mutex naming;
        const std::scoped_lock lock(naming);
        std::filesystem::path path = unused_name(downloads_folder(), file.stem, file.extension);
        if (const auto error = write_atomically(path, bytes)) return *error;
        return path;
    }));
}

void App::take_saved_files() {
    const Words& words = services().words;
    for (auto& job : saving_) {
        const auto saved = job.take();
        if (!saved) continue;
        if (!*saved)
            services().request(Notice{words(MSG("Could not write {0}"), saved->error().path.string())});
        else if (const std::string name = (*saved)->filename().string(); services().files == FileAccess::Browser)
            services().request(Notice{words(MSG("Sent {0} to your downloads"), name)});
        else
            services().request(Notice{words(MSG("Saved {0} in {1}"), name, (*saved)->parent_path().string())});
    }
    std::erase_if(saving_, [](const auto& job) { return !job.pending(); });
}

void App::show(Page page) {
    opening_.cancel();
    if (page == page_) return;
    session(std::exchange(page_, page)).leave();
    session(page_).enter();
}

void App::route(const Request& request) {
    std::visit(Overloaded{
                   [&](const Show& wanted) { show(wanted.page); },
                   [&](const OpenStoredGame& stored) { opening_ = parts_->archive.load_game(parts_->jobs, stored.id); },
                   [&](const ChangeSettings& change) { change_settings(change.settings); },
                   [&](const SaveFile& file) { save_file(file); },
                   [&](const CopyText& copy) {
                       copied_ = copy.text;
                       services().request(Notice{services().words(MSG("Copied to the clipboard"))});
                   },
                   [&](const Notice& notice) {
                       notice_ = notice.text;
                       notice_until_ = services().clock.steady() + notice_time;
                   },
                   [&](const Celebrate& news) { celebration_ = {news, services().clock.steady()}; },
                   [&](const DismissWarning&) { parts_->archive.dismiss_warning(); },
                   [&](const TryAgain&) {
                       failure_.reset();
                       session(page_).leave();
                       session(page_).enter();
                   },
                   [&](const DismissFailure&) { failure_.reset(); },
                   [&](const auto&) {
                       if (std::holds_alternative<BrowseFiles>(request) && config_.pick_file)
                           return config_.pick_file();
                       if (const auto* review = std::get_if<OpenReview>(&request))
                           parts_->archive.import_game(review->game);
                       for (const auto& [page, offered] : sessions_)
                           if (offered->take(request)) return show(page);
                   },
               },
               request);
}

void App::change_settings(Settings settings) {
    if (settings.method.own()) settings.own_groups = settings.method.groups;
    SettingTexts before = to_texts(services().settings);
    for (const char* key : pinned_settings)
        if (!parts_->archive.setting(key)) before.erase(key);
    for (const auto& [key, value] : to_texts(settings))
        if (before[key] != value) parts_->archive.put_setting(key, value);
    if (settings.language != services().settings.language) config_.language.reset();
    services().settings = settings;
    put_settings_in_force();
}

void App::put_settings_in_force() {
    const Settings& settings = services().settings;
    const Language chosen = settings.language.value_or(config_.system_language);
    services().words = Words(config_.language.value_or(chosen));

    parts_->own_solver.set_policy(settings.tables);
    if (config_.solver == nullptr) parts_->own_solver.prepare_tables();
}

}  // namespace fifteen
