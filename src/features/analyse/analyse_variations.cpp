#include <algorithm>
#include <utility>

#include "features/analyse/analyse_session.hpp"
#include "store/archive.hpp"

// The half of AnalyseSession that keeps, names and saves variations.
namespace fifteen::analyse {
namespace {

/// Cut between characters.
std::string within_name_limit(std::string name) {
    constexpr std::size_t most_characters = 120;
    std::size_t characters = 0;
    for (std::size_t at = 0; at < name.size(); ++at)
        if ((static_cast<unsigned char>(name[at]) & 0xC0U) != 0x80U && ++characters > most_characters) name.resize(at);
    return name;
}

}  // namespace

void AnalyseSession::add_variation(const Path& moves, int move_count) {
    // The game that was loaded stays as it was, and so does a finished variation.
    const bool fixed = (variation_ == 0 && !work_.game.moves.empty()) || (!own_.moves.empty() && own_.finished());
    Work work = work_;
    auto growing = fixed ? std::nullopt : std::optional(variation_);
    if (watched_ && cursor() > branch_) work.tree.add(line_.path(), std::exchange(growing, std::nullopt));
    const int added = work.tree.add(moves, growing);
    const bool on_show = std::ranges::mismatch(moves, own_.moves, {}, {}, &Move::tile).in1 == moves.end();
    change(std::move(work), on_show ? variation_ : added, move_count);
}

Analysis AnalyseSession::record() const {
    return {.id = work_.id,
            .name = work_.name,
            .start = own_.start,
            .goal = own_.goal,
            .method = own_.method,
            .variations = work_.tree.stored(),
            .saved = services_.clock.wall()};
}

bool AnalyseSession::saved() const {
    const Analysis* const kept = services_.archive.find_analysis(work_.id);
    if (kept == nullptr) return false;
    Analysis now = record();
    now.saved = kept->saved;
    return now == *kept;
}

std::span<const Analysis> AnalyseSession::saved_analyses() const { return services_.archive.analyses(); }

void AnalyseSession::open_saved(AnalysisId id) {
    const Analysis* const kept = services_.archive.find_analysis(id);
    if (kept == nullptr) return;
    Game game = game_of(kept->start, kept->variations.front().moves);
    game.goal = kept->goal;
    game.method = kept->method;
    following_ = game.moves.empty() ? finishing_ : AnalyseLine::Own;
    change({std::move(game), VariationTree(kept->variations), kept->name, id}, 0, 0);
}

void AnalyseSession::apply_to_variations(const VariationCommand& command) {
    const bool names = std::holds_alternative<NameVariation>(command) || std::holds_alternative<NameAnalysis>(command);
    if (!std::exchange(naming_, names) && names) remember_for_undo();
    const auto show_whole = [&](int shown, int move_count) {
        const bool finished = *own_.start.after(work_.tree.path(shown)) == own_.goal;
        following_ = finished ? AnalyseLine::Own : finishing_;
        show_variation(shown, work_.tree[shown].length());
        go_to(move_count);
    };
    std::visit(Overloaded{
                   [&](const ShowVariation& show) {
                       if (show.variation < 0 || show.variation >= work_.tree.size()) return;
                       show_whole(show.variation, work_.tree[show.variation].fork);
                   },
                   [&](const NameVariation& set) { work_.tree.rename(variation_, within_name_limit(set.name)); },
                   [&](const DropVariation&) {
                       const VariationTree::Branch dropped = work_.tree[variation_];
                       if (!dropped.parent) return;
                       remember_for_undo();
                       work_.tree.remove(variation_);
                       show_whole(*dropped.parent, dropped.fork);
                   },
                   [&](const KeepSolution&) {
                       if (!can_keep_solution()) return;
                       following_ = AnalyseLine::Own;
                       add_variation(line_.path(), cursor());
                   },
                   [&](const NameAnalysis& set) { work_.name = within_name_limit(set.name); },
                   [&](const SaveAnalysis&) { work_.id = services_.archive.save_analysis(record()); },
                   [&](const OpenAnalysis& chosen) { open_saved(chosen.id); },
                   [&](const DeleteAnalysis& chosen) { services_.archive.drop_analysis(chosen.id); },
               },
               command);
}

}  // namespace fifteen::analyse
