#include "features/review/history_session.hpp"

#include <algorithm>

#include "base/result.hpp"
#include "store/archive.hpp"

namespace fifteen::review {
namespace {

bool listed_under(HistoryFilter filter, Mode mode) {
    switch (filter) {
        case HistoryFilter::Practice: return mode == Mode::Practice;
        case HistoryFilter::Challenge: return mode == Mode::Challenge || mode == Mode::Daily;
        case HistoryFilter::Speed: return mode == Mode::Speed;
        case HistoryFilter::All: break;
    }
    return true;
}

}  // namespace

void HistorySession::apply(const HistoryCommand& command) {
    std::visit(Overloaded{
                   [&](HistoryFilter filter) {
                       filter_ = filter;
                       select(0);
                   },
                   [&](const Select& chosen) { select(chosen.place); },
                   [&](const Open& chosen) {
                       select(chosen.place);
                       if (!rows_.empty()) open(rows_[selected_ - first()]);
                   },
               },
               command);
}

void HistorySession::update() { select(selected_); }

bool HistorySession::has_games() const { return !services_.archive.games().empty(); }

void HistorySession::select(int place) {
    const auto games = services_.archive.games();
    const auto listed = [this](const store::GameEntry& entry) { return listed_under(filter_, entry.mode); };
    count_ = static_cast<int>(std::ranges::count_if(games, listed));
    selected_ = std::max(0, std::min(place, count_ - 1));
    rows_.clear();
    int to_skip = first();
    for (auto entry = games.rbegin(); entry != games.rend() && rows_.size() < page_length; ++entry)
        if (listed(*entry) && to_skip-- <= 0) rows_.push_back(*entry);
}

void HistorySession::open(const store::GameEntry& entry) {
    // A review would give away the shortest path of a challenge that can still be won.
    if (!entry.ended() && entry.limit && entry.score == store::Score::None && entry.help == Help::Unassisted) {
        services_.request(Notice{services_.words(MSG("Finish this challenge or give it up to see its review"))});
        return services_.request(Show{Page::Challenge});
    }
    services_.request(OpenStoredGame{entry.id});
}

}  // namespace fifteen::review
