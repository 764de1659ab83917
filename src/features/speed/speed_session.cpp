#include "features/speed/speed_session.hpp"

#include <algorithm>

#include "puzzle/goal.hpp"
#include "store/archive.hpp"

namespace fifteen::speed {
namespace {

constexpr Duration stopwatch_tick{40};
/// After this long with no move the player has walked away, and the stopwatch is redrawn once a second.
constexpr Duration stopwatch_patience{15'000};

/// Never one that a single slide solves, since that would take no time at all.
Board speed_deal(Size size, Random& random) {
    while (true) {
        const Board board = random_board(size, random);
        if (tile_distance(board, Board(size)) >= std::max(size.width, size.height)) return board;
    }
}

/// Review grades by the player's own method wherever it goes in the order that was played.
MethodChoice graded_as(MethodChoice played, MethodChoice own, Size size) {
    const auto alternates = [](MethodChoice choice) { return rules_of(choice.id).lines == LineOrder::Alternating; };
    if (alternates(played) || alternates(own)) return played;
    const MethodChoice choice{own.id, played.order};
    return method::Method::of(choice, size) ? choice : played;
}

}  // namespace

SpeedSession::SpeedSession(Services& services) : Session(services) {
    // A stopwatch cannot be picked up again, so a solve that an earlier run left open is kept as unfinished.
    if (const auto left = services_.archive.game_to_resume(Mode::Speed))
        services_.archive.end_game(left->id, left->game);
    deal();
}

SpeedPhase SpeedSession::phase() const {
    if (played_.under_way()) return SpeedPhase::Running;
    return played_.solved() ? SpeedPhase::Solved : SpeedPhase::Ready;
}

bool SpeedSession::set_record(int count) const { return std::ranges::count(records_set_, count) > 0; }

void SpeedSession::apply(const SpeedCommand& command) {
    std::visit(Overloaded{
                   [&](const SlideTo& slide) { slide_to(slide.cell); },
                   [&](const NewSpeedDeal&) { deal(); },
                   [&](const RetryScramble&) {
                       if (phase() != SpeedPhase::Ready) set_out(Board(game().start), Help::Assisted);
                   },
                   [&](const PasteScramble& paste) { pasted_.read(paste.text, board().size()); },
                   [&](const ReviewLastSolve&) {
                       if (phase() == SpeedPhase::Solved) services_.request(OpenReview{game()});
                       if (phase() == SpeedPhase::Ready && !solve_ids_.empty())
                           services_.request(OpenStoredGame{solve_ids_.back()});
                   },

               },
               command);
}

void SpeedSession::update() {
    if (services_.settings.speed_size != board().size()) deal();
    take_pasted();

    if (phase() == SpeedPhase::Running)
        services_.update_after(time() - game().time() < stopwatch_patience ? stopwatch_tick : Duration{1000});
    else if (revision_read_ != services_.archive.revision())
        read_results();
}

void SpeedSession::slide_to(Cell cell) {
    const Path run = board().run_to(cell);
    if (phase() == SpeedPhase::Solved || run.empty()) return;
    if (phase() == SpeedPhase::Ready) played_.start(game());
    const Duration at = time();
    for (const Tile tile : run) {
        const Board next = board().after(tile);
        split_timer_->add(next, at);
        if (next.solved()) settle_method();
        if (!played_.slide(tile, at)) return deal();
        if (played_.solved()) return note_records();
    }
}

void SpeedSession::settle_method() {
    played_.set_method(graded_as(split_timer_->method(), services_.settings.method, board().size()));
}

void SpeedSession::note_records() {
    const std::vector<Average> before(averages_.all().begin(), averages_.all().end());
    read_results();
    for (std::size_t i = 0; i < before.size(); ++i)
        if (before[i].best && before[i].best != averages_.all()[i].best) records_set_.push_back(before[i].count);
}

void SpeedSession::take_pasted() {
    const auto pasted = pasted_.take();
    if (!pasted) return;
    if (!pasted->goal.solved())
        return services_.request(Notice{services_.words(MSG("Speed play goes to the standard goal only."))});
    Settings settings = services_.settings;
    settings.speed_size = pasted->start.size();
    services_.request(ChangeSettings{settings});
    set_out(pasted->start, Help::Assisted);
}

void SpeedSession::deal() { set_out(speed_deal(services_.settings.speed_size, services_.random), Help::Unassisted); }

void SpeedSession::set_out(const Board& start, Help help) {
    if (played_.under_way()) settle_method();
    const Settings& settings = services_.settings;
    const MethodChoice likely{settings.speed_colouring == Colouring::Fringe ? MethodId::Fringe : MethodId::Single};
    played_.show({.start = start,
                  .method = graded_as(likely, settings.method, start.size()),
                  .mode = Mode::Speed,
                  .help = help});
    split_timer_.emplace(board(), likely);
    records_set_.clear();
    read_results();
}

void SpeedSession::read_results() {
    revision_read_ = services_.archive.revision();
    const std::vector<store::GameEntry> results = services_.archive.speed_results(board().size());
    // Usually the list has only grown; another size, another window or a restored backup starts it afresh.
    if (results.size() < solve_ids_.size() ||
        !std::ranges::equal(solve_ids_, std::span(results).first(solve_ids_.size()), {}, {}, &store::GameEntry::id)) {
        averages_ = {};
        solve_ids_.clear();
    }
    for (const store::GameEntry& entry : std::span(results).subspan(solve_ids_.size())) {
        averages_.add(entry.finished() ? SolveTime{entry.time} : SolveTime{});
        solve_ids_.push_back(entry.id);
    }
}

}  // namespace fifteen::speed
