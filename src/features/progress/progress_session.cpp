#include "features/progress/progress_session.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "platform/system.hpp"
#include "store/archive.hpp"

namespace fifteen::progress {
namespace {

Timestamp progress_start(ProgressSpan span, Timestamp now) {
    switch (span) {
        case ProgressSpan::Month: return now - std::chrono::days(30);
        case ProgressSpan::Year: return now - std::chrono::days(365);
        case ProgressSpan::All: break;
    }
    return Timestamp::min();
}

/// Fills in all that comes from the games. Unless a size is chosen, it takes the one played most.
void report_games(ProgressReport& report, std::vector<store::GameEntry> games, std::optional<Size> chosen,
                  Timestamp since) {
    std::erase_if(games, [](const store::GameEntry& game) { return !game.ended() || game.mode == Mode::Imported; });
    report.games = static_cast<int>(games.size());
    report.unreviewed = static_cast<int>(std::erase_if(games, [](const auto& game) { return !game.summary; }));

    std::map<Size, int> played;
    for (const store::GameEntry& game : games) ++played[game.size()];
    int most = 0;
    for (const auto& [size, count] : played) {
        report.sizes.push_back(size);
        if (count > most) report.size = size;
        most = std::max(most, count);
    }
    if (chosen && played.contains(*chosen)) report.size = *chosen;

    std::erase_if(games, [&](const auto& game) { return game.size() != report.size || game.started < since; });
    report.trends = trends_of(games);
}

/// The backups in one folder and the damaged databases in the other, the latest first.
std::vector<std::filesystem::path> backups_in(const std::filesystem::path& folder,
                                              const std::filesystem::path& data_folder, const std::stop_token& stop) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
    const auto add = [&](const std::filesystem::path& in, std::string_view prefix, std::string_view extension) {
        std::error_code error;
        for (std::filesystem::directory_iterator file(in, error), end; file != end && !stop.stop_requested();
             file.increment(error))
            if (file->path().extension() == extension && file->path().filename().string().starts_with(prefix) &&
                file->is_regular_file(error))
                found.emplace_back(file->last_write_time(error), file->path());
    };
    add(folder, "", store::backup_extension);
    add(data_folder, store::damaged_prefix, ".db");
    std::ranges::sort(found, std::greater{});
    std::vector<std::filesystem::path> backups;
    backups.reserve(found.size());
    for (auto& [time, path] : found) backups.push_back(std::move(path));
    return backups;
}

}  // namespace

void ProgressSession::await(TransferKind transfer_kind, Job<store::Transfer> job) {
    transfer_kind_ = transfer_kind;
    transfer_.reset();
    transferring_ = std::move(job);
}

void ProgressSession::apply(const ProgressCommand& command) {
    store::Archive& archive = services_.archive;
    std::visit(Overloaded{
                   [&](ProgressTab tab) {
                       tab_ = tab;
                       list_backups();
                   },
                   [&](const ChooseSize& choose) {
                       size_ = choose.size;
                       revision_.reset();
                   },
                   [&](ProgressSpan span) {
                       span_ = span;
                       revision_.reset();
                   },
                   [&](const ChooseStage& choose) { stage_ = choose.stage; },
                   [&](const TypeFolder& type) {
                       finding_folder_.cancel();
                       folder_text_ = type.text;
                       list_backups();
                   },
                   [&](const Export& wanted) {
                       if (const auto to = folder(); to && !busy())
                           await(TransferKind::Export,
                                 archive.export_to(services_.jobs, *to, wanted.format, services_.clock.today()));
                   },
                   [&](const Restore& wanted) {
                       if (!busy()) await(TransferKind::Restore, archive.restore(services_.jobs, wanted.backup));
                   },
               },
               command);
}

bool ProgressSession::take(const Request& request) {
    const auto* file = std::get_if<OpenFile>(&request);
    if (file == nullptr || !file->is_backup()) return false;
    apply(ProgressTab::Data);
    apply(Restore{file->path});
    return true;
}

void ProgressSession::enter() {
    ladder_.enter();
    if (finding_odds_.failed()) finding_odds_.cancel();
    if (reporting_.failed()) revision_.reset();
    if (folder_text_.empty() && !data_folder().empty())
        finding_folder_ = services_.jobs.start([](const std::stop_token&) { return downloads_folder(); });
    list_backups();
}

