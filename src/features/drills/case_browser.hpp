#pragma once

#include "common/playback.hpp"
#include "features/drills/drill_dealer.hpp"

namespace fifteen::drills {

inline constexpr int cases_on_a_page = 12;

/// A drill's cases, or one family's, a page at a time in order of par; and one of them, to step through.
class CaseBrowser {
public:
    struct Page {
        DrillChoice choice;
        /// From 0.
        int number = 0;
        std::vector<DrillCase> cases;
        const CaseBook* book = nullptr;

        [[nodiscard]] int count() const { return book->count(choice.family); }
        [[nodiscard]] int last_number() const { return std::max(count() - 1, 0) / cases_on_a_page; }
    };

    /// The drill must have a case book.
    CaseBrowser(Services& services, std::shared_ptr<const DrillDealer> dealer, const DrillChoice& choice);

    /// Opens it where a first set would begin.
    void show(std::optional<Family> family);
    void turn_to(int page);
    /// By its place on the page.
    void select(int place);
    /// Starts again the work on the page, if it has failed.
    void resume();
    void update();
    [[nodiscard]] Playback& playback() { return playback_; }

    [[nodiscard]] const DrillChoice& choice() const { return choice_; }
    /// Nothing until the first is made; while another is being made, the one before.
    [[nodiscard]] const std::optional<Page>& page() const { return page_; }
    [[nodiscard]] bool failed() const { return job_.failed(); }
    /// Null if there is no case to show.
    [[nodiscard]] const DrillCase* selected() const;
    [[nodiscard]] const Playback& playback() const { return playback_; }

private:
    void make_page(std::optional<int> number);

    Services& services_;
    std::shared_ptr<const DrillDealer> dealer_;
    DrillChoice choice_;
    Job<Page> job_;
    std::optional<Page> page_;
    int selected_ = 0;
    Playback playback_;
};

}  // namespace fifteen::drills
