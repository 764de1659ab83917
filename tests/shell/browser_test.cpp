#include "driver/driver.hpp"
#include "store/archive.hpp"
#include "store/store.hpp"
#include "support/files.hpp"

namespace fifteen::test {

TEST_CASE("in a browser every file is asked of the host, and no folder is named") {
    const TempFolder data;
    int asked = 0;
    Driver user({.data_folder = data.path(), .pick_file = [&] { ++asked; }});
    user.click("course.open");
    CHECK(user.app().page() == Page::Course);
    CHECK_FALSE(user.shows("this folder"));
    user.request(Show{Page::Analyse});
    user.click("analyse.browse");
    CHECK(asked == 2);

    user.request(OpenFile{(data.path() / "missing.txt").string()});
    CHECK_FALSE(user.has("import.up"));
    CHECK(user.app().notice().find("missing.txt") != std::string::npos);

    const TempFolder elsewhere;
    store::Store other;
    other.write(std::array<store::Change, 1>{store::FinishLesson{"corner", 2}});
    write(elsewhere.path() / "mine.backup", other.exported(store::Export::Backup).bytes);
    user.request(OpenFile{(elsewhere.path() / "mine.backup").string()});
    CHECK(user.shows("The backup is restored"));
    CHECK(user.services().archive.lesson("corner").rank == 2);
    CHECK_FALSE(user.has("progress.folder"));
    user.check_layout();
    user.click("progress.pick");
    CHECK(asked == 3);
}

TEST_CASE("a fault of the browser's storage warns until it is closed or mended") {
    Driver user;
    const auto report = [&](const std::optional<store::Fault>& fault) {
        user.services().archive.set_copy_fault(fault);
        user.settle();
    };
    const store::Fault refused{.kind = store::FaultKind::Refused, .cause = "SecurityError"};
    report(refused);
    CHECK(user.shows("SecurityError"));
    user.check_layout();
    user.click("warning.close");
    report(refused);
    CHECK_FALSE(user.has("warning.close"));
    report(store::Fault{.kind = store::FaultKind::DiskFull});
    CHECK(user.shows("The disk is full"));
    report(std::nullopt);
    CHECK_FALSE(user.has("warning.close"));
}

}  // namespace fifteen::test
