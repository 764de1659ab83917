#pragma once

#include "common/ladder.hpp"
#include "common/session.hpp"
#include "features/progress/next_step.hpp"
#include "features/progress/trends.hpp"

namespace fifteen::progress {

enum class ProgressTab { Ladder, Stages, Drills, Data };

/// How far back the charts go.
enum class ProgressSpan { Month, Year, All };

struct ChooseSize {
    Size size;
};

/// Nothing for the whole game.
struct ChooseStage {
    std::optional<Group> stage;
};
struct TypeFolder {
    std::string text;
};
struct Export {
    store::Export format;
};
struct Restore {
    std::filesystem::path backup;
};

using ProgressCommand = std::variant<ProgressTab, ChooseSize, ProgressSpan, ChooseStage, TypeFolder, Export, Restore>;

/// What the Progress page shows of the archive, worked out in a job.
struct ProgressReport {
    int games = 0;
    int unreviewed = 0;
    /// By level.
    std::array<store::LevelRecord, level_names.names.size()> records{};
    /// Those with a reviewed game, and the one that the trends are of.
    std::vector<Size> sizes;
    Size size;
    Trends trends;
    /// That of the latest game on the ladder. Beyond Hard so few games are won that the rungs look alike.
    Level level = Level::Novice;
    std::vector<Weakness> weaknesses;
    std::vector<Mastery> mastery;
};

/// The ladder, charts, the record, the map of drills, and exports and backups.
class ProgressSession : public Session {
public:
    enum class TransferKind { Export, Restore };

    explicit ProgressSession(Services& services) : Session(services), ladder_(services) {}

    void apply(const ProgressCommand& command);
    bool take(const Request& request) override;
    void enter() override;
    void leave() override { finding_odds_.cancel(); }
    void update() override;

    [[nodiscard]] ProgressTab tab() const { return tab_; }
    /// Nothing until the first is ready.
    [[nodiscard]] const std::optional<ProgressReport>& report() const { return report_; }
    /// Each is missing until it is worked out. The odds are those of the report's level.
    [[nodiscard]] const std::optional<coach::Foothold>& foothold() const { return ladder_.foothold(); }
    [[nodiscard]] const coach::LevelOdds* odds() const;
    [[nodiscard]] std::optional<NextStep> next_step() const;
    /// The moves a game that the next rung saves. It needs the foothold and the odds; 0 at the top.
    [[nodiscard]] double gain() const;
    [[nodiscard]] bool failed() const { return ladder_.failed() || finding_odds_.failed(); }
    [[nodiscard]] ProgressSpan span() const { return span_; }
    /// The chosen stage; null for the whole game.
    [[nodiscard]] const StageTrend* stage() const;
    [[nodiscard]] Timestamp local(Timestamp time) const { return services_.clock.local(time); }

    [[nodiscard]] bool in_browser() const { return services_.files == FileAccess::Browser; }
    [[nodiscard]] const std::string& folder_text() const { return folder_text_; }
    /// Where files go and backups are looked for; nothing unless the text is a whole path.
    [[nodiscard]] std::optional<std::filesystem::path> folder() const;
    /// The latest first.
    [[nodiscard]] const std::vector<std::filesystem::path>& backups() const { return backups_; }
    [[nodiscard]] const std::filesystem::path& data_folder() const { return services_.data_folder; }
    /// The last export or restore: under way, or how it ended.
    [[nodiscard]] TransferKind transfer_kind() const { return transfer_kind_; }
    [[nodiscard]] bool busy() const { return transferring_.pending(); }
    [[nodiscard]] const std::optional<store::Transfer>& transfer() const { return transfer_; }

private:
    void start_report();
    void work_out_odds();
    void list_backups();
    void await(TransferKind transfer_kind, Job<store::Transfer> job);

    ProgressTab tab_ = ProgressTab::Ladder;

    std::optional<Size> size_;
    ProgressSpan span_ = ProgressSpan::All;
    std::optional<Group> stage_;
    std::optional<ProgressReport> report_;
    Job<ProgressReport> reporting_;
    /// Of the archive, as the latest report saw it; empty when a new one is due anyway.
    std::optional<std::uint64_t> revision_;

    FootholdWatch ladder_;
    std::map<Level, coach::LevelOdds> odds_;
    Job<std::optional<coach::LevelOdds>> finding_odds_;

    std::string folder_text_;
    Job<std::filesystem::path> finding_folder_;
    std::vector<std::filesystem::path> backups_;
    Job<std::vector<std::filesystem::path>> listing_;
    TransferKind transfer_kind_ = TransferKind::Export;
    Job<store::Transfer> transferring_;
    std::optional<store::Transfer> transfer_;
};

}  // namespace fifteen::progress
