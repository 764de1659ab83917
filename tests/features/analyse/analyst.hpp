#pragma once

#include "driver/driver.hpp"
#include "features/analyse/analyse_session.hpp"

namespace fifteen::test {

/// A user on the Analyse page.
struct Analyst : Driver {
    explicit Analyst(const DriverOptions& options = {}) : Driver(options) { click("nav.analyse"); }

    const analyse::AnalyseSession& session() { return app().session<analyse::AnalyseSession>(); }
    void paste(const std::string& pasted) {
        clipboard = pasted;
        press({Key::V, Held::Control});
    }
    void check_every_layout() {
        check_layout();
        set(&Settings::text_size, TextSize::Larger);
        check_layout();
        set(&Settings::text_size, TextSize::Normal);
    }
};

}  // namespace fifteen::test
