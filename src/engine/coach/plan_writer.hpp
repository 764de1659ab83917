#pragma once

#include "engine/coach/path_trace.hpp"
#include "engine/coach/plan.hpp"

namespace fifteen::coach {

/// What a phrase is for; the boards give the rest. The fields are those of `Phrase`.
struct Purpose {
    PhraseKind kind{};
    std::vector<Tile> subjects{};
    std::optional<method::SetUp> set_up{};
    std::optional<EscapePart> escape_part{};
    std::optional<Turn> turn{};
    std::vector<Tile> train{};
    std::vector<Tile> leads_to{};
    std::vector<Tile> helped{};
};

/// The work that a stretch of a path does: a stage, a line, or a line within a stage.
struct Stretch {
    /// The place where it ends.
    int until = 0;
    /// The tiles that it is to bring home, and those that were finished before.
    std::vector<Tile> tiles;
    std::vector<Tile> finished;
    std::optional<GoalLine> line;
    const method::Stage* stage = nullptr;
};

/// Whether a phrase that keeps to the method stays whole, however long: the lessons' steps do.
enum class LongPhrases { KeepTaught, Split };

/// Writes a path's phrases in order. Its caller knows where each purpose is met; it finds the aims, cuts out what
/// gained nothing, and splits what is too long to hold in mind.
class PlanWriter {
public:
    explicit PlanWriter(const PathTrace& trace) : trace_(trace) {}

    [[nodiscard]] const PathTrace& trace() const { return trace_; }
    /// The place up to which phrases are written.
    [[nodiscard]] int cut() const { return cut_; }
    [[nodiscard]] const Stretch& stretch() const { return stretch_; }
    [[nodiscard]] Plan take() { return std::move(plan_); }

    void begin(Stretch stretch) { stretch_ = std::move(stretch); }
    /// Later aims in this stretch hold the tiles too.
    void count_as_finished(std::span<const Tile> tiles);

    /// Writes the moves up to the place, if there are any. The last phrase has the purpose.
    void add(int until, Purpose purpose, LongPhrases long_phrases = LongPhrases::KeepTaught);
    /// Writes all that `add` would but that last phrase.
    void lead_up_to(int until, const Purpose& purpose, LongPhrases long_phrases = LongPhrases::KeepTaught);
    /// Writes moves that meet no purpose.
    void leave_unfinished(int until);

private:
    /// A true thing to say of some moves, and how much it tells.
    struct Account {
        Purpose purpose;
        int worth = 0;
    };

    [[nodiscard]] int before_closing_loop(int until) const;
    [[nodiscard]] std::optional<int> work_left(int place) const;
    [[nodiscard]] bool gains(int from, int until) const;
    [[nodiscard]] std::optional<int> wander_end(int from, int latest) const;
    void cut_wanders(int until, int latest, const Purpose& coming);

    [[nodiscard]] std::optional<Purpose> hook_made_at(int place) const;
    [[nodiscard]] std::vector<Tile> gainers(std::span<const Tile> tiles, int until) const;
    [[nodiscard]] std::vector<Tile> helped_on_the_way(int until, const Purpose& purpose) const;
    [[nodiscard]] std::optional<Account> account_of(int until, const Purpose& coming) const;
    void split_long(int until, const Purpose& coming);
    void write_progress(int until, const Purpose& coming);

    [[nodiscard]] bool finishes_at(int place) const;
    [[nodiscard]] std::optional<Pattern> aim_at(int until, const Purpose& purpose) const;
    [[nodiscard]] Purpose borne_out(int until, Purpose purpose) const;
    void write(int until, Purpose purpose);

    const PathTrace& trace_;
    Stretch stretch_;
    Plan plan_;
    int cut_ = 0;
};

}  // namespace fifteen::coach
