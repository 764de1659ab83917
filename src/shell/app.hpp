#pragma once

#include <functional>
#include <map>
#include <memory>

#include "common/session.hpp"
#include "platform/system.hpp"
#include "shell/celebration.hpp"

namespace fifteen {

/// Where an app lives. An empty folder keeps that part in memory.
struct AppConfig {
    const Clock& clock;
    std::filesystem::path data_folder;
    std::filesystem::path cache_folder;
    Language system_language;
    /// Overrides the setting for this run, until the player picks a language.
    std::optional<Language> language;
    Seed seed{};
    /// Called from any thread when there is something new to draw.
    std::function<void()> wake = [] {};
    /// A solver to use instead of the app's own, which lets tests load the tables once.
    optimal::Solver* solver = nullptr;
    /// Takes the place of the stored setting at each start.
    std::optional<optimal::TablePolicy> tables{};
    /// Set in a browser, which asks for the file and answers with an `OpenFile`.
    std::function<void()> pick_file{};
};

/// All that the user is doing, as plain state. It knows nothing of windows or drawing.
class App {
public:
    explicit App(AppConfig config);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Takes in finished jobs and the passing of time. Call it before each frame.
    void update();
    void apply(const Request& request);

    [[nodiscard]] Services& services() const;
    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] Session& session(Page page) const { return *sessions_.at(page); }
    template <class Own>
    [[nodiscard]] Own& session() const {
        for (const auto& [page, made] : sessions_)
            if (auto* own = dynamic_cast<Own*>(made.get())) return *own;
        throw std::logic_error("no page has this session");
    }
    /// The cause of the latest job that failed, until the player has answered it.
    [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }
    /// Empty when there is none to show.
    [[nodiscard]] const std::string& notice() const { return notice_; }
    [[nodiscard]] const std::optional<Celebration>& celebration() const { return celebration_; }
    /// Text that is waiting to go to the clipboard, once.
    [[nodiscard]] std::optional<std::string> take_copied();

private:
    void route(const Request& request);
    void show(Page page);
    void take_stored_game();
    void save_file(const SaveFile& file);
    void take_saved_files();
    void change_settings(Settings settings);
    void put_settings_in_force();

    struct Parts;
    AppConfig config_;
    std::unique_ptr<Parts> parts_;
    std::map<Page, std::unique_ptr<Session>> sessions_;
    Page page_ = Page::Course;
    std::optional<std::string> failure_;
    Job<std::optional<Game>> opening_;
    /// Each gives the path that it wrote, or failed to write.
    std::vector<Job<Result<std::filesystem::path, FileError>>> saving_;
    std::string notice_;
    Duration notice_until_{};
    std::optional<Celebration> celebration_;
    std::optional<std::string> copied_;
};

}  // namespace fifteen
