#include "hosts/cli/program.hpp"

namespace fifteen::test {

TEST_CASE("solve --sheet writes the page beside its usual answer") {
    const TempFolder folder;
    const std::string file = folder.path() / "steps.html";
    const Ran ran = run_program({"solve", to_string(sample_deal()), "--sheet", file, "--json", "--lang", "ru"});
    CHECK(ran.record()["length"] == 22);
    CHECK(contents(file).find("22 хода") != std::string::npos);

    CHECK(run_program({"solve", "-", "--batch", "--sheet", file}, "1 2/0 3\n").exit == 2);
    const Ran refused = run_program({"solve", "1 2/0 3", "--sheet", file + "/inside.html"});
    CHECK(refused.exit == 2);
    CHECK(refused.says("Could not write"));
}

TEST_CASE("open takes a lesson file as a lesson") {
    const std::string lesson = source_folder() / "lessons" / "corner.toml";
    CHECK(run_program({"open", lesson}).launch.value().lesson_file == lesson);

    const TempFolder folder;
    write(folder.path() / "broken.toml", "format = 1\nid = [");
    const Ran refused = run_program({"open", folder.path() / "broken.toml"});
    CHECK(refused.exit == 2);
    CHECK(refused.says("broken.toml"));
    CHECK_FALSE(refused.launch);
}

}  // namespace fifteen::test
