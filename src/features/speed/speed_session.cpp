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
    if (played.id == MethodId::Fringe || own.id == MethodId::Fringe) return played;
    const MethodChoice choice{own.id, played.order};
    return method::Method::of(choice, size) ? choice : played;
}

}  // namespace

SpeedSession::SpeedSession(Services& services) : services_(services) {
    // A stopwatch cannot be picked up again, so a solve that an earlier run left open is kept as unfinished.
    if (const auto left = services_.archive.game_to_resume(Mode::Speed))
        services_.archive.end_game(left->id, left->game);
    deal();
}

Duration SpeedSession::time() const {
    return phase_ == SpeedPhase::Running ? services_.clock.steady() - began_ : game_.time();
}

bool SpeedSession::set_record(int count) const { return std::ranges::count(records_set_, count) > 0; }

void SpeedSession::apply(const SpeedCommand& command) {
    std::visit(
        Overloaded{
            [&](const SpeedSlide& slide) { slide_to(slide.cell); },
            [&](const NewSpeedDeal&) { deal(); },
            [&](const ReviewLastSolve&) {
                if (phase_ == SpeedPhase::Solved) services_.request(OpenReview{game_});
                if (phase_ == SpeedPhase::Ready && !solve_ids_.empty()) apply(ReviewSolve{solve_ids_.back()});
            },
            [&](const ReviewSolve& review) { to_review_ = services_.archive.load_game(services_.jobs, review.id); },
        },
        command);
}

void SpeedSession::update() {
    if (services_.page != Page::Speed) return to_review_.cancel();
    if (services_.settings.speed_size != board_.size()) deal();

    if (phase_ == SpeedPhase::Running)
        services_.update_after(time() - game_.time() < stopwatch_patience ? stopwatch_tick : Duration{1000});
    else if (revision_read_ != services_.archive.revision())
        read_results();

    auto loaded = to_review_.take();
    if (!loaded) return;
    if (*loaded)
        services_.request(OpenReview{std::move(**loaded)});
    else
        services_.request(Notice{services_.words(MSG("That solve could not be read"))});
}

void SpeedSession::slide_to(Cell cell) {
    const Path run = board_.run_to(cell);
    if (phase_ == SpeedPhase::Solved || run.empty()) return;
    if (phase_ == SpeedPhase::Ready) {
        phase_ = SpeedPhase::Running;
        began_ = services_.clock.steady();
        game_.started = services_.clock.wall();
        id_ = services_.archive.begin_game(game_);
    }
    const Duration at = time();
    for (const Tile tile : run) {
        if (game_.length() == max_game_moves) return deal();
        board_.slide(tile);
        game_.moves.push_back({tile, at});
        split_timer_->add(board_, at);
        if (board_.solved()) return end_solve();
    }
    services_.archive.save_game(*id_, game_);
}

void SpeedSession::end_solve() {
    phase_ = SpeedPhase::Solved;
    game_.method = graded_as(split_timer_->method(), services_.settings.method, board_.size());
    const std::vector<Average> before(averages_.all().begin(), averages_.all().end());
    services_.archive.end_game(*id_, game_);
    read_results();
    for (std::size_t i = 0; i < before.size(); ++i)
        if (before[i].best && before[i].best != averages_.all()[i].best) records_set_.push_back(before[i].count);
}

void SpeedSession::deal() {
    if (phase_ == SpeedPhase::Running) end_solve();
    const Settings& settings = services_.settings;
    const MethodChoice likely{settings.speed_colouring == Colouring::Fringe ? MethodId::Fringe : MethodId::Single};
    board_ = speed_deal(settings.speed_size, services_.random);
    game_ = game_of(board_);
    game_.mode = Mode::Speed;
    game_.method = graded_as(likely, settings.method, board_.size());
    split_timer_.emplace(board_, likely);
    phase_ = SpeedPhase::Ready;
    id_.reset();
    records_set_.clear();
    read_results();
}

void SpeedSession::read_results() {
    revision_read_ = services_.archive.revision();
    const std::vector<store::GameEntry> results = services_.archive.speed_results(board_.size());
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
