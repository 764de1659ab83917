#include "shell/links.hpp"

#include <algorithm>
#include <utility>

#include "base/number.hpp"
#include "common/words/notation_words.hpp"
#include "features/analyse/analyse_session.hpp"
#include "features/challenge/challenge_session.hpp"
#include "features/learn/lesson_session.hpp"
#include "features/play/practice_session.hpp"
#include "features/review/review_session.hpp"
#include "notation/read.hpp"
#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {
namespace {

/// Before and after the first slash.
std::pair<std::string_view, std::string_view> split_link(std::string_view link) {
    const std::size_t slash = link.find('/');
    if (slash == std::string_view::npos) return {link, {}};
    return {link.substr(0, slash), link.substr(slash + 1)};
}

/// A link has no place for another goal, and without it would name another puzzle.
std::string board_in_link(const Board& board, const Board& goal) {
    std::string text = goal.solved() ? to_string(board) : "";
    std::ranges::replace(text, ' ', ',');
    return text;
}

std::string size_in_link(Size size) { return size == classic_size ? "" : '/' + notation::write_size(size); }

/// What follows the page's name; empty while the page has nothing to name.
std::string subject_of(const App& app, Page page) {
    switch (page) {
        case Page::Lesson: {
            const auto* lesson = app.session<learn::LessonSession>().lesson();
            return lesson != nullptr ? lesson->id : "";
        }
        case Page::Play: {
            const auto& practice = app.session<play::PracticeSession>();
            const Game& game = practice.coached().game();
            return practice.dealt() ? board_in_link(game.start, game.goal) : "";
        }
        case Page::Challenge: {
            const Game* game = app.session<challenge::ChallengeSession>().dealt();
            if (game == nullptr || !game->level || !game->seed) return "";
            return std::string(level_names[*game->level]) + '/' +
                   std::to_string(static_cast<std::uint64_t>(*game->seed)) + size_in_link(game->start.size());
        }
        case Page::Analyse: {
            const Game& line = app.session<analyse::AnalyseSession>().line();
            return board_in_link(line.start, line.goal);
        }
        default: return "";
    }
}

bool holds_players_work(const App& app, Page page) {
    if (page == Page::Play) return app.session<play::PracticeSession>().dealt();
    if (page == Page::Challenge) return app.session<challenge::ChallengeSession>().dealt() != nullptr;
    return page == Page::Analyse && app.session<analyse::AnalyseSession>().can_undo();
}

Request unknown_link(const Words& words, std::string_view link) {
    constexpr std::size_t longest_shown = 60;
    std::size_t shown = std::min(link.size(), longest_shown);
    while (shown > 0 && shown < link.size() && (static_cast<unsigned char>(link[shown]) & 0xC0U) == 0x80) --shown;
    return Notice{words(MSG("This link leads nowhere: {0}"), notation::printable(link.substr(0, shown)))};
}

Request board_request(const Words& words, Page page, std::string_view text) {
    const auto board = notation::read_board(text);
    if (!board) return Notice{describe(words, board.error())};
    // Analyse says what is the matter with a board that cannot be played.
    if (page == Page::Analyse || !solvable(*board) || board->solved()) return OpenAnalyse{{.start = *board}};
    return PlayGame{{.start = *board}};
}

Request request_for(const App& app, std::string_view link, Visit visit) {
    const Words& words = app.services().words;
    const auto [name, subject] = split_link(link);
    const auto page = page_names.find(name);
    if (!page) return unknown_link(words, link);
    if (*page == Page::Review && !app.session<review::ReviewSession>().game()) return Show{Page::History};
    if (subject.empty() || subject == subject_of(app, *page) ||
        (visit == Visit::Again && holds_players_work(app, *page)))
        return Show{*page};

    if (*page == Page::Play || *page == Page::Analyse) return board_request(words, *page, subject);
    const auto [first, second] = split_link(subject);
    if (*page == Page::Lesson && app.session<learn::CourseSession>().find(first))
        return OpenLesson{std::string(first), std::string(second)};
    const auto level = level_names.find(first);
    const std::string_view digits = split_link(second).first;
    const auto seed = parse_number<std::uint64_t>(digits);
    for (const Size size : challenge::challenge_sizes)
        if (*page == Page::Challenge && level && seed && second.substr(digits.size()) == size_in_link(size))
            return OpenChallenge{*level, Seed{*seed}, size};
    // The player's own lessons are still being read when a reload asks for one.
    return visit == Visit::Again ? Show{*page} : unknown_link(words, link);
}

}  // namespace

std::string link_of(const App& app) {
    const std::string subject = subject_of(app, app.page());
    return std::string(page_names[app.page()]) + (subject.empty() ? "" : '/' + subject);
}

void follow_link(App& app, std::string_view link, Visit visit) {
    if (!link.empty()) app.apply(request_for(app, link, visit));
}

}  // namespace fifteen
