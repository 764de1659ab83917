#include "features/drills/case_browser.hpp"

#include <algorithm>

#include "features/drills/ended_case.hpp"

namespace fifteen::drills {

CaseBrowser::CaseBrowser(Services& services, std::shared_ptr<const DrillDealer> dealer, const DrillChoice& choice)
    : services_(services), dealer_(std::move(dealer)), choice_(choice), playback_(services, line_pace, line_pace) {
    make_page(std::nullopt);
}

void CaseBrowser::show(std::optional<Family> family) {
    choice_.family = family;
    make_page(std::nullopt);
}

void CaseBrowser::turn_to(int page) { make_page(page); }

void CaseBrowser::resume() {
    if (job_.failed()) make_page(std::nullopt);
}

void CaseBrowser::make_page(std::optional<int> number) {
    job_ = services_.jobs.start(
        [dealer = dealer_, choice = choice_, own = services_.settings.method, number](const std::stop_token&) {
            Page page{.choice = choice, .book = &dealer->book(choice.drill, own)};
            const int opening = (page.book->count(choice.family, first_par) + cases_on_a_page - 1) / cases_on_a_page;
            page.number = std::clamp(number.value_or(opening), 0, page.last_number());
            const int first = page.number * cases_on_a_page;
            for (int place = first; place < std::min(first + cases_on_a_page, page.count()); ++place) {
                // A case looks the same whenever it is turned to.
                Random filler(static_cast<Seed>(place));
                page.cases.push_back(page.book->at(choice.family, place, filler));
            }
            return page;
        });
}

void CaseBrowser::select(int place) {
    if (!page_ || place < 0 || place >= std::ssize(page_->cases)) return;
    selected_ = place;
    playback_.set_range(0, selected()->solution.length());
    playback_.seek(0);
}

void CaseBrowser::update() {
    if (auto made = job_.take()) {
        page_ = std::move(made);
        select(0);
    }
    playback_.update();
}

const DrillCase* CaseBrowser::selected() const {
    return page_ && selected_ < std::ssize(page_->cases) ? &page_->cases[selected_] : nullptr;
}

}  // namespace fifteen::drills