void ProgressSession::update() {
    if (const auto found = finding_folder_.take()) apply(TypeFolder{found->string()});
    if (auto report = reporting_.take()) report_ = std::move(report);
    // One at a time, so that a stream of reviews cannot keep cancelling the report.
    if (!reporting_.pending() && revision_ != services_.archive.revision()) start_report();
    ladder_.update();
    work_out_odds();
    if (auto done = transferring_.take()) {
        transfer_ = std::move(done);
        list_backups();
    }
    if (auto found = listing_.take()) backups_ = std::move(*found);
}

void ProgressSession::work_out_odds() {
    if (const auto found = finding_odds_.take().value_or(std::nullopt)) odds_.emplace(found->level, *found);
    if (!report_ || odds() != nullptr || finding_odds_.pending() || finding_odds_.failed()) return;
    finding_odds_ =
        services_.jobs.start([level = report_->level, &solver = services_.solver](const std::stop_token& stop) {
            return coach::level_odds(level, solver, stop);
        });
}

const coach::LevelOdds* ProgressSession::odds() const {
    return report_ && odds_.contains(report_->level) ? &odds_.at(report_->level) : nullptr;
}

double ProgressSession::gain() const {
    const auto rung = foothold()->rung;
    if (!rung) return foothold()->mean_moves - foothold()->rung_mean_moves;
    const auto next = coach::rung_after(rung);
    return next ? odds()->rungs.at(*rung).moves.mean() - odds()->rungs.at(*next).moves.mean() : 0;
}

std::optional<NextStep> ProgressSession::next_step() const {
    if (!foothold() || odds() == nullptr) return std::nullopt;
    if (services_.archive.games().empty() && services_.archive.lesson(climb_topics().front().lesson).rank == 0)
        return StartCourse{};
    // Below the ladder, slips are the whole gap.
    Learner learner{.foothold = *foothold(),
                    .method = services_.settings.method,
                    .level = report_->level,
                    .weaknesses = report_->weaknesses,
                    .mastery = report_->mastery,
                    .gain = foothold()->rung ? gain() : 0};
    for (const ClimbTopic& topic : climb_topics())
        if (services_.archive.lesson(topic.lesson).rank > 0) learner.finished_lessons.insert(topic.lesson);
    return progress::next_step(learner);
}

const StageTrend* ProgressSession::stage() const {
    if (!report_ || !stage_) return nullptr;
    const auto& stages = report_->trends.stages;
    const auto found = std::ranges::find(stages, *stage_, &StageTrend::group);
    return found == stages.end() ? nullptr : &*found;
}

std::optional<std::filesystem::path> ProgressSession::folder() const {
    if (data_folder().empty()) return std::nullopt;
    std::filesystem::path path = expand_home(folder_text_);
    if (!path.is_absolute()) return std::nullopt;
    return path;
}

void ProgressSession::start_report() {
    const store::Archive& archive = services_.archive;
    revision_ = archive.revision();
    ProgressReport report;
    for (const Level level : level_names.values()) report.records[static_cast<int>(level)] = archive.record(level);
    for (const store::GameEntry& game : ladder_games(archive.games()))
        report.level = std::min(game.level.value_or(Level::Easy), Level::Hard);
    report.weaknesses = weaknesses(archive.recent_summaries(recent_games));
    reporting_ = services_.jobs.start(
        [report = std::move(report), games = std::vector(archive.games().begin(), archive.games().end()),
         attempts = std::vector(archive.attempts().begin(), archive.attempts().end()), size = size_,
         own = services_.settings.method,
         since = progress_start(span_, services_.clock.wall())](const std::stop_token&) mutable {
            report_games(report, std::move(games), size, since);
            report.mastery = mastery(attempts, own);
            return std::move(report);
        });
}

void ProgressSession::list_backups() {
    listing_.cancel();
    const auto in = folder();
    if (!in) return backups_.clear();
    if (tab_ == ProgressTab::Data)
        listing_ = services_.jobs.start(
            [in, data = data_folder()](const std::stop_token& stop) { return backups_in(*in, data, stop); });
}

}  // namespace fifteen::progress
