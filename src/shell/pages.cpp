#include "shell/pages.hpp"

#include <algorithm>

#include "features/analyse/view/analyse_screen.hpp"
#include "features/challenge/view/challenge_screen.hpp"
#include "features/drills/view/drill_screen.hpp"
#include "features/learn/view/course_screen.hpp"
#include "features/learn/view/lesson_screen.hpp"
#include "features/play/view/practice_screen.hpp"
#include "features/progress/view/progress_screen.hpp"
#include "features/review/view/history_screen.hpp"
#include "features/review/view/review_screen.hpp"
#include "features/settings/view/settings_screen.hpp"
#include "features/speed/view/speed_screen.hpp"
#include "features/study/view/study_screen.hpp"
#include "shell/app.hpp"

namespace fifteen {
namespace {

/// A screen's signature names its session and its commands.
template <class Draw>
struct ScreenTraits;

template <class State, class Out>
struct ScreenTraits<void (*)(AppCanvas&, Rect, const State&, Out&)> {
    using OwnSession = State;
    using Asked = Out;
};

template <auto draw, class... EarlierSessions>
constexpr PageInfo page_row(Page page, std::variant<SidebarEntry, Page> entry) {
    using Traits = ScreenTraits<decltype(draw)>;
    using OwnSession = typename Traits::OwnSession;
    const auto make = [](App& app) -> std::unique_ptr<Session> {
        return std::make_unique<OwnSession>(app.services(), app.session<EarlierSessions>()...);
    };
    const auto run = [](AppCanvas& canvas, Rect area, Session& session, Requests& out) {
        auto& own = static_cast<OwnSession&>(session);
        typename Traits::Asked asked;
        draw(canvas, area, own, asked);
        for (Request& request : asked.requests) out.request(std::move(request));
        if constexpr (requires { asked.commands; }) {
            for (const auto& command : asked.commands) own.apply(command);
            return !asked.commands.empty();
        }
        return false;
    };
    return {page, entry, make, run};
}

constexpr std::array page_rows{
    page_row<learn::draw_course>(Page::Course, SidebarEntry{MSG("Learn"), 1, SidebarEntry::Reach::Tab}),
    page_row<learn::draw_lesson, learn::CourseSession>(Page::Lesson, Page::Course),
    page_row<play::draw_practice>(Page::Play, SidebarEntry{MSG("Play"), 2, SidebarEntry::Reach::Tab}),
    page_row<challenge::draw_challenge>(Page::Challenge, SidebarEntry{MSG("Challenge"), 3}),
    page_row<speed::draw_speed>(Page::Speed, SidebarEntry{MSG("Speed"), 4}),
    page_row<drills::draw_drills>(Page::Drills, SidebarEntry{MSG("Drills"), 5, SidebarEntry::Reach::Tab}),
    page_row<review::draw_history>(Page::History, SidebarEntry{MSG("Review"), 6, SidebarEntry::Reach::Tab}),
    page_row<review::draw_review>(Page::Review, Page::History),
    page_row<analyse::draw_analyse>(Page::Analyse, SidebarEntry{MSG("Analyse"), 7}),
    page_row<progress::draw_progress>(Page::Progress, SidebarEntry{MSG("Progress"), 8}),
    page_row<study::draw_study>(Page::Study, Page::Progress),
    page_row<settings::draw_settings>(
        Page::Settings, SidebarEntry{MSG("Settings"), 9, SidebarEntry::Reach::More, SidebarEntry::End::Foot}),
};

consteval bool digits_are_sound() {
    std::array<bool, 10> taken{};
    for (const PageInfo& row : page_rows)
        if (const auto* entry = std::get_if<SidebarEntry>(&row.entry); entry && entry->digit)
            if (std::exchange(taken.at(*entry->digit), true)) return false;
    return true;
}

static_assert(digits_are_sound(), "a digit from 0 to 9 shows one page");
static_assert(std::ranges::is_permutation(page_rows, page_names.values(), {}, &PageInfo::page),
              "each page needs one row");

}  // namespace

std::span<const PageInfo> page_table() { return page_rows; }

const PageInfo& info(Page page) { return *std::ranges::find(page_rows, page, &PageInfo::page); }

}  // namespace fifteen
